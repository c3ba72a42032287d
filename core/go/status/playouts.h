// Estimates who will own each point, by playing the game out many times from a fixed seed.
#ifndef YOSE_GO_STATUS_PLAYOUTS_H
#define YOSE_GO_STATUS_PLAYOUTS_H

#include "base/context.h"
#include "go/status/influence.h"
#include "go/status/playout_policy.h"

// A playout that is caught in a cycle of kos is cut off.
enum { MOVES_A_POINT = 3, SPARE_MOVES = 60 };

typedef struct {
  QuickBoard quick;
  Color player;
  int passes; // in a row
  int length, longest;
  int16_t moves[MOVES_A_POINT * MAX_BOARD_SIDE * MAX_BOARD_SIDE + SPARE_MOVES];
} Playout;

void playout_begin(Playout *playout, const QuickBoard *start, Color starter);
// The move must be legal, or NOWHERE.
void playout_move(Playout *playout, int point);
void playout_finish(Playout *playout, Random *random);

// How often each point ended with each owner.
typedef struct {
  int played;
  int16_t owned[NOBODY + 1][GRID_POINTS];
} Ownership;

typedef struct {
  Leaning leaning;
  PointSet standoffs; // mostly left empty between the two colours, as the liberties of a seki are
} Forecast;

// Returns Black's lead in area over the points.
int ownership_add(Ownership *ownership, const QuickBoard *finished, PointSet points);

// Those of the points that were left to nobody in more than this share of the playouts.
PointSet ownership_standoffs(const Ownership *ownership, PointSet points, int percent);

// Overwrites what the forecast says of the points.
void ownership_forecast(const Ownership *ownership, PointSet points, Forecast *forecast);

typedef struct {
  QuickBoard start;
  PointSet points;
  Random random;
  Ownership ownership;
} Playouts;

void playouts_init(Playouts *playouts, const Board *board, PointSet immortal);

// Plays until there have been `total`. Returns false if the context pauses first.
bool playouts_run(Context *cx, Playouts *playouts, int total);

#endif
