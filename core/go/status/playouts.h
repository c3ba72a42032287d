// Estimates who will own each point, by playing the game out many times from a fixed seed.
#ifndef YOSE_GO_STATUS_PLAYOUTS_H
#define YOSE_GO_STATUS_PLAYOUTS_H

#include "base/context.h"
#include "base/random.h"
#include "go/status/influence.h"
#include "go/status/quick_board.h"

typedef struct {
  QuickBoard start;
  PointSet points;
  Random random;
  int played;
  int16_t owned[NOBODY + 1][GRID_POINTS]; // how often each point ended with each owner
} Playouts;

void playouts_init(Playouts *playouts, const Board *board, PointSet immortal);

// Plays until there have been `total`. Returns false if the context pauses first.
bool playouts_run(Context *cx, Playouts *playouts, int total);

Leaning playouts_leaning(const Playouts *playouts);

// The points that mostly stay empty between the two colours, as the liberties of a seki do.
PointSet playouts_standoffs(const Playouts *playouts);

#endif
