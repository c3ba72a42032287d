// A move's estimate takes the other regions for a rich environment at their temperature t: it is
// the move's scaffold at t, plus their counts, plus the t/2 that having the move is worth.
#include "order/moves.h"

#include <stdlib.h>

typedef struct {
  Graph *graph;
  Thermography *thermography;
  const Sum *sum;
  Overview overview;
} Lister;

const Thermograph *simple_gote(Graph *graph, Thermography *thermography, GameId game) {
  for (Color player = BLACK; player <= WHITE; player++) {
    Options options = graph_options(graph, game, player);
    if (options.count != 1 || graph_game(graph, options.items[0].game).kind != GAME_SCORE)
      return NULL;
  }
  const Thermograph *values = thermograph_known(thermography, game);
  return values && !values->is_number ? values : NULL;
}

// A number is over, except that it may hold threats for a ko.
static bool is_open(const Lister *lister, int region) {
  GameId game = lister->sum->turn.regions[region];
  const Thermograph *values = thermograph_known(lister->thermography, game);
  if (!values || graph_game(lister->graph, game).kind == GAME_SCORE) return false;
  return lister->overview.has_ko || !values->is_number;
}

Overview sum_overview(Graph *graph, Thermography *thermography, const Sum *sum) {
  Rational zero = rational_whole(0);
  Lister lister = {graph, thermography, sum, {sum->settled, zero, zero, NO_REGION, 0, 0, false}};
  Overview *overview = &lister.overview;
  overview->has_ko = sum->turn.ko_region != NO_REGION;
  for (int i = 0; i < sum->turn.count; i++) {
    const Thermograph *values = thermograph_known(thermography, sum->turn.regions[i]);
    if (!values) continue;
    overview->count = rational_add(graph->cx, overview->count, values->count);
    overview->has_ko |= values->has_cycle;
    overview->next_hottest =
        rational_max(overview->next_hottest, rational_min(overview->hottest, values->move_value));
    if (rational_compare(values->move_value, overview->hottest) <= 0) continue;
    overview->hottest = values->move_value;
    overview->hottest_region = i;
  }
  for (int i = 0; i < sum->turn.count; i++) {
    if (!is_open(&lister, i)) continue;
    overview->open_regions++;
    overview->tangled_regions += !simple_gote(graph, thermography, sum->turn.regions[i]);
  }
  return *overview;
}

// `base` plus a share of `amount` for `player`.
static Rational favour(Context *cx, Rational base, Color player, Rational amount, int divisor) {
  return rational_add(cx, base, rational_over(cx, amount, color_sign(player) * divisor));
}

// Without ko the next player nets between 0 and the highest move value that is left.
static Outcome outcome_of(const Lister *lister, const RatedMove *move, Rational estimate,
                          Rational hottest_left) {
  Context *cx = lister->graph->cx;
  Color player = lister->sum->turn.player;
  Outcome outcome = {.score = estimate, .low = estimate, .high = estimate};
  if (lister->overview.has_ko || lister->sum->temperature.num != 0) return outcome;
  outcome.bounded = true;
  outcome.exact = lister->overview.next_hottest.num == 0 &&
                  (move->move.region == lister->overview.hottest_region || move->move.region < 0 ||
                   lister->overview.hottest.num == 0);
  if (outcome.exact) return outcome;
  Rational best = favour(cx, lister->overview.count, player, move->gain, 1);
  Rational worst = favour(cx, best, opponent(player), hottest_left, 1);
  outcome.low = rational_min(best, worst);
  outcome.high = rational_max(best, worst);
  return outcome;
}

// What the opponent nets by starting in the hottest region, beside the rest.
static Rational opponents_net(const Lister *lister) {
  Context *cx = lister->graph->cx;
  const Overview *overview = &lister->overview;
  Color replier = opponent(lister->sum->turn.player);
  Rational t = rational_max(overview->next_hottest, lister->sum->temperature);
  Rational net = rational_over(cx, t, 2);
  if (overview->hottest_region == NO_REGION) return net;
  const Thermograph *values =
      thermograph_known(lister->thermography, lister->sum->turn.regions[overview->hottest_region]);
  Rational lead = rational_subtract(cx, wall_at(cx, values->walls[replier], t), values->count);
  return rational_add(cx, net, rational_signed(lead, color_sign(replier)));
}

static RatedMove rate_tenuki(const Lister *lister, Rational opponents) {
  Context *cx = lister->graph->cx;
  Rational t = lister->sum->temperature;
  RatedMove move = {
      {t.num != 0 ? ELSEWHERE : PASS, 0}, NO_POINT, NO_GAME, NO_GAME, t, t, {.score = t}};
  Rational net = rational_subtract(cx, t, opponents);
  Rational estimate = favour(cx, lister->overview.count, lister->sum->turn.player, net, 1);
  move.outcome = outcome_of(lister, &move, estimate, lister->overview.hottest);
  return move;
}

