#include "go/regions/archive.h"

struct Archive {
  Graph graph;
  Interner maps;
  LIST(Finding) findings;
};

typedef struct {
  const Graph *from;
  Graph *to;
  GameId *copies; // by the original's id, plus 1
} Copier;

static GameId copy_game(Copier *copier, GameId id);

static GameId copy_sum(Copier *copier, const Game *sum) {
  GameId copy = graph_score(copier->to, sum->score);
  for (int i = 0; i < sum->part_count; i++)
    copy = graph_add(copier->to, copy, copy_game(copier, sum->parts[i]));
  return copy;
}

static void copy_options(Copier *copier, GameId copy, Color player, Options options) {
  Context *cx = copier->to->cx;
  OptionList copies = {0};
  for (int i = 0; i < options.count; i++) {
    Option option = {copy_game(copier, options.items[i].game), options.items[i].point};
    if (!LIST_PUSH(cx, copies, option) || context_failed(cx)) return;
  }
  graph_set_options(copier->to, copy, player, (Options){copies.items, copies.count});
  memory_free(cx, copies.items);
}

static GameId copy_game(Copier *copier, GameId id) {
  if (context_failed(copier->to->cx)) return NO_GAME;
  if (copier->copies[id]) return copier->copies[id] - 1;
  Game game = graph_game(copier->from, id);
  if (game.kind != GAME_CHOICE) return copy_sum(copier, &game);
  GameId copy = graph_open_choice(copier->to);
  copier->copies[id] = copy + 1;
  for (Color player = BLACK; player <= WHITE; player++)
    copy_options(copier, copy, player, game.options[player]);
  return copy;
}

static GameId copy_between(const Graph *from, Graph *to, GameId id) {
  Copier copier = {from, to, memory_alloc(to->cx, from->games.count, sizeof(GameId))};
  GameId copy = copier.copies ? copy_game(&copier, id) : NO_GAME;
  memory_free(to->cx, copier.copies);
  return context_failed(to->cx) ? NO_GAME : copy;
}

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

Finding archive_find(const Archive *archive, const ZoneMap *map, Graph *graph) {
  int index = is_usable(archive) ? interner_find(&archive->maps, map, sizeof *map) : NOT_INTERNED;
  if (index == NOT_INTERNED) return (Finding){.game = NO_GAME};
  Finding finding = archive->findings.items[index];
  finding.game = copy_between(&archive->graph, graph, finding.game);
  return finding;
}

void archive_keep(Archive *archive, const ZoneMap *map, const Graph *graph, Finding finding) {
  if (!is_usable(archive)) return;
  Context *cx = archive->graph.cx;
  finding.game = copy_between(graph, &archive->graph, finding.game);
  int index = interner_add(cx, &archive->maps, map, sizeof *map);
  if (index == archive->findings.count)
    (void)LIST_PUSH(cx, archive->findings, finding);
  else if (!context_failed(cx))
    archive->findings.items[index] = finding;
}
