#include "go/status/playouts.h"

#include <string.h>

#include "go/status/playout_policy.h"

// Ends a playout that is caught in a cycle of kos.
enum { MOVES_A_POINT = 2, SPARE_MOVES = 60, STANDOFF_PERCENT = 60 };

void playouts_init(Playouts *playouts, const Board *board, PointSet immortal) {
  memset(playouts, 0, sizeof *playouts);
  quick_init(&playouts->start, board, immortal);
  playouts->points = board->points;
}

static Color final_owner(const QuickBoard *quick, int point) {
  if (quick->at[point] != NOBODY) return quick->at[point];
  bool touches[OFF_BOARD + 1] = {0};
  for (int side = 0; side < 4; side++) touches[quick->at[point + GRID_STEPS[side]]] = true;
  if (touches[BLACK] == touches[WHITE]) return NOBODY;
  return touches[BLACK] ? BLACK : WHITE;
}

// Returns the number of moves.
static int play_out(Playouts *playouts, Color player) {
  QuickBoard quick = playouts->start;
  int longest = MOVES_A_POINT * set_count(playouts->points) + SPARE_MOVES;
  int last = NOWHERE;
  int moves = 0;
  for (int passes = 0; passes < 2 && moves < longest; moves++, player = opponent(player)) {
    bool was_banned = quick.ko != NOWHERE;
    last = policy_move(&quick, player, last, &playouts->random);
    passes = last == NOWHERE && !was_banned ? passes + 1 : 0;
    if (last == NOWHERE)
      quick.ko = NOWHERE;
    else
      quick_play(&quick, player, last);
  }
  FOR_EACH_POINT (point, playouts->points) playouts->owned[final_owner(&quick, point)][point]++;
  return moves;
}

bool playouts_run(Context *cx, Playouts *playouts, int total) {
  for (; playouts->played < total; playouts->played++) {
    if (context_paused(cx)) return false;
    context_spend(cx, play_out(playouts, playouts->played % 2 ? WHITE : BLACK));
  }
  return true;
}

Leaning playouts_leaning(const Playouts *playouts) {
  Leaning leaning = {0};
  FOR_EACH_POINT (point, playouts->points) {
    int lead = playouts->owned[BLACK][point] - playouts->owned[WHITE][point];
    leaning.percent[point] = (int8_t)(100 * lead / playouts->played);
  }
  return leaning;
}

PointSet playouts_standoffs(const Playouts *playouts) {
  PointSet standoffs = {0};
  FOR_EACH_POINT (point, playouts->points)
    if (100 * playouts->owned[NOBODY][point] > STANDOFF_PERCENT * playouts->played)
      set_add(&standoffs, point);
  return standoffs;
}
