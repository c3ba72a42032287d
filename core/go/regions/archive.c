#include "go/regions/archive.h"

#include "go/search/export.h"

struct Archive {
  Graph graph;
  Interner maps;
  LIST(ZoneGraph) findings;
};

Archive *archive_open(Context *cx, Archive *archive) {
  size_t limit = cx->memory.limit;
  if (archive && !context_failed(cx) && memory_left(cx) > limit / 4) return archive;
  context_release(cx);
  context_init(cx, limit);
  archive = memory_keep(cx, 1, sizeof *archive);
  if (archive) graph_init(&archive->graph, cx);
  return archive;
}

static bool is_usable(const Archive *archive) {
  return archive && !context_failed(archive->graph.cx);
}

ZoneGraph archive_find(const Archive *archive, const ZoneMap *map, Graph *graph) {
  int index = is_usable(archive) ? interner_find(&archive->maps, map, sizeof *map) : NOT_INTERNED;
  if (index == NOT_INTERNED) return (ZoneGraph){.game = NO_GAME};
  ZoneGraph finding = archive->findings.items[index];
  finding.game = export_copy(&archive->graph, finding.game, graph);
  return finding;
}

void archive_keep(Archive *archive, const ZoneMap *map, const Graph *graph, ZoneGraph finding) {
  if (!is_usable(archive)) return;
  Context *cx = archive->graph.cx;
  finding.game = export_copy(graph, finding.game, &archive->graph);
  int index = interner_add(cx, &archive->maps, map, sizeof *map);
  if (index == archive->findings.count)
    (void)LIST_PUSH(cx, archive->findings, finding);
  else if (!context_failed(cx))
    archive->findings.items[index] = finding;
}
