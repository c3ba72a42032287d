// Thermographs against their definition: play beside a stack of finely falling coupons.
#include "base/random.h"
#include "check.h"
#include "thermo/thermograph.h"

// The coupon game lags behind its limit by some steps, however fine they are.
enum { MAX_NODES = 7, STEPS_PER_POINT = 480, LAG = 40, TOP = 24 * STEPS_PER_POINT };

static GameId score(Graph *graph, int value) {
  return graph_score(graph, rational_whole(value));
}

static void set_pair(Graph *graph, GameId node, Color player, GameId first, GameId second) {
  Option options[] = {{first, NO_POINT}, {second, NO_POINT}};
  graph_set_options(graph, node, player, (Options){options, second == NO_GAME ? 1 : 2});
}

static void set_moves(Graph *graph, GameId node, GameId black, GameId white) {
  set_pair(graph, node, BLACK, black, NO_GAME);
  set_pair(graph, node, WHITE, white, NO_GAME);
}

static void test_approach_ko(Color komaster, const char *count, const char *move_value) {
  Context cx;
  Graph graph;
  context_init(&cx, TEST_MEMORY);
  graph_init(&graph, &cx);
  GameId nodes[4];
  for (int i = 0; i < 4; i++) nodes[i] = graph_open_choice(&graph);
  set_moves(&graph, nodes[0], score(&graph, 15), nodes[1]);
  set_moves(&graph, nodes[1], nodes[0], nodes[2]);
  set_moves(&graph, nodes[2], nodes[3], score(&graph, -12));
  set_moves(&graph, nodes[3], score(&graph, 14), nodes[2]);
  const Thermograph *result = thermograph_of(thermography_new(&graph, komaster), nodes[0]);
  CHECK(result && !result->endless && result->type == TYPE_KO);
  CHECK_RATIONAL(result->count, count);
  CHECK_RATIONAL(result->move_value, move_value);
  context_release(&cx);
}

// The coupon game, in doubled steps. `below` holds the walls one coupon lower.
static int64_t coupon_wall(Graph *graph, GameId at, GameId barred, Color player, int64_t step,
                           int64_t (*below)[2]) {
  Game game = graph_game(graph, at);
  if (game.kind == GAME_SCORE) return game.score.num * 2 * STEPS_PER_POINT;
  int sign = color_sign(player);
  int64_t best = below[at][opponent(player)] + sign;
  for (int i = 0; i < game.options[player].count; i++) {
    GameId to = game.options[player].items[i].game;
    if (to == barred) continue;
    int64_t value = coupon_wall(graph, to, at, opponent(player), step, below) - 2 * step * sign;
    if (value * sign > best * sign) best = value;
  }
  return best;
}

static int64_t in_steps(Context *cx, Rational value) {
  return rational_floor(rational_times(cx, value, 2 * (int64_t)STEPS_PER_POINT));
}

// A row of positions where each may lead to its neighbours, as in kos of several stages.
static int random_row(Graph *graph, Random *random) {
  int count = 2 + random_below(random, MAX_NODES - 1);
  for (int i = 0; i < count; i++) graph_open_choice(graph);
  for (int i = 0; i < count; i++) {
    bool back = i > 0 && random_below(random, 3) > 0;
    GameId black = score(graph, 8 - 3 * i + random_below(random, 6) - (back ? 4 : 0));
    GameId white = score(graph, 7 - 3 * i - random_below(random, 12));
    set_pair(graph, i, BLACK, black, back ? i - 1 : NO_GAME);
    set_pair(graph, i, WHITE, white, i + 1 < count ? i + 1 : NO_GAME);
  }
  return count;
}

static bool check_against_coupons(Graph *graph, int count) {
  Context *cx = graph->cx;
  Thermography *thermography = thermography_new(graph, NOBODY);
  int64_t below[MAX_NODES][2] = {0};
  int64_t walls[MAX_NODES][2];
  for (int i = 0; i < 2 * count; i++) {
    const Thermograph *result = thermograph_of(thermography, i / 2);
    if (result->endless || result->is_number) return false;
    below[i / 2][i % 2] = in_steps(cx, result->stops[i % 2]);
  }
  for (int step = 1; step <= TOP; step++) {
    for (int i = 0; i < 2 * count; i++)
      walls[i / 2][i % 2] = coupon_wall(graph, i / 2, NO_GAME, (Color)(i % 2), step, below);
    memcpy(below, walls, sizeof walls[0] * (size_t)count);
    for (int i = 0; step % 40 == 0 && i < 2 * count; i++) {
      Wall wall = thermograph_known(thermography, i / 2)->walls[i % 2];
      Rational exact = wall_at(cx, wall, rational_make(cx, step, STEPS_PER_POINT));
      CHECK(llabs(in_steps(cx, exact) - walls[i / 2][i % 2]) <= LAG);
    }
  }
  return true;
}

static void test_random_kos(void) {
  Random random = {1};
  int checked = 0;
  for (uint64_t trial = 0; trial < trial_count(120); trial++) {
    Context cx;
    Graph graph;
    context_init(&cx, TEST_MEMORY);
    graph_init(&graph, &cx);
    checked += check_against_coupons(&graph, random_row(&graph, &random));
    CHECK(!context_failed(&cx));
    context_release(&cx);
  }
  CHECK(checked > 60);
}

static void test_too_large_a_cycle(void) {
  enum { NODES = 100 };
  Context cx;
  Graph graph;
  context_init(&cx, TEST_MEMORY);
  graph_init(&graph, &cx);
  Option everywhere[NODES + 1];
  for (int i = 0; i < NODES; i++) everywhere[i] = (Option){graph_open_choice(&graph), NO_POINT};
  for (int i = 0; i < 2 * NODES; i++) {
    everywhere[NODES] = (Option){score(&graph, i * color_sign((Color)(i % 2))), NO_POINT};
    graph_set_options(&graph, i / 2, (Color)(i % 2), (Options){everywhere, NODES + 1});
  }
  Thermography *thermography = thermography_new(&graph, NOBODY);
  const Thermograph *result = thermograph_of(thermography, 0);
  CHECK(result && result->endless && thermography_gave_up(thermography));
  CHECK(cx.nodes < 500000);
  context_release(&cx);
}

int main(void) {
  test_too_large_a_cycle();
  test_approach_ko(NOBODY, "14", "1");
  test_approach_ko(BLACK, "14", "1");
  test_approach_ko(WHITE, "33/4", "27/4");
  test_random_kos();
  return 0;
}
