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
  return trial_below(trial, 4) ? ko : graph_pair(&trial->graph, trial_halves(trial, 16), ko);
}

static GameId random_threat(Trial *trial) {
  GameId threat = graph_pair(&trial->graph, trial_halves(trial, trial_below(trial, 60)),
                             trial_halves(trial, 0));
  GameId game = graph_pair(&trial->graph, threat, trial_halves(trial, trial_below(trial, 2)));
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

// Returns false if play can cycle, so that there is no score.
static bool plain_score(Trial *trial, Color starter, Rational *score) {
  Assurances plain =
      plain_ko_scores(&trial->graph, trial->thermography, trial->regions, starter, trial->komaster);
  *score = plain.assured[BLACK];
  return plain.can_end[BLACK] && plain.can_end[WHITE] &&
         rational_equal(plain.assured[BLACK], plain.assured[WHITE]);
}

// The reference starts with no ban, so the move must not take a ko.
static void check_some_move(Trial *trial, RatedMoves moves) {
  if (moves.count == 0) return;
  RatedMove move = moves.items[trial_below(trial, moves.count)];
  if (move.move.region < 0) return;
  Turn turn = trial_sum(trial).turn;
  Undo undo = turn_play(&trial->graph, &turn, move.move);
  Rational score;
  if (turn.ko_region == NO_REGION && plain_score(trial, turn.player, &score))
    check_claims(move.outcome, score);
  else
    CHECK(turn.ko_region != NO_REGION || !move.outcome.exact);
  turn_undo(&turn, undo);
}

// Returns whether the score was proved.
static bool check_sum(Trial *trial) {
  Rational score;
  bool is_decided = plain_score(trial, trial->starter, &score);
  Solver *solver = trial_solve(trial, trial_sum(trial));
  Outcome outcome = solver_outcome(solver);
  CHECK(outcome.exact == is_decided);
  CHECK(solver_met_cycle(solver) == !is_decided);
  check_some_move(trial, trial_moves(trial, solver));
  if (is_decided) {
    check_claims(outcome, score);
    check_line(trial, solver);
  }
  check_swapped(trial, outcome);
  return is_decided;
}

static void test_random_sums(void) {
  uint64_t trials = trial_count(300);
  uint64_t proved = 0;
  for (uint64_t seed = 0; seed < trials; seed++) {
    Trial trial;
    trial_start(&trial, seed, (Color)(seed % 3));
    add_regions(&trial);
    proved += check_sum(&trial);
    trial_end(&trial);
  }
  CHECK(proved > trials * 9 / 10);
}

int main(void) {
  test_random_sums();
}
