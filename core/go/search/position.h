// The rules of Go on a zone's open points.
//
// A position is scored by the area of its open points, less one for each stone yet to be played.
// That depends on the position alone, so prisoners need no tracking. Points that a move settles
// leave the position, and their area is credited to the move.
#ifndef YOSE_GO_SEARCH_POSITION_H
#define YOSE_GO_SEARCH_POSITION_H

#include "go/search/layout.h"

enum { NO_KO = ZONE_MAX_OPEN_POINTS, PASS = ZONE_MAX_OPEN_POINTS };

typedef struct {
  Position position;
  int area; // of the points that were settled, positive for Black
  int ko;   // the point where the opponent could retake at once, or NO_KO
  bool captures;
} Played;

// Returns false for suicide. The point must be empty.
bool position_play(const Layout *layout, const Position *from, Color mover, int point, Played *to);

// Takes out all that can be seen to be settled without search, and returns its area.
int position_settle(const Layout *layout, Position *position);

// Takes out dame that nothing depends on. Filling one costs what it gains.
void position_drop_dame(const Layout *layout, Position *position);

// The area of the open points when the game is over.
int position_final_area(const Layout *layout, const Position *position);

static inline void position_keep_only(Position *position, Bits points) {
  position->open &= points;
  for (Color color = BLACK; color <= WHITE; color++) {
    position->stones[color] &= points;
    position->touch[color] &= points;
  }
}

// A selective search takes a sealed area for territory, unless the invader has several stones
// there.
static inline bool is_assumed_territory(const Layout *layout, const Position *position, Color owner,
                                        Bits area) {
  return layout->loose_stones > 0 && bit_count(area & position->stones[opponent(owner)]) < 4;
}

// An invader's eyes must lie among `points`. Is there room for two?
static inline bool has_room_for_two_eyes(const Layout *layout, Bits points) {
  if (!has_several(points)) return false;
  Bits others = points & (points - 1);
  return has_several(others) || !(layout->neighbours[__builtin_ctzll(points)] & others);
}

#endif
