#include "go/status/fights.h"

// A point changes hands if the first move shifts its leaning by this much.
enum { CHANGE_PERCENT = 30 };
// Points between the two outcomes. Smaller matters are better left to the search of the sites.
enum { SMALLEST_FIGHT = 6 };

// The mean over the playouts. Points beside the other side's will be filled, and count nothing.
static int territory_score(const Board *board, const Leaning *leaning, PointSet zone) {
  PointSet black = leaning_towards(leaning, BLACK, 0, board->points);
  PointSet white = set_minus(board->points, black);
  PointSet borders = set_or(set_beside(black, white), set_beside(white, black));
  int percent = 0;
  FOR_EACH_POINT (point, zone) {
    Color stone = board_color(board, point);
    if (stone != NOBODY)
      percent += leaning->percent[point] - 100 * color_sign(stone);
    else if (!set_has(&borders, point))
      percent += leaning->percent[point];
  }
  return (percent + (percent < 0 ? -50 : 50)) / 100;
}

// Blunders in the playouts hide much of the difference that the first move makes, so it is doubled.
static Leaning sharpened(const Leaning *leaning, const Leaning *other, PointSet points) {
  Leaning sharp = *leaning;
  FOR_EACH_POINT (point, points) {
    int percent = leaning->percent[point] + (leaning->percent[point] - other->percent[point]) / 2;
    sharp.percent[point] = (int8_t)(percent > 100 ? 100 : percent < -100 ? -100 : percent);
  }
  return sharp;
}

Fight fight_find(const Board *board, PointSet arena, const int moves[2], const Leaning after[2]) {
  PointSet changing = {0};
  FOR_EACH_POINT (point, arena) {
    int change = after[BLACK].percent[point] - after[WHITE].percent[point];
    if (change >= CHANGE_PERCENT || -change >= CHANGE_PERCENT) set_add(&changing, point);
  }
  PointSet stones = board_chains(board, changing);
  if (!set_any(stones) || moves[BLACK] == NOWHERE || moves[WHITE] == NOWHERE) return (Fight){0};
  PointSet stakes = set_flood(stones, set_or(changing, stones));
  Fight fight = {.zone = set_or(stakes, set_and(board_liberties(board, stones), arena)),
                 .moves = {moves[BLACK], moves[WHITE]}};
  set_add(&fight.zone, moves[BLACK]);
  set_add(&fight.zone, moves[WHITE]);
  for (Color starter = BLACK; starter <= WHITE; starter++) {
    Leaning sharp = sharpened(&after[starter], &after[opponent(starter)], stakes);
    fight.scores[starter] = territory_score(board, &sharp, fight.zone);
  }
  return fight.scores[BLACK] - fight.scores[WHITE] >= SMALLEST_FIGHT ? fight : (Fight){0};
}
