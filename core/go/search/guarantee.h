// What a player is sure of without search, by only ever answering the opponent's move.
#ifndef YOSE_GO_SEARCH_GUARANTEE_H
#define YOSE_GO_SEARCH_GUARANTEE_H

#include "go/search/position.h"

typedef struct {
  int value;
  Bits answered; // an opponent's move anywhere else can be ignored
  Bits dame;     // and costs him a point, unless it is one of these
} Guarantee;

// The least that the position is worth to `player`, whoever starts and at any temperature. In the
// clean-up, which follows two passes, stones cost nothing.
Guarantee guarantee(const Layout *layout, const Position *position, Color player, bool cleanup);

#endif
