// A moment in the play of a sum: where each region stands, whose move it is, and what the ko rule
// forbids.
#ifndef YOSE_ORDER_TURN_H
#define YOSE_ORDER_TURN_H

#include "game/graph.h"

// In place of a region. ELSEWHERE is a move in an environment known only by its temperature.
enum { NO_REGION = -1, PASS = -1, ELSEWHERE = -2 };

typedef struct {
  int32_t region, option;
} Move;

typedef struct {
  GameId *regions;
  int count;
  Color player, komaster;
  int ko_region;   // where the last move took a ko, or NO_REGION
  GameId ko_from;  // what that region may not go straight back to
  int owed_region; // where the komaster retook at once and so must play next, or NO_REGION
  int passes;      // in a row; one that lifts a ko ban does not count
} Turn;

// Play changes `regions` in place.
static inline Turn turn_start(GameId *regions, int count, Color player, Color komaster) {
  return (Turn){regions, count, player, komaster, NO_REGION, NO_GAME, NO_REGION, 0};
}

static inline GameList turn_games(const Turn *turn) {
  return (GameList){turn->regions, turn->count, turn->count};
}

static inline bool turn_is_over(const Turn *turn) {
  return turn->passes >= 2;
}

// False for a move that does not exist, too.
bool turn_allows(Graph *graph, const Turn *turn, Move move);

// What it takes to go back on a move.
typedef struct {
  Turn before;
  int region;
  GameId game;
} Undo;

// The move must be allowed.
Undo turn_play(Graph *graph, Turn *turn, Move move);
void turn_undo(Turn *turn, Undo undo);

#endif
