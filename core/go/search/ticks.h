// Temperatures and scores on a fine integer grid. They only steer the search to what it should look
// at next; the bounds that it proves are exact.
#ifndef YOSE_GO_SEARCH_TICKS_H
#define YOSE_GO_SEARCH_TICKS_H

#include "thermo/wall.h"

typedef int64_t Ticks;

// The grid has the thirds, fifths and sevenths of kos on it. A nudge is an odd amount, so that
// questions seldom fall on the corners of a wall.
enum { POINT_TICKS = 9 * 5 * 7 << 16, NUDGE = 4099, NEVER = -1 };

static inline Ticks ticks_of(Rational value) {
  return value.den == 1 ? value.num * POINT_TICKS : value.num * POINT_TICKS / value.den;
}

// The least whole number above `ticks`.
static inline int ticks_ceiling(Ticks ticks) {
  return (int)(ticks / POINT_TICKS) + (ticks % POINT_TICKS >= 0);
}

Ticks ticks_on_wall(Wall wall, Ticks t);

// The highest temperature up to `top` where the wall wins `score` for `player`, or NEVER. Black
// wins a tie.
Ticks ticks_last_win(Wall wall, Color player, Ticks score, Ticks top);
// A temperature just above the lowest such one from `bottom` on, or NEVER.
Ticks ticks_first_win(Wall wall, Color player, Ticks score, Ticks bottom, Ticks top);

// A temperature up to `top` where `low` is clearly below `high`, or NEVER. The lowest and the
// highest are preferred, since what is proved there usually settles the rest.
Ticks ticks_gap(Wall low, Wall high, Ticks top);

#endif
