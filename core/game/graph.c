#include "game/graph.h"

#include <stdlib.h>
#include <string.h>

// Names that double at each step reach any size in a few lines.
enum { MAX_SUM_PARTS = 20000 };

void graph_init(Graph *graph, Context *cx) {
  *graph = (Graph){.cx = cx};
}

static GameId add_game(Graph *graph, Game game) {
  game.negative = NO_GAME;
  if (context_failed(graph->cx) || !LIST_PUSH(graph->cx, graph->games, game)) return NO_GAME;
  return graph->games.count - 1;
}

static void key_append(Graph *graph, const void *bytes, size_t size) {
  int words = (int)(size / sizeof(int32_t));
  if (words == 0 || !LIST_RESERVE(graph->cx, graph->key, graph->key.count + words)) return;
  memcpy(graph->key.items + graph->key.count, bytes, size);
  graph->key.count += words;
}

static void key_start(Graph *graph, GameKind kind) {
  graph->key.count = 0;
  (void)LIST_PUSH(graph->cx, graph->key, (int32_t)kind);
}

// The node for the scratch key, made from `game` if it is new. A new node's arrays are the caller's
// to set, and `*stored` is then the lasting copy of the key for them to point into.
static GameId share(Graph *graph, Game game, const int32_t **stored) {
  *stored = NULL;
  if (context_failed(graph->cx)) return NO_GAME;
  int index = interner_add(graph->cx, &graph->shared, graph->key.items,
                           (size_t)graph->key.count * sizeof(int32_t));
  if (index == NOT_INTERNED) return NO_GAME;
  if (index < graph->shared_games.count) return graph->shared_games.items[index];
  GameId id = add_game(graph, game);
  if (id == NO_GAME || !LIST_PUSH(graph->cx, graph->shared_games, id)) return NO_GAME;
  *stored = graph->shared.keys.items[index].bytes;
  return id;
}

GameId graph_score(Graph *graph, Rational score) {
  const int32_t *stored = NULL;
  key_start(graph, GAME_SCORE);
  key_append(graph, &score, sizeof score);
  return share(graph, (Game){.kind = GAME_SCORE, .score = score, .has_options = true}, &stored);
}

static Game empty_choice(void) {
  return (Game){.kind = GAME_CHOICE, .score = rational_whole(0), .has_options = true};
}

GameId graph_choice(Graph *graph, Options black, Options white) {
  const int32_t *stored = NULL;
  key_start(graph, GAME_CHOICE);
  key_append(graph, &black.count, sizeof black.count);
  int header = graph->key.count;
  key_append(graph, black.items, (size_t)black.count * sizeof(Option));
  key_append(graph, white.items, (size_t)white.count * sizeof(Option));
  GameId id = share(graph, empty_choice(), &stored);
  if (stored) {
    const Option *options = (const Option *)(stored + header);
    graph->games.items[id].options[BLACK] = (Options){options, black.count};
    graph->games.items[id].options[WHITE] = (Options){options + black.count, white.count};
  }
  return id;
}

GameId graph_open_choice(Graph *graph) {
  return add_game(graph, empty_choice());
}

void graph_set_options(Graph *graph, GameId choice, Color player, Options options) {
  options.items = memory_keep_copy(graph->cx, options.items, (size_t)options.count, sizeof(Option));
  if (!context_failed(graph->cx)) graph->games.items[choice].options[player] = options;
}

static int compare_ids(const void *a, const void *b) {
  return *(const GameId *)a - *(const GameId *)b;
}

static void sort_ids(GameId *ids, int count) {
  for (int i = 1; i < count; i++) {
    if (ids[i - 1] <= ids[i]) continue;
    qsort(ids, (size_t)count, sizeof *ids, compare_ids);
    return;
  }
}

// Puts a term's choices on the scratch key, and its number into `score`.
static void gather(Graph *graph, GameId term, Rational *score) {
  if (context_failed(graph->cx)) return;
  const Game *game = &graph->games.items[term];
  if (game->kind == GAME_CHOICE) {
    key_append(graph, &term, sizeof term);
  } else {
    *score = rational_add(graph->cx, *score, game->score);
    key_append(graph, game->parts, (size_t)game->part_count * sizeof(GameId));
  }
  if (graph->key.count - 1 > MAX_SUM_PARTS)
    context_fail(graph->cx, "limit", "A sum has more than the limit of 20,000 regions.");
}

