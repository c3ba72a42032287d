#include "report/listing.h"

#include "report/values.h"

enum { MAX_NODES_BELOW_ROOTS = 2000, MAX_MOVES = 20000 };

static int listing_index(const Listing *listing, GameId game) {
  return interner_find(&listing->indexes, &game, sizeof game);
}

void listing_add_root(Listing *listing, GameId root) {
  Context *cx = listing->graph->cx;
  if (context_failed(cx)) return;
  if (interner_add(cx, &listing->indexes, &root, sizeof root) == listing->nodes.count)
    (void)LIST_PUSH(cx, listing->nodes, (ListedNode){root, false});
}

// No fewer than the node has moves and parts, found without unfolding a sum.
static int64_t branch_count(const Graph *graph, Game game) {
  if (game.part_count > MAX_UNFOLDED_PARTS) return INT32_MAX;
  if (game.kind != GAME_SUM) return game.options[BLACK].count + game.options[WHITE].count;
  int64_t count = game.part_count;
  for (int i = 0; i < game.part_count; i++)
    count += branch_count(graph, graph_game(graph, game.parts[i]));
  return count;
}

void listing_expand(Listing *listing) {
  Graph *graph = listing->graph;
  int node_limit = listing->nodes.count + MAX_NODES_BELOW_ROOTS;
  int64_t moves_left = MAX_MOVES;
  for (int index = 0; index < listing->nodes.count; index++) {
    GameId id = listing->nodes.items[index].game;
    Game game = graph_game(graph, id);
    int64_t branches = branch_count(graph, game);
    if (branches > moves_left || branches > node_limit - listing->nodes.count) continue;
    moves_left -= branches;
    listing->nodes.items[index].has_moves = true;
    for (int i = 0; i < game.part_count; i++) listing_add_root(listing, game.parts[i]);
    for (Color player = BLACK; player <= WHITE; player++) {
      Options options = graph_options(graph, id, player);
      for (int i = 0; i < options.count; i++) listing_add_root(listing, options.items[i].game);
    }
  }
}

bool listing_advance(Listing *listing) {
  for (; listing->valued < listing->nodes.count; listing->valued++)
    if (!thermograph_of(listing->thermography, listing->nodes.items[listing->valued].game))
      return false;
  return true;
}

void listing_report_index(const Listing *listing, Json *json, const char *key, GameId game) {
  int index = listing_index(listing, game);
  if (index != NOT_LISTED) json_integer(json, key, index);
}

// Of the options that reach the mover's stop, the one that is best at the move value. -1 if nobody
// wants to move.
static int best_option(const Listing *listing, GameId id, Color mover) {
  Context *cx = listing->graph->cx;
  const Thermograph *values = values_of(listing->thermography, id);
  if (!values || values->is_number) return -1;
  int best = -1;
  Rational best_offer = rational_whole(0);
  for (int i = 0; i < graph_options(listing->graph, id, mover).count; i++) {
    Wall offer = thermograph_option_scaffold(listing->thermography, id, mover, i);
    if (offer.count == 0 || !rational_equal(offer.pieces[0].intercept, values->stops[mover]))
      continue;
    Rational hot_offer = rational_signed(wall_at(cx, offer, values->move_value), color_sign(mover));
    if (best >= 0 && rational_compare(hot_offer, best_offer) <= 0) continue;
    best = i;
    best_offer = hot_offer;
  }
  return best;
}

// Asking about cycles first spares unfolding the sums beyond the listing.
static bool is_ko_move(const Listing *listing, GameId from, GameId to, Color mover) {
  const Thermograph *known = thermograph_known(listing->thermography, from);
  return known && known->has_cycle && graph_is_ko_move(listing->graph, from, to, mover);
}

static void report_moves(const Listing *listing, ListedNode node, Color mover, Json *json) {
  Options options = node.has_moves ? graph_options(listing->graph, node.game, mover) : (Options){0};
  const Thermograph *before = values_of(listing->thermography, node.game);
  int best = node.has_moves ? best_option(listing, node.game, mover) : -1;
  json_array(json, color_name(mover));
  for (int i = 0; i < options.count; i++) {
    GameId to = options.items[i].game;
    const Thermograph *after = values_of(listing->thermography, to);
    json_object(json, NULL);
    listing_report_index(listing, json, "to", to);
    if (before && after) {
      Rational change = rational_subtract(json->cx, after->count, before->count);
      json_rational(json, "gain", rational_signed(change, color_sign(mover)));
    } else {
      json_null(json, "gain");
    }
    if (is_ko_move(listing, node.game, to, mover)) json_bool(json, "ko", true);
    if (i == best) json_bool(json, "best", true);
    if (listing->annotate) listing->annotate(listing->owner, node.game, mover, i, json);
    json_end_object(json);
  }
  json_end_array(json);
}

static void report_node(const Listing *listing, ListedNode node, Json *json) {
  static const char *const KINDS[] = {"score", "choice", "sum"};
  Game game = graph_game(listing->graph, node.game);
  const Thermograph *values = values_of(listing->thermography, node.game);
  json_object(json, NULL);
  json_string(json, "kind", KINDS[game.kind]);
  values_report(json, values);
  for (Color player = BLACK; player <= WHITE; player++) report_moves(listing, node, player, json);
  if (game.kind == GAME_SUM && node.has_moves) {
    json_array(json, "parts");
    for (int i = 0; i < game.part_count; i++)
      listing_report_index(listing, json, NULL, game.parts[i]);
    json_end_array(json);
    json_rational(json, "added", game.score);
  }
  if (values && game.kind != GAME_SCORE) {
    values_report_walls(json, "walls", values->walls);
    values_report_walls(json, "scaffolds", values->scaffolds);
  }
  if (!node.has_moves) json_bool(json, "cut", true);
  json_end_object(json);
}

void listing_report(const Listing *listing, Json *json) {
  bool is_cut = false;
  json_array(json, "graph");
  for (int i = 0; i < listing->nodes.count; i++) {
    report_node(listing, listing->nodes.items[i], json);
    is_cut |= !listing->nodes.items[i].has_moves;
  }
  json_end_array(json);
  if (is_cut) json_bool(json, "graphCut", true);
}
