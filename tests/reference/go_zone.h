// A zone by brute force: every legal position, played beside a stack of coupons. It shares no code
// with the search, and prunes nothing.
#ifndef YOSE_TESTS_REFERENCE_GO_ZONE_H
#define YOSE_TESTS_REFERENCE_GO_ZONE_H

#include "go/search/zone_search.h"

enum { REFERENCE_ZONE_POINTS = 12, COUPONS_PER_POINT = 48, TOP_COUPON = 10 * COUPONS_PER_POINT };

typedef struct ReferenceZone ReferenceZone;

// The map's zone may have up to REFERENCE_ZONE_POINTS points, none of them beside a neutral cell.
ReferenceZone *reference_zone_new(const ZoneMap *map);
void reference_zone_free(ReferenceZone *zone);

// False if some chain has no liberty.
bool reference_zone_is_legal(const ReferenceZone *zone);

// The score when `starter` begins, beside simple gotes (each ±value) that are taken in this order.
// Returns false if it depends on what endless play is worth.
bool reference_zone_score(ReferenceZone *zone, Color starter, const int *gotes, int count,
                          int *score);

// Both walls at each coupon value from 0 to TOP_COUPON, in units of half a coupon step. Returns
// false if they depend on what endless play is worth.
bool reference_zone_walls(ReferenceZone *zone, int walls[TOP_COUPON + 1][2]);

#endif
