// Five ways to put the regions of a sum in order.
#ifndef YOSE_ORDER_RANKINGS_H
#define YOSE_ORDER_RANKINGS_H

#include "order/moves.h"

typedef enum {
  RANKING_HOTTEST,   // by move value
  RANKING_SWING,     // by the gap between the stops
  RANKING_MUST,      // by the final score from starting there, best for the mover first
  RANKING_AVOID,     // the same, worst first
  RANKING_DEVIATION, // by that score's distance from the best, largest first
  RANKING_COUNT,
} Ranking;

typedef struct {
  int region;
  bool has_key;
  Rational key;
} Ranked;

const char *ranking_name(Ranking ranking);

// Fills in one item for each region of the turn. `moves` are best first. Ties are in index order,
// and regions with no value or no move come last.
void rank_regions(Context *cx, Thermography *thermography, const Turn *turn, RatedMoves moves,
                  Ranking ranking, Ranked *ranked);

#endif
