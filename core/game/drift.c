#include "game/drift.h"

enum { UNSEEN, DONE, ON_PATH };

// A choice on the way down, with what has been added beside it since the top.
typedef struct {
  GameId game;
  int option, part; // the next to follow
  Rational points;
  int regions;
} Descent;

typedef struct {
  Graph *graph;
  int *marks; // by node: UNSEEN, DONE, or ON_PATH plus its place in `path`
  LIST(Descent) path;
} Walk;

// Returns false if this closes a cycle that drifts. Only open choices lead to cycles.
static bool descend(Walk *walk, Descent next) {
  int *mark = &walk->marks[next.game];
  if (*mark == DONE || !graph_game(walk->graph, next.game).is_open) return true;
  if (*mark == UNSEEN) {
    *mark = ON_PATH + walk->path.count;
    (void)LIST_PUSH(walk->graph->cx, walk->path, next);
    return true;
  }
  const Descent *path = walk->path.items;
  int place = *mark - ON_PATH;
  return path && path[place].regions == next.regions &&
         rational_equal(path[place].points, next.points);
}

static GameId step(Walk *walk) {
  Graph *graph = walk->graph;
  Descent *here = &walk->path.items[walk->path.count - 1];
  const Options *sides = graph->games.items[here->game].options;
  int white = here->option - sides[BLACK].count;
  if (white == sides[WHITE].count) {
    walk->marks[here->game] = DONE;
    walk->path.count--;
    return NO_GAME;
  }
  GameId to = white < 0 ? sides[BLACK].items[here->option].game : sides[WHITE].items[white].game;
  GameParts parts = graph_parts(graph, &to);
  // A long sum is followed once, however many options lead to it.
  if (here->part == parts.count || (parts.count > 1 && walk->marks[to] == DONE)) {
    if (parts.count > 1) walk->marks[to] = DONE;
    here->part = 0;
    here->option++;
    return NO_GAME;
  }
  Descent next = {.game = parts.items[here->part++],
                  .points = rational_add(graph->cx, here->points, graph_game(graph, to).score),
                  .regions = here->regions + (parts.count > 1)};
  return descend(walk, next) ? NO_GAME : next.game;
}

GameId drift_find(Graph *graph) {
  Walk walk = {graph, .marks = memory_alloc(graph->cx, (size_t)graph->games.count, sizeof(int))};
  GameId found = NO_GAME;
  for (GameId id = 0; id < graph->games.count && found == NO_GAME && !context_failed(graph->cx);
       id++) {
    descend(&walk, (Descent){.game = id, .points = rational_whole(0)});
    while (walk.path.count > 0 && found == NO_GAME && !context_failed(graph->cx))
      found = step(&walk);
  }
  memory_free(graph->cx, walk.marks);
  memory_free(graph->cx, walk.path.items);
  return found;
}
