// Random sums for the tests of move order, and a way to solve one in slices.
#ifndef YOSE_TESTS_SUMS_H
#define YOSE_TESTS_SUMS_H

#include "base/random.h"
#include "check.h"
#include "order/solver.h"

typedef struct {
  Context cx;
  Graph graph;
  Thermography *thermography;
  Random random;
  GameList regions;
  Color starter, komaster;
} Trial;

static inline int trial_below(Trial *trial, int bound) {
  return random_below(&trial->random, bound);
}

static inline void trial_start(Trial *trial, uint64_t seed, Color komaster) {
  *trial = (Trial){.random = {seed}, .komaster = komaster};
  context_init(&trial->cx, TEST_MEMORY);
  graph_init(&trial->graph, &trial->cx);
  trial->thermography = thermography_new(&trial->graph, komaster);
  trial->starter = (Color)trial_below(trial, 2);
}

static inline void trial_end(Trial *trial) {
  CHECK(!context_failed(&trial->cx));
  context_release(&trial->cx);
}

static inline const Thermograph *trial_add(Trial *trial, GameId region) {
  CHECK(LIST_PUSH(&trial->cx, trial->regions, region));
  return thermograph_of(trial->thermography, region);
}

static inline GameId trial_halves(Trial *trial, int halves) {
  return graph_score(&trial->graph, rational_make(&trial->cx, halves, 2));
}

// Scores lie about `centre` halves. Some moves lose, so there are zugzwangs and infinitesimals too.
static inline GameId trial_tree(Trial *trial, int depth, int centre) {
  if (depth == 0) return trial_halves(trial, centre);
  Option options[2][2];
  int counts[2];
  for (Color player = BLACK; player <= WHITE; player++) {
    counts[player] = trial_below(trial, 16) == 0 ? 0 : 1 + (trial_below(trial, 3) == 0);
    for (int i = 0; i < counts[player]; i++) {
      int next = centre + (trial_below(trial, 12) - 1) * color_sign(player);
      GameId to = trial_tree(trial, trial_below(trial, depth), next);
      if (trial_below(trial, 12) == 0) to = graph_add(&trial->graph, to, trial_tree(trial, 1, 0));
      options[player][i] = (Option){to, NO_POINT};
    }
  }
  return graph_choice(&trial->graph, (Options){options[BLACK], counts[BLACK]},
                      (Options){options[WHITE], counts[WHITE]});
}

static inline Sum trial_sum(const Trial *trial) {
  Turn turn =
      turn_start(trial->regions.items, trial->regions.count, trial->starter, trial->komaster);
  return (Sum){turn, rational_whole(0), rational_whole(0)};
}

// Swaps the colours of the regions, the starter and the komaster.
static inline void trial_swap(Trial *trial) {
  trial->starter = opponent(trial->starter);
  if (trial->komaster != NOBODY) trial->komaster = opponent(trial->komaster);
  trial->thermography = thermography_new(&trial->graph, trial->komaster);
  for (int i = 0; i < trial->regions.count; i++) {
    trial->regions.items[i] = graph_negate(&trial->graph, trial->regions.items[i]);
    CHECK(thermograph_of(trial->thermography, trial->regions.items[i]));
  }
}

// Returns whether the solver has finished.
static inline bool trial_slice(Trial *trial, Solver *solver, int nodes) {
  trial->cx.slice_end = trial->cx.nodes + nodes;
  bool is_done = solver_advance(solver, SOLVE_ALL_MOVES);
  trial->cx.slice_end = INT64_MAX;
  CHECK(!context_failed(&trial->cx));
  return is_done;
}

static inline Solver *trial_solve(Trial *trial, Sum sum) {
  Solver *solver = solver_new(&trial->graph, trial->thermography, sum);
  while (!trial_slice(trial, solver, 200)) {
  }
  return solver;
}

static inline RatedMoves trial_moves(Trial *trial, const Solver *solver) {
  RatedMoves moves = {0};
  solver_moves(solver, &trial->cx, &moves);
  return moves;
}

// With the colours swapped, the solver must find the opposite outcome.
static inline void check_swapped(Trial *trial, Outcome outcome) {
  trial_swap(trial);
  Outcome swapped = solver_outcome(trial_solve(trial, trial_sum(trial)));
  CHECK(swapped.exact == outcome.exact);
  CHECK(!outcome.exact || rational_equal(swapped.score, rational_negate(outcome.score)));
}

// Whatever an outcome claims must be true of the score.
static inline void check_claims(Outcome outcome, Rational score) {
  if (outcome.exact) CHECK(rational_equal(outcome.score, score));
  if (!outcome.bounded) return;
  CHECK(rational_compare(outcome.low, score) <= 0 && rational_compare(score, outcome.high) <= 0);
  CHECK(rational_compare(outcome.low, outcome.score) <= 0);
  CHECK(rational_compare(outcome.score, outcome.high) <= 0);
}

#endif
