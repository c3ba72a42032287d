#include "go/status/playouts.h"

#include <string.h>

enum { STANDOFF_PERCENT = 60 };

void playout_begin(Playout *playout, const QuickBoard *start, Color starter) {
  playout->quick = *start;
  playout->player = starter;
  playout->passes = playout->length = 0;
  playout->longest = MOVES_A_POINT * start->vacant_count + SPARE_MOVES;
}

// A pass under a ko ban does not help to end the game.
void playout_move(Playout *playout, int point) {
  QuickBoard *quick = &playout->quick;
  playout->passes = point == NOWHERE && quick->ko == NOWHERE ? playout->passes + 1 : 0;
  if (point == NOWHERE)
    quick->ko = NOWHERE;
  else
    quick_play(quick, playout->player, point);
  playout->moves[playout->length++] = (int16_t)point;
  playout->player = opponent(playout->player);
}

void playout_finish(Playout *playout, Random *random) {
  // Two passes in a tree may leave dead stones on the board.
  playout->passes = 0;
  while (playout->passes < 2 && playout->length < playout->longest) {
    int last = playout->length > 0 ? playout->moves[playout->length - 1] : NOWHERE;
    playout_move(playout, policy_move(&playout->quick, playout->player, last, random));
  }
}

static Color final_owner(const QuickBoard *quick, int point) {
  if (quick->at[point] != NOBODY) return quick->at[point];
  bool touches[OFF_BOARD + 1] = {0};
  for (int side = 0; side < 4; side++) touches[quick->at[point + GRID_STEPS[side]]] = true;
  if (touches[BLACK] == touches[WHITE]) return NOBODY;
  return touches[BLACK] ? BLACK : WHITE;
}

int ownership_add(Ownership *ownership, const QuickBoard *finished, PointSet points) {
  int area[NOBODY + 1] = {0};
  FOR_EACH_POINT (point, points) {
    Color owner = final_owner(finished, point);
    ownership->owned[owner][point]++;
    area[owner]++;
  }
  ownership->played++;
  return area[BLACK] - area[WHITE];
}

PointSet ownership_standoffs(const Ownership *ownership, PointSet points, int percent) {
  FOR_EACH_POINT (point, points)
    if (100 * ownership->owned[NOBODY][point] <= percent * ownership->played)
      set_remove(&points, point);
  return points;
}

void ownership_forecast(const Ownership *ownership, PointSet points, Forecast *forecast) {
  set_exclude(&forecast->standoffs, points);
  set_include(&forecast->standoffs, ownership_standoffs(ownership, points, STANDOFF_PERCENT));
  FOR_EACH_POINT (point, points) {
    int lead = ownership->owned[BLACK][point] - ownership->owned[WHITE][point];
    forecast->leaning.percent[point] = (int8_t)(100 * lead / ownership->played);
  }
}

void playouts_init(Playouts *playouts, const Board *board, PointSet immortal) {
  memset(playouts, 0, sizeof *playouts);
  quick_init(&playouts->start, board, immortal);
  playouts->points = board->points;
}

bool playouts_run(Context *cx, Playouts *playouts, int total) {
  while (playouts->ownership.played < total) {
    if (context_paused(cx)) return false;
    Playout playout;
    playout_begin(&playout, &playouts->start, playouts->ownership.played % 2 ? WHITE : BLACK);
    playout_finish(&playout, &playouts->random);
    ownership_add(&playouts->ownership, &playout.quick, playouts->points);
    cx->nodes += playout.length;
  }
  return true;
}
