#include "order/stand_in.h"

static GameId made_for(const StandIns *stand_ins, GameId game) {
  return game < stand_ins->known_games ? stand_ins->by_game[game] : NO_GAME;
}

static GameId simple_gote_like(const StandIns *stand_ins, const Thermograph *values) {
  Context *cx = stand_ins->graph->cx;
  Rational value = rational_subtract(cx, values->move_value, stand_ins->tax);
  Option black = {graph_score(stand_ins->graph, rational_add(cx, values->count, value)), NO_POINT};
  Option white = {graph_score(stand_ins->graph, rational_subtract(cx, values->count, value)),
                  NO_POINT};
  return graph_choice(stand_ins->graph, (Options){&black, 1}, (Options){&white, 1});
}

// Returns false if a move leads back to a game that has no stand-in yet.
static bool tax_options(const StandIns *stand_ins, GameId game, Color player, OptionList *taxed) {
  Graph *graph = stand_ins->graph;
  Options options = graph_options(graph, game, player);
  GameId tax = graph_score(graph, rational_signed(stand_ins->tax, -color_sign(player)));
  for (int i = 0; i < options.count; i++) {
    GameId to = options.items[i].game;
    if (graph_is_ko_move(graph, game, to, player)) continue;
    if (made_for(stand_ins, to) == NO_GAME) return false;
    Option option = {graph_add(graph, made_for(stand_ins, to), tax), NO_POINT};
    (void)LIST_PUSH(graph->cx, *taxed, option);
  }
  return taxed->count > 0;
}

static GameId make(const StandIns *stand_ins, GameId id) {
  Graph *graph = stand_ins->graph;
  const Thermograph *values = thermograph_known(stand_ins->thermography, id);
  if (!values) return NO_GAME;
  if (!values->has_cycle && stand_ins->tax.num == 0) return id;
  if (rational_compare(values->move_value, stand_ins->tax) <= 0)
    return graph_score(graph, values->count);
  GameId made = NO_GAME;
  if (graph_game(graph, id).kind == GAME_SUM && !values->has_cycle) {
    GameList terms = {0};
    stand_ins_append(stand_ins, id, &terms);
    made = graph_sum(graph, terms.items, terms.count);
    memory_free(graph->cx, terms.items);
    return made;
  }
  OptionList black = {0};
  OptionList white = {0};
  if (values->type != TYPE_KO && tax_options(stand_ins, id, BLACK, &black) &&
      tax_options(stand_ins, id, WHITE, &white))
    made = graph_choice(graph, (Options){black.items, black.count},
                        (Options){white.items, white.count});
  else
    made = simple_gote_like(stand_ins, values);
  memory_free(graph->cx, black.items);
  memory_free(graph->cx, white.items);
  return made;
}

bool stand_ins_advance(StandIns *stand_ins) {
  Context *cx = stand_ins->graph->cx;
  if (!stand_ins->by_game) {
    stand_ins->known_games = stand_ins->graph->games.count;
    stand_ins->by_game = memory_alloc(cx, (size_t)stand_ins->known_games, sizeof(GameId));
    if (!stand_ins->by_game) return false;
    for (int i = 0; i < stand_ins->known_games; i++) stand_ins->by_game[i] = NO_GAME;
  }
  while (stand_ins->made.count < stand_ins->games.count) {
    GameId game = stand_ins->games.items[stand_ins->made.count];
    if (stand_ins->by_game[game] == NO_GAME) stand_ins->by_game[game] = make(stand_ins, game);
    GameId made = stand_ins->by_game[game];
    if (context_paused(cx) || !thermograph_of(stand_ins->thermography, made)) return false;
    cx->nodes++;
    if (!LIST_PUSH(cx, stand_ins->made, made)) return false;
  }
  return true;
}

void stand_ins_append(const StandIns *stand_ins, GameId game, GameList *terms) {
  Graph *graph = stand_ins->graph;
  if (made_for(stand_ins, game) != NO_GAME) {
    (void)LIST_PUSH(graph->cx, *terms, made_for(stand_ins, game));
    return;
  }
  Game sum = graph_game(graph, game);
  (void)LIST_PUSH(graph->cx, *terms, graph_score(graph, sum.score));
  for (int i = 0; i < sum.part_count; i++) stand_ins_append(stand_ins, sum.parts[i], terms);
}
