#include "go/search/ticks.h"

enum { CLEAR_GAP = 16 };

Ticks ticks_on_wall(Wall wall, Ticks t) {
  int index = wall.count - 1;
  while (index > 0 && ticks_of(wall.pieces[index].start) > t) index--;
  return ticks_of(wall.pieces[index].intercept) + wall.pieces[index].slope * t;
}

typedef struct {
  Ticks from, to;
} Stretch;

// Where within `range` one piece beats the score. Empty if `from` is above `to`.
static Stretch winning_stretch(Wall wall, int index, Color player, Ticks score, Stretch range) {
  WallPiece piece = wall.pieces[index];
  if (ticks_of(piece.start) > range.from) range.from = ticks_of(piece.start);
  if (index + 1 < wall.count && ticks_of(wall.pieces[index + 1].start) < range.to)
    range.to = ticks_of(wall.pieces[index + 1].start);
  Ticks lead = (ticks_of(piece.intercept) - score) * color_sign(player) + (player == BLACK);
  Ticks slope = (Ticks)piece.slope * color_sign(player);
  bool wins_from = lead + slope * range.from > 0;
  bool wins_to = lead + slope * range.to > 0;
  if (range.from > range.to || (wins_from && wins_to)) return range;
  if (!wins_from && !wins_to) return (Stretch){0, NEVER};
  return wins_from ? (Stretch){range.from, (lead - 1) / -slope}
                   : (Stretch){-lead / slope + 1, range.to};
}

Ticks ticks_last_win(Wall wall, Color player, Ticks score, Ticks top) {
  for (int i = wall.count - 1; i >= 0; i--) {
    Stretch stretch = winning_stretch(wall, i, player, score, (Stretch){0, top});
    if (stretch.from <= stretch.to) return stretch.to;
  }
  return NEVER;
}

Ticks ticks_first_win(Wall wall, Color player, Ticks score, Ticks bottom, Ticks top) {
  for (int i = 0; i < wall.count; i++) {
    Stretch stretch = winning_stretch(wall, i, player, score, (Stretch){bottom, top});
    Ticks length = stretch.to - stretch.from;
    if (length >= (Ticks)2 * NUDGE) return stretch.from + NUDGE;
    if (length >= 0) return stretch.to == top ? top : stretch.from + length / 2;
  }
  return NEVER;
}

static bool has_gap(Wall low, Wall high, Ticks t) {
  return ticks_on_wall(high, t) - ticks_on_wall(low, t) > CLEAR_GAP;
}

Ticks ticks_gap(Wall low, Wall high, Ticks top) {
  if (low.count == 0 || high.count == 0) return NEVER;
  if (has_gap(low, high, NUDGE)) return NUDGE;
  if (has_gap(low, high, top)) return top;
  // Two such functions are farthest apart at a corner of one of them.
  for (int i = 0; i < low.count + high.count; i++) {
    Ticks corner = ticks_of(i < low.count ? low.pieces[i].start : high.pieces[i - low.count].start);
    if (corner < top && has_gap(low, high, corner + NUDGE)) return corner + NUDGE;
  }
  return NEVER;
}
