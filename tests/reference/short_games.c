#include "reference/short_games.h"

static GameId choice_of(Graph *graph, const OptionList sides[2]) {
  return graph_choice(graph, (Options){sides[BLACK].items, sides[BLACK].count},
                      (Options){sides[WHITE].items, sides[WHITE].count});
}

static void add_option(Graph *graph, OptionList *side, GameId game) {
  (void)LIST_PUSH(graph->cx, *side, (Option){game, NO_POINT});
}

static GameId add(ShortGames *games, GameId a, GameId b) {
  Graph *graph = games->graph;
  GameId sum = pair_table_find(&games->sums, a, b);
  if (sum != NOT_STORED) return sum;
  OptionList sides[2] = {0};
  for (Color player = BLACK; player <= WHITE; player++) {
    Options first = graph_options(graph, a, player);
    Options second = graph_options(graph, b, player);
    for (int i = 0; i < first.count; i++)
      add_option(graph, &sides[player], add(games, first.items[i].game, b));
    for (int i = 0; i < second.count; i++)
      add_option(graph, &sides[player], add(games, a, second.items[i].game));
  }
  return pair_table_store(graph->cx, &games->sums, a, b, choice_of(graph, sides));
}

static GameId expand_number(Graph *graph, Rational number) {
  OptionList sides[2] = {0};
  for (Color player = BLACK; player <= WHITE; player++) {
    if (number.den == 1 && number.num * color_sign(player) <= 0) continue;
    Rational next = rational_make(graph->cx, number.num - color_sign(player), number.den);
    add_option(graph, &sides[player], expand_number(graph, next));
  }
  return choice_of(graph, sides);
}

// The same game, made of choices only.
static GameId expand(ShortGames *games, GameId id) {
  Graph *graph = games->graph;
  GameId expanded = pair_table_find(&games->expansions, id, 0);
  if (expanded != NOT_STORED) return expanded;
  Game game = graph_game(graph, id);
  if (game.kind == GAME_CHOICE) {
    OptionList sides[2] = {0};
    for (Color player = BLACK; player <= WHITE; player++)
      for (int i = 0; i < game.options[player].count; i++)
        add_option(graph, &sides[player], expand(games, game.options[player].items[i].game));
    expanded = choice_of(graph, sides);
  } else {
    expanded = expand_number(graph, game.score);
    for (int i = 0; i < game.part_count; i++)
      expanded = add(games, expanded, expand(games, game.parts[i]));
  }
  return pair_table_store(graph->cx, &games->expansions, id, 0, expanded);
}

static bool at_most(ShortGames *games, GameId a, GameId b) {
  int known = pair_table_find(&games->orders, a, b);
  if (known != NOT_STORED) return known;
  Options black = graph_options(games->graph, a, BLACK);
  Options white = graph_options(games->graph, b, WHITE);
  bool holds = true;
  for (int i = 0; holds && i < black.count; i++) holds = !at_most(games, b, black.items[i].game);
  for (int i = 0; holds && i < white.count; i++) holds = !at_most(games, white.items[i].game, a);
  return pair_table_store(games->graph->cx, &games->orders, a, b, holds);
}

bool short_games_at_most(ShortGames *games, GameId a, GameId b) {
  a = expand(games, a);
  return at_most(games, a, expand(games, b));
}

GameId short_games_random(Graph *graph, Random *random, int depth, bool all_small) {
  if (depth == 0 || random_below(random, 5) == 0)
    return graph_score(graph,
                       rational_make(graph->cx, all_small ? 0 : random_below(random, 13) - 6, 2));
  OptionList sides[2] = {0};
  for (Color player = BLACK; player <= WHITE; player++) {
    int count = all_small || random_below(random, 12) > 0 ? 1 + random_below(random, 5) / 2 : 0;
    for (int i = 0; i < count; i++) {
      GameId option = short_games_random(graph, random, depth - 1, all_small);
      // A push towards the mover's side keeps most of these games from being numbers.
      int push = all_small ? 0 : color_sign(player) * random_below(random, 2);
      add_option(graph, &sides[player],
                 graph_add(graph, option, graph_score(graph, rational_whole(push))));
    }
  }
  return choice_of(graph, sides);
}
