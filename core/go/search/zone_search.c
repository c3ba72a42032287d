// Searches a zone again and again with a wider scope, until the last round leaves nothing out.
#include "go/search/zone_search.h"

#include "go/search/export.h"
#include "go/search/outline.h"
#include "thermo/thermograph.h"

enum { SMALL_ZONE = 10 };

static const Scope SCOPES[] = {{1}, {2}, {3}, {4}, {0}};
enum { FULL_ROUND = sizeof SCOPES / sizeof SCOPES[0] - 1 };

struct ZoneSearch {
  Context *cx;
  size_t memory;
  Layout layout;
  int fixed_score; // turns the area of the open points into a territory score
  int round;
  Atlas *atlas; // this round's, in a context of its own
  Spot *root;
  int root_score;
  Graph graph; // the best so far, in a context of its own
  GameId game;
  ZoneProgress progress;
};

ZoneSearch *zone_search_new(Context *cx, const ZoneMap *map, size_t memory) {
  ZoneSearch *search = memory_alloc(cx, 1, sizeof *search);
  if (!search) return NULL;
  search->cx = cx;
  search->memory = memory;
  layout_init(&search->layout, map);
  const Bits *stones = search->layout.start.stones;
  search->fixed_score = bit_count(stones[WHITE]) - bit_count(stones[BLACK]);
  search->round = search->layout.size <= SMALL_ZONE ? FULL_ROUND : 0;
  return search;
}

static void end_round(ZoneSearch *search) {
  if (search->atlas) context_free_child(search->atlas->cx);
  search->atlas = NULL;
}

void zone_search_free(ZoneSearch *search) {
  if (!search) return;
  end_round(search);
  context_free_child(search->graph.cx);
  memory_free(search->cx, search);
}

static bool start_round(ZoneSearch *search) {
  Context *cx = context_new_child(search->cx, SIZE_MAX);
  Atlas *atlas = cx ? memory_alloc(cx, 1, sizeof *atlas) : NULL;
  if (!atlas) return false;
  search->atlas = atlas;
  search->layout.scope = SCOPES[search->round];
  atlas->cx = atlas->stops.cx = cx;
  atlas->layout = atlas->stops.layout = &search->layout;
  Position start = search->layout.start;
  search->root_score = search->fixed_score + position_settle(&search->layout, &start);
  position_drop_dame(&search->layout, &start);
  search->root = atlas_spot(atlas, &start);
  return table_init(&atlas->stops.table, cx, search->layout.size, search->memory / 2) &&
         search->root;
}

// The graph has fewer moves than were searched, so its values are checked against the bounds.
static bool matches_bounds(const ZoneSearch *search, const Thermograph *result) {
  Atlas *atlas = search->atlas;
  for (int i = 0; i < 4; i++) {
    Wall bound = wall_shift(atlas->cx, &atlas->buffers[0], search->root->walls[i / 2][i % 2],
                            rational_whole(search->root_score), 0);
    if (!wall_equal(bound, result->walls[i % 2])) return false;
  }
  return true;
}

static void publish(ZoneSearch *search) {
  Context *cx = context_new_child(search->cx, SIZE_MAX);
  if (!cx) return;
  Graph graph;
  graph_init(&graph, cx);
  GameId game = export_spot(search->atlas, search->root, search->root_score, &graph);
  Thermography *thermography = thermography_new(&graph, NOBODY);
  const Thermograph *result = thermography ? thermograph_of(thermography, game) : NULL;
  search->cx->nodes += cx->nodes;
  if (!result || (result->endless && search->progress.revision > 0)) {
    context_free_child(cx);
    return;
  }
  context_free_child(search->graph.cx);
  search->graph = graph;
  search->game = game;
  search->progress.revision++;
  search->progress.proved = search->round == FULL_ROUND && matches_bounds(search, result);
}

ZoneProgress zone_search_advance(ZoneSearch *search) {
  ZoneProgress *progress = &search->progress;
  if (progress->finished || context_paused(search->cx)) return *progress;
  bool has_room = search->atlas || start_round(search);
  if (has_room) {
    Context *cx = search->atlas->cx;
    cx->nodes = search->cx->nodes;
    cx->slice_end = search->cx->slice_end;
    bool done = outline_spot(search->atlas, search->root);
    search->cx->nodes = cx->nodes;
    has_room = !context_failed(cx);
    if (has_room && !done) return *progress;
    if (has_room) publish(search);
  }
  end_round(search);
  progress->finished = !has_room || ++search->round > FULL_ROUND;
  return *progress;
}

GameId zone_search_export(const ZoneSearch *search, Graph *graph) {
  if (search->progress.revision == 0) return NO_GAME;
  return export_copy(&search->graph, search->game, graph);
}
