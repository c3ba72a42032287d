// Sums with ko against a reference that lists every position.
#include "reference/plain_sums.h"
#include "sums.h"

// A row of stages that lead to each other, with a tree at each end. Some stages have a way out of
// their own, or cannot be left by one player, which gives approach kos and cycles.
static GameId random_ko(Trial *trial) {
  enum { MOST_STAGES = 3 };
  int count = 2 + (trial_below(trial, 3) == 0);
  GameId stages[MOST_STAGES];
  for (int i = 0; i < count; i++) stages[i] = graph_open_choice(&trial->graph);
  for (int i = 0; i < count; i++) {
    for (Color player = BLACK; player <= WHITE; player++) {
      int next = i + color_sign(player);
      int prize = (trial_below(trial, 16) - 5) * color_sign(player);
      Option options[] = {{trial_tree(trial, trial_below(trial, 4) == 0, prize), NO_POINT},
                          {next >= 0 && next < count ? stages[next] : NO_GAME, NO_POINT}};
      bool has_exit =
          options[1].game == NO_GAME ? trial_below(trial, 4) > 0 : trial_below(trial, 6) == 0;
      Options chosen = {options + !has_exit, has_exit + (options[1].game != NO_GAME)};
      graph_set_options(&trial->graph, stages[i], player, chosen);
    }
  }
  GameId ko = stages[trial_below(trial, count)];
  return trial_below(trial, 4) ? ko : trial_fork(trial, trial_halves(trial, 16), ko);
}

static GameId random_threat(Trial *trial) {
  GameId threat =
      trial_fork(trial, trial_halves(trial, trial_below(trial, 60)), trial_halves(trial, 0));
  GameId game = trial_fork(trial, threat, trial_halves(trial, trial_below(trial, 2)));
  return trial_below(trial, 2) ? game : graph_negate(&trial->graph, game);
}

static void add_regions(Trial *trial) {
  for (int kos = 1 + trial_below(trial, 5) / 2; trial->regions.count < kos;)
    if (trial_add(trial, random_ko(trial))->endless) trial->regions.count--;
  for (int i = trial_below(trial, 5 - trial->regions.count); i > 0; i--)
    trial_add(trial, trial_below(trial, 3) ? trial_tree(trial, 1 + trial_below(trial, 2), 0)
                                           : random_threat(trial));
}

static void check_line(Trial *trial, const Solver *solver) {
  Sum sum = trial_sum(trial);
  RatedMoves line = solver_line(solver);
  Rational score = solver_outcome(solver).score;
  for (int i = 0; i < line.count; i++) {
    CHECK(turn_allows(&trial->graph, &sum.turn, line.items[i].move));
    turn_play(&trial->graph, &sum.turn, line.items[i].move);
  }
  CHECK(rational_equal(sum_overview(&trial->graph, trial->thermography, &sum).count, score));
}

// Returns whether the score was proved.
static bool check_sum(Trial *trial) {
  Assurances plain = plain_ko_scores(&trial->graph, trial->thermography, trial->regions,
                                     trial->starter, trial->komaster);
  bool is_decided = plain.can_end[BLACK] && plain.can_end[WHITE] &&
                    rational_equal(plain.assured[BLACK], plain.assured[WHITE]);
  Solver *solver = trial_solve(trial, trial_sum(trial));
  Outcome outcome = solver_outcome(solver);
  CHECK(outcome.exact == is_decided);
  CHECK(solver_met_cycle(solver) == !is_decided);
  if (!is_decided) return false;
  check_claims(outcome, plain.assured[BLACK]);
  check_line(trial, solver);
  return true;
}

static void test_random_sums(void) {
  enum { TRIALS = 450 };
  int proved = 0;
  for (uint64_t seed = 0; seed < TRIALS; seed++) {
    Trial trial;
    trial_start(&trial, seed, (Color)(seed % 3));
    add_regions(&trial);
    proved += check_sum(&trial);
    trial_end(&trial);
  }
  CHECK(proved > TRIALS * 9 / 10);
}

int main(void) {
  test_random_sums();
}
