#include "game/graph.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_UNFOLDED_TERMS = 1000000 };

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

GameId graph_pair(Graph *graph, GameId black, GameId white) {
  return graph_choice(graph, (Options){&(Option){black, NO_POINT}, 1},
                      (Options){&(Option){white, NO_POINT}, 1});
}

GameId graph_open_choice(Graph *graph) {
  Game game = empty_choice();
  game.is_open = true;
  return add_game(graph, game);
}

static void store_options(Graph *graph, GameId choice, Color player, Options options) {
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

void graph_fail_regions(Graph *graph) {
  context_fail(graph->cx, "limit", "A sum has more than the limit of 20,000 regions.");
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
  if (graph->key.count - 1 > MAX_REGIONS) graph_fail_regions(graph);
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

// Every option of a sum is as long as the sum.
static void check_unfolded_size(Graph *graph, Game sum) {
  int64_t moves = 0;
  for (int i = 0; i < sum.part_count; i++) {
    const Options *sides = graph->games.items[sum.parts[i]].options;
    if (i == 0 || sum.parts[i] != sum.parts[i - 1])
      moves += sides[BLACK].count + sides[WHITE].count;
  }
  if (moves * sum.part_count > MAX_UNFOLDED_TERMS)
    context_fail(graph->cx, "limit",
                 "A sum inside brackets is too long: its options would pass the limit of 1,000,000 "
                 "terms. Regions joined by + outside all brackets have no such limit.");
}

static void unfold(Graph *graph, GameId id) {
  Game sum = graph_game(graph, id);
  check_unfolded_size(graph, sum);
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
    store_options(graph, id, player, (Options){list.items, list.count});
  }
  graph->games.items[id].has_options = true;
  memory_free(graph->cx, list.items);
}

Options graph_options(Graph *graph, GameId id, Color player) {
  if (id == NO_GAME) return (Options){0};
  if (!graph->games.items[id].has_options && !context_failed(graph->cx)) unfold(graph, id);
  return graph->games.items[id].options[player];
}

bool graph_is_ko_move(Graph *graph, GameId from, GameId to, Color mover) {
  Options replies = graph_options(graph, to, opponent(mover));
  for (int i = 0; i < replies.count; i++)
    if (replies.items[i].game == from) return true;
  return false;
}

// Negation keeps shared nodes shared, so that -{4|0} is the very node {0|-4}. They are made after
// their children; an open choice is made at once and filled later, which ends every cycle. Work
// lists keep long chains off the call stack.
typedef struct {
  Graph *graph;
  GameList wanted, unfilled;
  OptionList options[2];
} Negation;

static GameId negative_of(Negation *negation, GameId id) {
  GameId negative = negation->graph->games.items[id].negative;
  if (negative == NO_GAME) (void)LIST_PUSH(negation->graph->cx, negation->wanted, id);
  return negative;
}

static Options negated_options(Negation *negation, const Game *game, Color player) {
  OptionList *list = &negation->options[player];
  list->count = 0;
  for (int i = 0; i < game->options[player].count; i++) {
    Option move = game->options[player].items[i];
    move.game = negative_of(negation, move.game);
    (void)LIST_PUSH(negation->graph->cx, *list, move);
  }
  return (Options){list->items, list->count};
}

// NO_GAME if some of its children are wanted first.
static GameId make_negative(Negation *negation, GameId id) {
  Graph *graph = negation->graph;
  Game game = graph_game(graph, id);
  int wanted = negation->wanted.count;
  if (game.negative != NO_GAME) return game.negative;
  if (game.is_open)
    return LIST_PUSH(graph->cx, negation->unfilled, id) ? graph_open_choice(graph) : NO_GAME;
  if (game.kind == GAME_CHOICE) {
    Options black = negated_options(negation, &game, WHITE);
    Options white = negated_options(negation, &game, BLACK);
    return negation->wanted.count > wanted ? NO_GAME : graph_choice(graph, black, white);
  }
  key_start(graph, GAME_SUM);
  for (int i = 0; i < game.part_count; i++)
    key_append(graph, &(GameId){negative_of(negation, game.parts[i])}, sizeof(GameId));
  return negation->wanted.count > wanted ? NO_GAME : finish_sum(graph, rational_negate(game.score));
}

static void fill_negative(Negation *negation) {
  Game game = graph_game(negation->graph, negation->unfilled.items[negation->unfilled.count - 1]);
  Options black = negated_options(negation, &game, WHITE);
  Options white = negated_options(negation, &game, BLACK);
  if (negation->wanted.count > 0) return;
  store_options(negation->graph, game.negative, BLACK, black);
  store_options(negation->graph, game.negative, WHITE, white);
  negation->unfilled.count--;
}

static void run_negation(Negation *negation) {
  Graph *graph = negation->graph;
  while (negation->wanted.count + negation->unfilled.count > 0 && !context_failed(graph->cx)) {
    if (negation->wanted.count == 0) {
      fill_negative(negation);
      continue;
    }
    GameId id = negation->wanted.items[negation->wanted.count - 1];
    GameId negative = make_negative(negation, id);
    if (negative == NO_GAME) continue;
    graph->games.items[id].negative = negative;
    graph->games.items[negative].negative = id;
    negation->wanted.count--;
  }
  memory_free(graph->cx, negation->wanted.items);
  memory_free(graph->cx, negation->unfilled.items);
  memory_free(graph->cx, negation->options[BLACK].items);
  memory_free(graph->cx, negation->options[WHITE].items);
}

GameId graph_negate(Graph *graph, GameId id) {
  if (context_failed(graph->cx)) return NO_GAME;
  Negation negation = {.graph = graph};
  if (negative_of(&negation, id) == NO_GAME) run_negation(&negation);
  return context_failed(graph->cx) ? NO_GAME : graph->games.items[id].negative;
}

void graph_set_options(Graph *graph, GameId choice, Color player, Options options) {
  store_options(graph, choice, player, options);
  if (context_failed(graph->cx) || graph->games.items[choice].negative == NO_GAME) return;
  Negation negation = {.graph = graph};
  if (LIST_PUSH(graph->cx, negation.unfilled, choice)) run_negation(&negation);
}
