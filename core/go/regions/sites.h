// Divides the front into sites, each of which is searched on its own and reported as a region.
#ifndef YOSE_GO_REGIONS_SITES_H
#define YOSE_GO_REGIONS_SITES_H

#include "go/status/fights.h"
#include "go/status/survey.h"

enum { MOST_WIDTHS = 6 };

typedef enum {
  SITE_EXACT, // its surroundings are proved or marked
  SITE_ROOM,  // its widest zone is closed in, by stones whose status is a guess
  SITE_OPEN,  // its borders may run through open space
  SITE_FIGHT, // a group's life is at stake, in more space than can be searched
} SiteKind;

typedef struct {
  // Each zone contains the one before, and none meets a zone of another site.
  PointSet zones[MOST_WIDTHS];
  int width_count;
  SiteKind kind;
  Fight fight; // if it has a zone, it stands in for the site's search until that has a proof
} Site;

typedef LIST(Site) SiteList;

// The zone that the user gave is the only site. Returns false if the context fails.
bool sites_find(Context *cx, const Survey *survey, const FightList *fights, SiteList *sites);

#endif
