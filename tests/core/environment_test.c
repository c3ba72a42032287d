// The hand methods against exact play.
#include "order/environment.h"

#include "sums.h"

enum { MOST_GOTES = 7 };

// What the mover's move leaves: a score `gain` halves his way, or a follow-up there.
static Option random_outcome(Trial *trial, Color mover, bool has_follow_up) {
  int near = (1 + trial_below(trial, 12)) * color_sign(mover);
  int far = near + (1 + trial_below(trial, 36)) * color_sign(mover);
  GameId game = trial_halves(trial, near);
  if (has_follow_up)
    game = mover == BLACK ? graph_pair(&trial->graph, trial_halves(trial, far), game)
                          : graph_pair(&trial->graph, game, trial_halves(trial, far));
  return (Option){game, NO_POINT};
}

static GameId random_local(Trial *trial, bool has_choice) {
  Option options[2][2];
  for (Color player = BLACK; player <= WHITE; player++) {
    options[player][0] = random_outcome(trial, player, trial_below(trial, 3) > 0);
    options[player][1] = random_outcome(trial, player, false);
  }
  return graph_choice(&trial->graph,
                      (Options){options[BLACK], 1 + (has_choice && trial->starter == BLACK)},
                      (Options){options[WHITE], 1 + (has_choice && trial->starter == WHITE)});
}

static Environment add_gotes(Trial *trial, Rational gotes[MOST_GOTES]) {
  int count = 1 + trial_below(trial, MOST_GOTES);
  for (int i = count - 1, halves = 1; i >= 0; i--) {
    halves += trial_below(trial, 6);
    gotes[i] = rational_make(&trial->cx, halves, 2);
    trial_add(trial,
              graph_pair(&trial->graph, trial_halves(trial, halves), trial_halves(trial, -halves)));
  }
  return (Environment){gotes, count, gotes[0]};
}

static HandMethod by_hand(Trial *trial, Environment environment) {
  CHECK(is_shallow(&trial->graph, trial->thermography, trial->regions.items[0]));
  return decide_by_hand(&trial->graph, trial->thermography, trial->regions.items[0], trial->starter,
                        environment);
}

static void check_against_search(Trial *trial, const HandMethod *method) {
  RatedMoves moves = trial_moves(trial, trial_solve(trial, trial_sum(trial)));
  Rational count = thermograph_known(trial->thermography, trial->regions.items[0])->count;
  bool is_best[2] = {false, false};
  for (int i = 0; i < moves.count; i++) {
    RatedMove move = moves.items[i];
    if (move.move.region == PASS) continue;
    is_best[move.move.region > 0] |=
        rational_equal(move.outcome.score, moves.items[0].outcome.score);
    if (move.move.region > 0) continue;
    Rational net = rational_subtract(&trial->cx, move.outcome.score, count);
    CHECK(rational_equal(rational_signed(net, color_sign(trial->starter)),
                         method->sequences.items[move.move.option].net));
  }
  CHECK(method->decision == DECISION_ELSEWHERE || is_best[0]);
  CHECK(method->decision == DECISION_LOCAL || is_best[1]);
}

// As the rule is stated: twice the alternating sum of the smaller gotes above x, and ± x.
static Rational lambda(Context *cx, Environment environment, Rational x) {
  Rational sum = rational_whole(0);
  int sign = 1;
  for (int i = 1; i < environment.gote_count && rational_compare(environment.gotes[i], x) > 0;
       i++) {
    sum = rational_add(cx, sum, rational_times(cx, environment.gotes[i], 2 * sign));
    sign = -sign;
  }
  return rational_add(cx, sum, rational_signed(x, sign));
}

// Returns the temperature's range, from 0 to 3.
static int check_rule(Context *cx, Environment environment, const HandMethod *method) {
  RuleOfThumb rule = method->rule;
  Rational t = environment.temperature;
  bool is_below_own = rational_compare(t, rule.follow_ups[0]) < 0;
  bool is_below_opponents = rational_compare(t, rule.follow_ups[1]) < 0;
  Rational own =
      rational_subtract(cx, rational_times(cx, t, 2), lambda(cx, environment, rule.follow_ups[0]));
  CHECK(rational_equal(rule.costs[0], is_below_own ? rule.follow_ups[0] : own));
  CHECK(rational_equal(rule.costs[1], lambda(cx, environment, rule.follow_ups[1])));
  Rational cost = rational_add(cx, rule.costs[0], rule.costs[1]);
  CHECK(method->decision ==
        decision_from(rational_compare(rational_times(cx, rule.gote_value, 2), cost)));
  return is_below_own + 2 * is_below_opponents;
}

static void check_flip(Trial *trial, Environment environment, Rational *gotes, Rational flip) {
  environment.temperature = gotes[0] = flip;
  CHECK(by_hand(trial, environment).decision == DECISION_EITHER);
  environment.temperature = gotes[0] = rational_add(&trial->cx, flip, (Rational){1, 8});
  CHECK(by_hand(trial, environment).decision == DECISION_ELSEWHERE);
}

static void test_late_endgame(void) {
  int ranges[4] = {0};
  for (uint64_t seed = 0; seed < trial_count(2000); seed++) {
    Trial trial;
    trial_start(&trial, seed, NOBODY);
    trial_add(&trial, random_local(&trial, seed % 4 == 0));
    Rational gotes[MOST_GOTES];
    Environment environment = add_gotes(&trial, gotes);
    HandMethod method = by_hand(&trial, environment);
    check_against_search(&trial, &method);
    if (method.has_rule) ranges[check_rule(&trial.cx, environment, &method)]++;
    if (method.has_flip) check_flip(&trial, environment, gotes, method.flip);
    trial_end(&trial);
  }
  for (int i = 0; i < 4; i++) CHECK(ranges[i] > 50);
}

// Beside gotes of every size down from T, exact play comes within one step of the estimate.
static void test_early_endgame(void) {
  for (uint64_t seed = 0; seed < trial_count(100); seed++) {
    Trial trial;
    trial_start(&trial, seed, NOBODY);
    for (int i = 0; i <= (int)seed % 2; i++) trial_add(&trial, random_local(&trial, seed % 3 == 0));
    int halves = 1 + trial_below(&trial, 20);
    Sum sum = trial_sum(&trial);
    sum.temperature = rational_make(&trial.cx, halves, 2);
    Outcome estimate = solver_outcome(trial_solve(&trial, sum));
    CHECK(!estimate.exact && !estimate.bounded);
    for (int eighths = 4 * halves; eighths > 0; eighths--) {
      GameId gain = graph_score(&trial.graph, rational_make(&trial.cx, eighths, 8));
      trial_add(&trial, graph_pair(&trial.graph, gain, graph_negate(&trial.graph, gain)));
    }
    Solver *solver = solver_new(&trial.graph, trial.thermography, trial_sum(&trial));
    CHECK(solver_advance(solver, SOLVE_BEST_MOVE));
    Rational error = rational_subtract(&trial.cx, solver_outcome(solver).score, estimate.score);
    CHECK(rational_compare(rational_max(error, rational_negate(error)), (Rational){1, 4}) <= 0);
    trial_end(&trial);
  }
}

int main(void) {
  test_late_endgame();
  test_early_endgame();
}
