// Reads a run of ataris: ladders, throw-ins and shortages of liberties.
#ifndef YOSE_GO_STATUS_LADDER_H
#define YOSE_GO_STATUS_LADDER_H

#include "go/board.h"

// If the opponent can start and capture the chain at `stone` with ataris alone, the points that
// this involves; else the empty set.
PointSet ladder_capture(const Board *board, int stone);

#endif
