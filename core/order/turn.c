#include "order/turn.h"

static bool retakes(const Turn *turn, int region, GameId to) {
  return region == turn->ko_region && to == turn->ko_from;
}

bool turn_allows(Graph *graph, const Turn *turn, Move move) {
  bool is_komaster = turn->player == turn->komaster;
  if (is_komaster && turn->owed_region != NO_REGION && move.region != turn->owed_region)
    return false;
  if (move.region == PASS) return true;
  if (move.region < 0 || move.region >= turn->count || turn_is_over(turn)) return false;
  Options options = graph_options(graph, turn->regions[move.region], turn->player);
  if (move.option < 0 || move.option >= options.count) return false;
  GameId to = options.items[move.option].game;
  if (!retakes(turn, move.region, to)) return true;
  return is_komaster && graph_options(graph, to, turn->player).count > 0;
}

Undo turn_play(Graph *graph, Turn *turn, Move move) {
  Undo undo = {*turn, move.region, NO_GAME};
  const Turn *before = &undo.before;
  Color mover = turn->player;
  turn->player = opponent(mover);
  turn->ko_region = NO_REGION;
  turn->ko_from = NO_GAME;
  if (move.region == turn->owed_region) turn->owed_region = NO_REGION;
  turn->passes = move.region < 0 && before->ko_region == NO_REGION ? turn->passes + 1 : 0;
  if (move.region < 0) return undo;

  undo.game = turn->regions[move.region];
  Options options = graph_options(graph, undo.game, mover);
  if (context_failed(graph->cx)) return undo;
  GameId to = options.items[move.option].game;
  turn->regions[move.region] = to;
  if (retakes(before, move.region, to)) turn->owed_region = move.region;
  if (graph_is_ko_move(graph, undo.game, to, mover)) {
    turn->ko_region = move.region;
    turn->ko_from = undo.game;
  }
  return undo;
}

void turn_undo(Turn *turn, Undo undo) {
  *turn = undo.before;
  if (undo.region >= 0) turn->regions[undo.region] = undo.game;
}
