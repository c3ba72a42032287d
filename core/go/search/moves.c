#include "go/search/moves.h"

#include <stdlib.h>

enum { HISTORY_RANGE = 4096, MOVE_BITS = 8, LONGEST_JUMP = 2 };

// The liberties of the chains among `stones` that have one, and of those that have two.
typedef struct {
  Bits last, last_two;
} Shortage;

static Shortage shortage(const Layout *layout, Bits stones, Bits empty) {
  Shortage result = {0};
  while (stones) {
    Bits liberties = beside(layout, take_part(layout, &stones)) & empty;
    if (!has_several(liberties))
      result.last |= liberties;
    else if (bit_count(liberties) == 2)
      result.last_two |= liberties;
  }
  return result;
}

static Bits presence(const Layout *layout, const Position *position, Color color) {
  return (position->touch[color] | beside(layout, position->stones[color])) &
         empty_points(position);
}

static Bits spread(const Layout *layout, Bits points, Bits empty, int steps) {
  for (; steps > 0; steps--) points |= beside(layout, points) & empty;
  return points;
}

Bits moves_in_scope(const Layout *layout, const Position *position, Color mover) {
  Bits empty = empty_points(position);
  if (layout->loose_stones == 0) return empty;
  Bits own = position->stones[mover];
  Bits by_own = presence(layout, position, mover);
  Bits by_enemy = presence(layout, position, opponent(mover));
  Bits captures = shortage(layout, position->stones[opponent(mover)], empty).last;

  if (layout->contact_only)
    return (by_own & by_enemy) | captures | shortage(layout, own, empty).last;

  // At home he plays where the opponent is near, or where his own stones may need help.
  Bits home = layout->spheres[mover] & empty;
  Bits defence = spread(layout, by_enemy, empty, 1) | beside(layout, own);
  Bits rooted = flood(layout, own & layout->start.stones[mover], own);
  Bits advance = position->touch[mover] | beside(layout, rooted) | captures;
  if (bit_count(own & ~rooted & ~layout->spheres[mover]) < layout->loose_stones)
    advance |= spread(layout, by_own, empty, LONGEST_JUMP);
  return (home & defence) | (empty & ~home & advance);
}

void moves_rate(MoveList *list, const Layout *layout, const Position *position, Color mover,
                Bits points, const History *history, int last) {
  Color other = opponent(mover);
  Bits empty = empty_points(position);
  Shortage own = shortage(layout, position->stones[mover], empty);
  Shortage enemy = shortage(layout, position->stones[other], empty);
  Bits by_own = position->touch[mover] | beside(layout, position->stones[mover]);
  Bits by_enemy = position->touch[other] | beside(layout, position->stones[other]);
  const int16_t *replies = history->replies[mover][last];
  list->count = 0;
  FOR_EACH_BIT (point, points) {
    Bits bit = bit_at(point);
    Bits around = layout->neighbours[point];
    int rating = history->alone[mover][point] / 2 + replies[point];
    rating +=
        400 * bit_count(around & empty) + 600 * bit_count(around & empty & ~by_own & by_enemy);
    if (bit & by_enemy) rating += bit & by_own ? 1500 : 300;
    if (bit & position->touch[mover]) rating += 500;
    if (bit & position->touch[other] && around & position->stones[other]) rating += 1500;
    if (bit & enemy.last) rating += 2500;
    if (bit & own.last) rating += 1200;
    if (bit & enemy.last_two) rating += 700;
    list->items[list->count++] = rating * (1 << MOVE_BITS) + (int)point;
  }
  list->items[list->count++] =
      (history->alone[mover][PASS] / 2 + replies[PASS]) * (1 << MOVE_BITS) + PASS;
}

int moves_pick(MoveList *list, int index) {
  int best = index;
  for (int i = index + 1; i < list->count; i++)
    if (list->items[i] > list->items[best]) best = i;
  int32_t item = list->items[best];
  list->items[best] = list->items[index];
  list->items[index] = item;
  return item & ((1 << MOVE_BITS) - 1);
}

static void nudge(int16_t *rating, int reward) {
  *rating = (int16_t)(*rating + reward - *rating * abs(reward) / HISTORY_RANGE);
}

void history_note(History *history, Color mover, int last, int move, int reward) {
  nudge(&history->alone[mover][move], reward);
  nudge(&history->replies[mover][last][move], reward);
}
