#include "reference/plain_sums.h"

typedef struct {
  Rational low, high;
} Range;

typedef struct {
  Graph *graph;
  Thermography *thermography;
  Context *tables;
  GameList state; // the regions, and last the player to move
  Interner states;
  LIST(Range) ranges; // of the mover's score
} Plain;

static Range range_by_count(const Plain *plain, Color player) {
  Context *cx = plain->graph->cx;
  Rational count = rational_whole(0);
  Rational hottest = rational_whole(0);
  for (int i = 0; i < plain->state.count - 1; i++) {
    const Thermograph *values = thermograph_known(plain->thermography, plain->state.items[i]);
    count = rational_add(cx, count, rational_signed(values->count, color_sign(player)));
    hottest = rational_max(hottest, values->move_value);
  }
  return (Range){count, rational_add(cx, count, hottest)};
}

// A bound on the mover's score: a lower one if it is above `limit`, and else an upper one. With
// `or_equal`, the limit itself counts as above.
static Rational probe(Plain *plain, Color player, Rational limit, bool or_equal) {
  Context *cx = plain->graph->cx;
  GameId *regions = plain->state.items;
  if (!regions) return limit;
  int least = or_equal ? 0 : 1;
  Range range = range_by_count(plain, player);
  if (context_failed(plain->tables) || !context_spend(cx, 1)) return range.low;
  if (rational_compare(range.low, limit) >= least) return range.low;
  if (rational_compare(range.high, limit) < least) return range.high;
  regions[plain->state.count - 1] = (GameId)player;
  int index =
      interner_add(plain->tables, &plain->states, regions, plain->state.count * sizeof *regions);
  if (index == NOT_INTERNED) return limit;
  if (index == plain->ranges.count && !LIST_PUSH(plain->tables, plain->ranges, range)) return limit;
  range = plain->ranges.items[index];
  if (rational_compare(range.low, limit) >= least) return range.low;
  if (rational_compare(range.high, limit) < least) return range.high;

  Rational best = range.low;
  for (int i = 0; i < plain->state.count - 1; i++) {
    GameId game = regions[i];
    if (thermograph_known(plain->thermography, game)->is_number) continue;
    Options options = graph_options(plain->graph, game, player);
    for (int k = 0; k < options.count; k++) {
      regions[i] = options.items[k].game;
      Rational reply = probe(plain, opponent(player), rational_negate(limit), !or_equal);
      regions[i] = game;
      best = rational_max(best, rational_negate(reply));
      if (rational_compare(best, limit) >= least) return plain->ranges.items[index].low = best;
    }
  }
  return plain->ranges.items[index].high = best;
}

bool plain_sum_score(Graph *graph, Thermography *thermography, GameList regions, Color starter,
                     Rational *score) {
  Context *cx = graph->cx;
  Plain plain = {.graph = graph, .thermography = thermography};
  for (int i = 0; i <= regions.count; i++)
    if (!LIST_PUSH(cx, plain.state, i < regions.count ? regions.items[i] : 0)) return false;
  plain.tables = context_new_child(cx, memory_left(cx));
  if (!plain.tables) return false;
  Rational reached = range_by_count(&plain, starter).low;
  while (!context_paused(cx)) {
    Rational bound = probe(&plain, starter, reached, false);
    if (rational_compare(bound, reached) <= 0) break;
    reached = bound;
  }
  *score = rational_signed(reached, color_sign(starter));
  bool had_room = !context_failed(plain.tables);
  context_free_child(plain.tables);
  return had_room && !context_paused(cx);
}
