#include "go/regions/finding.h"

#include "go/regions/packed_game.h"

Finding finding_of(Context *cx, const ZoneSearch *search, ZoneProgress progress) {
  Finding finding = {.progress = progress};
  Context *scratch = context_new_child(cx, SIZE_MAX);
  if (!scratch) return finding;
  Graph graph;
  graph_init(&graph, scratch);
  finding.packed = game_pack(cx, &graph, zone_search_export(search, &graph));
  context_free_child(scratch);
  return finding;
}
