// Continuous piecewise-linear functions of the temperature t ≥ 0: walls and scaffolds.
#ifndef YOSE_THERMO_WALL_H
#define YOSE_THERMO_WALL_H

#include "base/color.h"
#include "base/list.h"
#include "number/rational.h"

// From `start` up to the next piece, the value is `intercept + slope × t`.
typedef struct {
  Rational start, intercept;
  int slope;
} WallPiece;

// The first piece starts at 0, and neighbours differ in slope. A wall of no pieces is absent: the
// scaffold of a player who has no move.
typedef struct {
  const WallPiece *pieces;
  int count;
} Wall;

// Room to build a wall in. What is built there lasts until the buffer's next use.
typedef LIST(WallPiece) WallBuffer;

static inline Wall wall_in(const WallBuffer *buffer) {
  return (Wall){buffer->items, buffer->count};
}

static inline Rational piece_at(Context *cx, WallPiece piece, Rational t) {
  if (piece.slope == 0 || t.num == 0) return piece.intercept;
  return rational_add(cx, piece.intercept, rational_times(cx, t, piece.slope));
}

// Where two pieces of different slopes meet.
Rational piece_crossing(Context *cx, WallPiece a, WallPiece b);

// The piece in force just above, or just below, `t`.
WallPiece wall_above(Wall wall, Rational t);
WallPiece wall_below(Wall wall, Rational t);
Rational wall_at(Context *cx, Wall wall, Rational t);
bool wall_equal(Wall a, Wall b);

// Adds a piece at the top, unless it only continues the last one.
void wall_extend(Context *cx, WallBuffer *buffer, WallPiece piece);

// `wall + offset + slope × t`. No argument may live in `out`, here or below.
Wall wall_shift(Context *cx, WallBuffer *out, Wall wall, Rational offset, int slope);
// At each temperature, whichever of the two `player` prefers.
Wall wall_best(Context *cx, WallBuffer *out, Color player, Wall a, Wall b);
// A copy that lasts as long as the context.
Wall wall_keep(Context *cx, Wall wall);

#endif
