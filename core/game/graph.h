// The game graph that typed trees and searched boards share.
//
// A node is a score, a choice between each player's options, or a sum of other nodes. Equal scores
// and equal sums are one node. Choices may form cycles: two nodes that lead to each other are a ko.
// Every function that gives a node gives NO_GAME once the context has failed, and accepts it too.
#ifndef YOSE_GAME_GRAPH_H
#define YOSE_GAME_GRAPH_H

#include "base/color.h"
#include "base/interner.h"
#include "number/rational.h"

typedef int32_t GameId;
enum { NO_GAME = -1, NO_POINT = -1 };

// The most parts in a sum. Names that double at each step reach any size in a few lines.
enum { MAX_REGIONS = 20000 };

typedef struct {
  GameId game;
  int32_t point; // where the move is played on a board, else NO_POINT
} Option;

// The items stay in place as long as the context lasts.
typedef struct {
  const Option *items;
  int count;
} Options;

typedef LIST(Option) OptionList;
typedef LIST(GameId) GameList;

typedef enum { GAME_SCORE, GAME_CHOICE, GAME_SUM } GameKind;

typedef struct {
  GameKind kind;
  Rational score;      // a score's value, or the number that a sum adds to its parts
  const GameId *parts; // a sum's choices, in ascending order
  int part_count;
  bool is_open;     // made by graph_open_choice
  bool has_options; // a sum's options are made when first asked for
  Options options[2];
  GameId negative; // NO_GAME until asked for
} Game;

typedef struct {
  Context *cx;
  LIST(Game) games;
  Interner shared; // scores, sums and shared choices, by content
  GameList shared_games;
  LIST(int32_t) key; // scratch
} Graph;

void graph_init(Graph *graph, Context *cx);

// A copy, because adding nodes moves them.
static inline Game graph_game(const Graph *graph, GameId id) {
  return graph->games.items[id];
}

// Work that would go on adding nodes stops at this point, so that what it has found is not lost.
static inline bool graph_is_crowded(const Graph *graph) {
  return memory_left(graph->cx) < graph->cx->memory.limit / 2;
}

typedef struct {
  const GameId *items;
  int count;
} GameParts;

// The choices that a node adds to its `score`: none for a score, and for a choice the id given.
static inline GameParts graph_parts(const Graph *graph, const GameId *id) {
  const Game *game = &graph->games.items[*id];
  return game->kind == GAME_CHOICE ? (GameParts){id, 1}
                                   : (GameParts){game->parts, game->part_count};
}

GameId graph_score(Graph *graph, Rational score);

// A choice that is one node with every other of the same options, in the same order.
GameId graph_choice(Graph *graph, Options black, Options white);

// The shared choice with one option for each player.
GameId graph_pair(Graph *graph, GameId black, GameId white);

// A choice of its own, whose options are given later, so that they can lead back to it. It may be
// negated before then: its negative follows.
GameId graph_open_choice(Graph *graph);
void graph_set_options(Graph *graph, GameId choice, Color player, Options options);

// Flattens inner sums and gathers the scores. What is left may be a score or a single choice.
GameId graph_sum(Graph *graph, const GameId *terms, int count);
GameId graph_add(Graph *graph, GameId a, GameId b);
void graph_fail_regions(Graph *graph);

// The game with the colours swapped.
GameId graph_negate(Graph *graph, GameId id);

// A score has none. A sum has a move in each of its distinct parts. Options that have been given
// once are given again even after a failure, so an index into them stays good.
Options graph_options(Graph *graph, GameId id, Color player);

// Can the opponent go straight back from `to`, after `mover` has come there from `from`?
bool graph_is_ko_move(Graph *graph, GameId from, GameId to, Color mover);

#endif
