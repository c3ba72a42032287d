// The text is whole numbers, each followed by a space: how many nodes there are; for each node the
// denominator and numerator of its score, or 0 for a choice; then for each choice and player, how
// many options there are, and each one's node and point. The first node is the root.
#include "go/regions/packed_game.h"

#include "base/digits.h"
#include "go/search/zone_search.h"

enum { LARGEST_NUMBER = 1 << 24, MAP_POINTS = ZONE_MAP_SIDE * ZONE_MAP_SIDE };

typedef struct {
  Graph *graph;
  Interner nodes;
  LIST(char) text;
} Packer;

static int number_of(Packer *packer, GameId game) {
  return interner_add(packer->graph->cx, &packer->nodes, &game, sizeof game);
}

static GameId node_at(const Packer *packer, int number) {
  return *(const GameId *)packer->nodes.keys.items[number].bytes;
}

static void write_number(Packer *packer, int64_t number) {
  if (!LIST_RESERVE(packer->graph->cx, packer->text, packer->text.count + DIGITS_SIZE + 1)) return;
  packer->text.count += (int)digits_write(packer->text.items + packer->text.count, number);
  packer->text.items[packer->text.count++] = ' ';
}

static void write_options(Packer *packer, GameId game) {
  for (Color player = BLACK; player <= WHITE; player++) {
    Options options = graph_options(packer->graph, game, player);
    write_number(packer, options.count);
    for (int i = 0; i < options.count; i++) {
      write_number(packer, number_of(packer, options.items[i].game));
      write_number(packer, options.items[i].point);
    }
  }
}

const char *game_pack(Context *cx, Graph *graph, GameId game) {
  Packer packer = {.graph = graph};
  if (game == NO_GAME || number_of(&packer, game) == NOT_INTERNED) return NULL;
  for (int i = 0; i < packer.nodes.keys.count; i++)
    for (Color player = BLACK; player <= WHITE; player++) {
      Options options = graph_options(graph, node_at(&packer, i), player);
      for (int k = 0; k < options.count; k++) number_of(&packer, options.items[k].game);
    }
  write_number(&packer, packer.nodes.keys.count);
  for (int i = 0; i < packer.nodes.keys.count; i++) {
    Game node = graph_game(graph, node_at(&packer, i));
    write_number(&packer, node.kind == GAME_SCORE ? node.score.den : 0);
    if (node.kind == GAME_SCORE) write_number(&packer, node.score.num);
  }
  for (int i = 0; i < packer.nodes.keys.count; i++)
    if (graph_game(graph, node_at(&packer, i)).kind != GAME_SCORE)
      write_options(&packer, node_at(&packer, i));
  if (context_failed(graph->cx) || !LIST_PUSH(graph->cx, packer.text, '\0')) return NULL;
  return memory_keep_copy(cx, packer.text.items, (size_t)packer.text.count, 1);
}

// A fault leaves `*text` NULL, and gives `least`.
static int read_number(const char **text, int least, int most) {
  if (!*text) return least;
  const char *at = *text + (**text == '-');
  int number = 0;
  for (; *at >= '0' && *at <= '9' && number < LARGEST_NUMBER; at++)
    number = number * 10 + (*at - '0');
  if (**text == '-') number = -number;
  *text = *at == ' ' && number >= least && number <= most ? at + 1 : NULL;
  return *text ? number : least;
}

static GameId read_node(Graph *graph, const char **text) {
  int den = read_number(text, 0, LARGEST_NUMBER);
  if (den == 0) return graph_open_choice(graph);
  int num = read_number(text, -LARGEST_NUMBER, LARGEST_NUMBER);
  return graph_score(graph, rational_make(graph->cx, num, den));
}

static void read_options(Graph *graph, const char **text, GameList nodes, GameId choice) {
  for (Color player = BLACK; player <= WHITE; player++) {
    Option options[MAP_POINTS];
    int count = read_number(text, 0, MAP_POINTS);
    for (int i = 0; i < count; i++) {
      options[i].game = nodes.items[read_number(text, 0, nodes.count - 1)];
      options[i].point = read_number(text, NO_POINT, MAP_POINTS - 1);
    }
    graph_set_options(graph, choice, player, (Options){options, count});
  }
}

GameId game_unpack(Graph *graph, const char *text) {
  Context *cx = graph->cx;
  GameList nodes = {0};
  for (int left = read_number(&text, 1, LARGEST_NUMBER); left > 0 && text; left--)
    if (!LIST_PUSH(cx, nodes, read_node(graph, &text))) break;
  for (int i = 0; i < nodes.count && text && !context_failed(cx); i++)
    if (graph_game(graph, nodes.items[i]).kind == GAME_CHOICE)
      read_options(graph, &text, nodes, nodes.items[i]);
  GameId root = text && nodes.count > 0 && !context_failed(cx) ? nodes.items[0] : NO_GAME;
  memory_free(cx, nodes.items);
  return root;
}
