// Walls that depend on each other in a circle, as those of a ko do.
//
// Values are the limit of play beside coupons of finely falling worth. Each unknown wall is one
// player's best of some terms. A term that waits stands for taking a coupon, and so reads its wall
// at a temperature just below. That makes the walls at one temperature follow from those below it.
#ifndef YOSE_THERMO_LOOP_H
#define YOSE_THERMO_LOOP_H

#include "thermo/wall.h"

enum { KNOWN_WALL = -1 };

// Its value is `wall or unknown + offset + slope × t`.
typedef struct {
  int unknown; // an index in the loop, or KNOWN_WALL
  Wall wall;
  int offset, slope;
  bool waits;
  bool idles; // it waits by choice, which at temperature 0 would only drag the game out
} Term;

typedef struct {
  Color chooser;
  LIST(Term) terms; // at least one
  Rational stop;    // the value at temperature 0
  WallBuffer wall;  // the result
} Unknown;

typedef struct {
  Context *cx;
  LIST(Unknown) unknowns;
  int terms;
  int64_t work;
} Loop;

// Returns the new unknown's index. After a failure it is one that loop_add_term ignores.
int loop_add_unknown(Loop *loop, Color chooser);
void loop_add_term(Loop *loop, int unknown, Term term);

// Sets the stops, for play in which nobody idles. Returns false if they depend on what endless play
// is worth.
bool loop_find_stops(Loop *loop);

// Makes stops that were set as bounds for `prover` agree with each other, so that they stay bounds.
// Returns false if they do not settle.
bool loop_settle_bounds(Loop *loop, Color prover);

// Builds the walls up from the stops. Returns false if best play cycles for ever at some
// temperature.
bool loop_find_walls(Loop *loop);

// True once a function above has given up, returning false, because there was too much to do.
bool loop_is_too_large(const Loop *loop);

void loop_free(Loop *loop);

#endif
