// Slow, plain solvers of sums: the references of the tests and the baseline of the benchmarks.
#ifndef YOSE_TESTS_PLAIN_SUMS_H
#define YOSE_TESTS_PLAIN_SUMS_H

#include "thermo/thermograph.h"

// The final score of a ko-free sum, by null-window search with a table and no pruning but that the
// starter nets between 0 and the highest move value. Returns false if the context pauses first.
bool plain_sum_score(Graph *graph, Thermography *thermography, GameList regions, Color starter,
                     Rational *score);

// What each player can make sure of in a game that ends. They differ if play can cycle for ever.
typedef struct {
  bool can_end[2];
  Rational assured[2];
} Assurances;

// Lists every position of a sum, ko bans included, and raises their values until none changes.
Assurances plain_ko_scores(Graph *graph, Thermography *thermography, GameList regions,
                           Color starter, Color komaster);

#endif
