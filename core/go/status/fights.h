// Stones that live or die by who starts. Arrays are indexed by the starter.
#ifndef YOSE_GO_STATUS_FIGHTS_H
#define YOSE_GO_STATUS_FIGHTS_H

#include "base/list.h"
#include "go/board.h"
#include "go/status/influence.h"

typedef struct {
  PointSet zone; // the points that change hands, the first moves, and the liberties of the stones
  int moves[2];
  int scores[2]; // of the zone, in territory terms
} Fight;

typedef LIST(Fight) FightList;

// From each player's first move in an arena, and who gets what after it. The zone is empty if too
// little is at stake.
Fight fight_find(const Board *board, PointSet arena, const int moves[2], const Leaning after[2]);

#endif
