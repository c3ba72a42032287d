// Short games straight from their definitions: a number is written out as the choices that it
// stands for, a sum as all its options, and ≤ is the plain recursion. Numbers must be dyadic.
#ifndef YOSE_TESTS_SHORT_GAMES_H
#define YOSE_TESTS_SHORT_GAMES_H

#include "base/random.h"
#include "game/graph.h"
#include "game/pair_table.h"

// Zeroed but for `graph`, it is empty.
typedef struct {
  Graph *graph;
  PairTable expansions, sums, orders;
} ShortGames;

bool short_games_at_most(ShortGames *games, GameId a, GameId b);

// Any short game, with up to three options a side. Its leaves are halves from -3 to 3, or for an
// all-small game 0.
GameId short_games_random(Graph *graph, Random *random, int depth, bool all_small);

#endif