static void rate_option(const Lister *lister, Rational opponents, RatedMove *move) {
  Context *cx = lister->graph->cx;
  const Overview *overview = &lister->overview;
  Color player = lister->sum->turn.player;
  const Thermograph *from = thermograph_known(lister->thermography, move->from);
  const Thermograph *to = thermograph_known(lister->thermography, move->to);
  if (!from || !to) return;
  move->gain = rational_signed(rational_subtract(cx, to->count, from->count), color_sign(player));
  move->urgency = rational_min(move->gain, from->move_value);

  bool is_hottest = move->move.region == overview->hottest_region;
  Rational others = is_hottest ? overview->next_hottest : overview->hottest;
  Rational t = rational_max(others, lister->sum->temperature);
  Rational local = wall_at(cx, to->walls[opponent(player)], t);
  if (from->has_cycle) {
    Wall offer =
        thermograph_option_scaffold(lister->thermography, move->from, player, move->move.option);
    if (offer.count > 0) local = favour(cx, wall_at(cx, offer, t), player, t, 1);
  }
  Rational estimate = rational_add(cx, overview->count, rational_subtract(cx, local, from->count));
  estimate = is_hottest ? favour(cx, estimate, opponent(player), t, 2)
                        : favour(cx, estimate, opponent(player), opponents, 1);
  move->outcome = outcome_of(lister, move, estimate, rational_max(others, to->move_value));
}

static int compare_urgency(const void *first, const void *second) {
  const RatedMove *a = first;
  const RatedMove *b = second;
  int order = rational_compare(b->urgency, a->urgency);
  if (order == 0) order = (b->move.region == PASS) - (a->move.region == PASS);
  if (order == 0) order = rational_compare(b->gain, a->gain);
  if (order == 0) order = a->move.region - b->move.region;
  return order != 0 ? order : a->move.option - b->move.option;
}

static int compare_for(Color player, const RatedMove *a, const RatedMove *b) {
  int order = rational_compare(b->outcome.score, a->outcome.score) * color_sign(player);
  if (order == 0) order = b->outcome.exact - a->outcome.exact;
  return order != 0 ? order : compare_urgency(a, b);
}

static int compare_for_black(const void *a, const void *b) {
  return compare_for(BLACK, a, b);
}

static int compare_for_white(const void *a, const void *b) {
  return compare_for(WHITE, a, b);
}

void sort_moves(RatedMoves *moves, Color player) {
  if (moves->count < 2) return;
  qsort(moves->items, (size_t)moves->count, sizeof(RatedMove),
        player == BLACK ? compare_for_black : compare_for_white);
}

// With the gotes in decreasing order T₀, T₁…, starting at Tⱼ leaves those before it to be taken
// with the opposite signs, and those after it with the same signs as in best play. A pass, being a
// gote of 0, fits in.
static void rate_gotes(const Lister *lister, RatedMoves *moves) {
  Context *cx = lister->graph->cx;
  qsort(moves->items, (size_t)moves->count, sizeof(RatedMove), compare_urgency);
  Rational before = rational_whole(0);
  Rational after = rational_whole(0);
  for (int i = 0; i < moves->count; i++)
    after = favour(cx, after, (Color)(i % 2), moves->items[i].gain, 1);
  for (int i = 0; i < moves->count; i++) {
    RatedMove *move = &moves->items[i];
    after = favour(cx, after, opponent((Color)(i % 2)), move->gain, 1);
    Rational net = rational_add(cx, move->gain, rational_subtract(cx, after, before));
    Rational score = favour(cx, lister->overview.count, lister->sum->turn.player, net, 1);
    move->outcome = (Outcome){score, true, true, score, score};
    before = favour(cx, before, (Color)(i % 2), move->gain, 1);
  }
}

void list_moves(Graph *graph, Thermography *thermography, const Sum *sum, RatedMoves *moves) {
  Context *cx = graph->cx;
  const Turn *turn = &sum->turn;
  Lister lister = {graph, thermography, sum, sum_overview(graph, thermography, sum)};
  moves->count = 0;
  if (turn_is_over(turn) || context_failed(cx)) return;
  Rational opponents = opponents_net(&lister);
  RatedMove move = rate_tenuki(&lister, opponents);
  if (turn_allows(graph, turn, (Move){PASS, 0})) (void)LIST_PUSH(cx, *moves, move);
  for (int region = 0; region < turn->count; region++) {
    if (!is_open(&lister, region)) continue;
    move.from = turn->regions[region];
    Options options = graph_options(graph, move.from, turn->player);
    for (int i = 0; i < options.count; i++) {
      move.move = (Move){region, i};
      move.point = options.items[i].point;
      move.to = options.items[i].game;
      if (!turn_allows(graph, turn, move.move)) continue;
      rate_option(&lister, opponents, &move);
      (void)LIST_PUSH(cx, *moves, move);
    }
  }
  if (context_failed(cx)) return;
  if (lister.overview.tangled_regions == 0 && !lister.overview.has_ko && sum->temperature.num == 0)
    rate_gotes(&lister, moves);
  sort_moves(moves, turn->player);
}