static GameId finish_sum(Graph *graph, Rational score) {
  if (context_failed(graph->cx)) return NO_GAME;
  int part_count = graph->key.count - 1;
  if (part_count == 0) return graph_score(graph, score);
  if (part_count == 1 && score.num == 0) return graph->key.items[1];
  sort_ids(graph->key.items + 1, part_count);
  key_append(graph, &score, sizeof score);
  const int32_t *stored = NULL;
  GameId id =
      share(graph, (Game){.kind = GAME_SUM, .score = score, .part_count = part_count}, &stored);
  if (stored) graph->games.items[id].parts = stored + 1;
  return id;
}

GameId graph_sum(Graph *graph, const GameId *terms, int count) {
  Rational score = rational_whole(0);
  key_start(graph, GAME_SUM);
  for (int i = 0; i < count; i++) gather(graph, terms[i], &score);
  return finish_sum(graph, score);
}

GameId graph_add(Graph *graph, GameId a, GameId b) {
  return graph_sum(graph, (GameId[]){a, b}, 2);
}

static GameId replace_part(Graph *graph, Game sum, int index, GameId replacement) {
  key_start(graph, GAME_SUM);
  key_append(graph, sum.parts, (size_t)index * sizeof(GameId));
  gather(graph, replacement, &sum.score);
  key_append(graph, sum.parts + index + 1, (size_t)(sum.part_count - index - 1) * sizeof(GameId));
  return finish_sum(graph, sum.score);
}

static void unfold(Graph *graph, GameId id) {
  Game sum = graph_game(graph, id);
  OptionList list = {0};
  for (Color player = BLACK; player <= WHITE; player++) {
    list.count = 0;
    for (int i = 0; i < sum.part_count && !context_failed(graph->cx); i++) {
      if (i > 0 && sum.parts[i] == sum.parts[i - 1]) continue;
      Options options = graph_game(graph, sum.parts[i]).options[player];
      for (int k = 0; k < options.count; k++) {
        Option move = {replace_part(graph, sum, i, options.items[k].game), options.items[k].point};
        (void)LIST_PUSH(graph->cx, list, move);
      }
    }
    graph_set_options(graph, id, player, (Options){list.items, list.count});
  }
  graph->games.items[id].has_options = true;
  memory_free(graph->cx, list.items);
}

Options graph_options(Graph *graph, GameId id, Color player) {
  if (context_failed(graph->cx)) return (Options){0};
  if (!graph->games.items[id].has_options) unfold(graph, id);
  return graph->games.items[id].options[player];
}

bool graph_is_ko_move(Graph *graph, GameId from, GameId to, Color mover) {
  Options replies = graph_options(graph, to, opponent(mover));
  for (int i = 0; i < replies.count; i++)
    if (replies.items[i].game == from) return true;
  return false;
}

// A choice gets its negative at once, and joins `unfilled` to get its options. The work list keeps
// long chains of names off the call stack.
static GameId negative_of(Graph *graph, GameId id, GameList *unfilled) {
  if (context_failed(graph->cx)) return NO_GAME;
  Game game = graph_game(graph, id);
  GameId negative = game.negative;
  if (negative != NO_GAME) return negative;
  if (game.kind == GAME_CHOICE) {
    negative = graph_open_choice(graph);
    (void)LIST_PUSH(graph->cx, *unfilled, id);
  } else {
    for (int i = 0; i < game.part_count; i++) negative_of(graph, game.parts[i], unfilled);
    key_start(graph, GAME_SUM);
    for (int i = 0; i < game.part_count; i++)
      key_append(graph, &graph->games.items[game.parts[i]].negative, sizeof(GameId));
    negative = finish_sum(graph, rational_negate(game.score));
  }
  if (context_failed(graph->cx)) return NO_GAME;
  graph->games.items[id].negative = negative;
  graph->games.items[negative].negative = id;
  return negative;
}

GameId graph_negate(Graph *graph, GameId id) {
  GameList unfilled = {0};
  OptionList list = {0};
  GameId negative = negative_of(graph, id, &unfilled);
  while (unfilled.count > 0 && !context_failed(graph->cx)) {
    Game game = graph_game(graph, unfilled.items[--unfilled.count]);
    for (Color player = BLACK; player <= WHITE; player++) {
      list.count = 0;
      for (int i = 0; i < game.options[player].count; i++) {
        Option move = game.options[player].items[i];
        move.game = negative_of(graph, move.game, &unfilled);
        (void)LIST_PUSH(graph->cx, list, move);
      }
      graph_set_options(graph, game.negative, opponent(player), (Options){list.items, list.count});
    }
  }
  memory_free(graph->cx, unfilled.items);
  memory_free(graph->cx, list.items);
  return context_failed(graph->cx) ? NO_GAME : negative;
}
