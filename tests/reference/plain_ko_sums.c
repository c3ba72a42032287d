#include <string.h>

#include "reference/plain_sums.h"

enum { MOST_REGIONS = 8, NONE = -1 };

typedef struct {
  int32_t regions[MOST_REGIONS];
  int32_t player, passes;
  int32_t banned_region, banned_game;
  int32_t owed_region;
} State;

typedef struct {
  int from, to;
} Edge;

typedef struct {
  Graph *graph;
  int region_count;
  Color komaster;
  Interner states;
  LIST(Edge) edges; // grouped by `from`
} Map;

static State state_at(const Map *map, int index) {
  State state;
  memcpy(&state, map->states.keys.items[index].bytes, sizeof state);
  return state;
}

static void add_edge(Map *map, int from, State to) {
  Edge edge = {from, interner_add(map->graph->cx, &map->states, &to, sizeof to)};
  (void)LIST_PUSH(map->graph->cx, map->edges, edge);
}

static void add_moves(Map *map, int index) {
  State state = state_at(map, index);
  Color player = (Color)state.player;
  bool is_obliged = player == map->komaster && state.owed_region != NONE;
  State fresh = state;
  fresh.player = opponent(player);
  fresh.banned_region = fresh.banned_game = NONE;
  fresh.passes = state.banned_region == NONE ? state.passes + 1 : 0;
  if (!is_obliged) add_edge(map, index, fresh);
  fresh.passes = 0;
  for (int region = 0; region < map->region_count; region++) {
    if (is_obliged && region != state.owed_region) continue;
    Options options = graph_options(map->graph, state.regions[region], player);
    for (int i = 0; i < options.count; i++) {
      State next = fresh;
      GameId to = next.regions[region] = options.items[i].game;
      if (region == state.owed_region) next.owed_region = NONE;
      if (region == state.banned_region && to == state.banned_game) {
        if (player != map->komaster || graph_options(map->graph, to, player).count == 0) continue;
        next.owed_region = region;
      }
      if (graph_is_ko_move(map->graph, state.regions[region], to, player)) {
        next.banned_region = region;
        next.banned_game = state.regions[region];
      }
      add_edge(map, index, next);
    }
  }
}

// Values are `winner`'s, and start at a loss worse than any score: that of play without end.
static bool assure(const Map *map, Thermography *thermography, Color winner, Rational *score) {
  Context *cx = map->graph->cx;
  Rational endless = rational_whole(INT32_MIN);
  Rational *values = memory_alloc(cx, (size_t)map->states.keys.count, sizeof *values);
  for (int i = 0; i < map->states.keys.count; i++) {
    State state = state_at(map, i);
    values[i] = state.passes < 2 ? endless : rational_whole(0);
    for (int k = 0; state.passes == 2 && k < map->region_count; k++) {
      Rational count = thermograph_known(thermography, state.regions[k])->count;
      values[i] = rational_add(cx, values[i], rational_signed(count, color_sign(winner)));
    }
  }
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (int end = map->edges.count - 1; end >= 0;) {
      int from = map->edges.items[end].from;
      bool is_winners = state_at(map, from).player == (int32_t)winner;
      Rational best = values[map->edges.items[end].to];
      for (; end >= 0 && map->edges.items[end].from == from; end--)
        best = (is_winners ? rational_max : rational_min)(best, values[map->edges.items[end].to]);
      has_changed |= !rational_equal(best, values[from]);
      values[from] = best;
    }
  }
  *score = rational_signed(values[0], color_sign(winner));
  return !rational_equal(values[0], endless);
}

Assurances plain_ko_scores(Graph *graph, Thermography *thermography, GameList regions,
                           Color starter, Color komaster) {
  Map map = {.graph = graph, .region_count = regions.count, .komaster = komaster};
  State start = {{0}, starter, 0, NONE, NONE, NONE};
  memcpy(start.regions, regions.items, (size_t)regions.count * sizeof(GameId));
  interner_add(graph->cx, &map.states, &start, sizeof start);
  for (int i = 0; i < map.states.keys.count; i++)
    if (state_at(&map, i).passes < 2) add_moves(&map, i);
  Assurances result;
  for (Color player = BLACK; player <= WHITE; player++)
    result.can_end[player] = assure(&map, thermography, player, &result.assured[player]);
  return result;
}
