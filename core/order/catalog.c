// A node becomes a piece once its options have. Since only final scores matter, infinitesimals
// vanish on the way, and so do options that are dominated but for an infinitesimal.
#include "order/catalog.h"

#include <stdlib.h>

#include "order/search.h"

enum { NOT_MADE = -1, NODES_PER_PIECE = 10 };
// Making a piece cannot pause, so one with very many options is only simplified this far.
enum { MOST_NODES_PER_PIECE = 20000 };

// An option, as it stands in a piece's key.
typedef struct {
  Scaled gain;
  int64_t bundle;
} Draft;

typedef LIST(Draft) Drafts;

struct Catalog {
  Graph *graph;
  Thermography *thermography;
  Context *cx;
  Scaled scale;
  Pieces pieces;
  Search *search;
  Interner bundles;
  Interner keys;          // of pieces, under their own numbers
  LIST(int32_t) of_games; // each choice's bundle, or NOT_MADE
  GameList waiting;       // choices that wait for those above them
  Drafts drafts[2], key;
  Position position;
  int64_t last_node; // of the allowance of the piece being made
};

static bool may_simplify(const Catalog *catalog) {
  return catalog->cx->nodes < catalog->last_node;
}

static int intern_position(Catalog *catalog) {
  // An empty key needs an address too.
  const void *items = catalog->position.count > 0 ? (void *)catalog->position.items : catalog;
  return interner_add(catalog->cx, &catalog->bundles, items,
                      (size_t)catalog->position.count * sizeof(PieceId));
}

static Bundle bundle_at(const Catalog *catalog, int64_t index) {
  if (index < 0) return (Bundle){0};
  InternedKey key = catalog->bundles.keys.items[index];
  return (Bundle){key.bytes, (int)(key.size / sizeof(PieceId))};
}

static void set_position(Catalog *catalog, Bundle bundle, int sign) {
  catalog->position.count = 0;
  position_add_bundle(&catalog->pieces, &catalog->position, bundle, sign);
}

Catalog *catalog_new(Graph *graph, Thermography *thermography, Scaled scale) {
  Context *cx = graph->cx;
  Catalog *catalog = memory_keep(cx, 1, sizeof *catalog);
  if (!catalog) return NULL;
  *catalog = (Catalog){.graph = graph, .thermography = thermography, .cx = cx, .scale = scale};
  catalog->pieces.cx = cx;
  catalog->search = search_new(&catalog->pieces);
  return catalog->search ? catalog : NULL;
}

void catalog_free(Catalog *catalog) {
  search_free(catalog->search);
}

// Appends the game's pieces to the position, and returns its count. A part that has no pieces yet
// joins the waiting list instead.
static Scaled gather(Catalog *catalog, GameId id) {
  Game game = graph_game(catalog->graph, id);
  Scaled count = scaled_from(game.score, catalog->scale);
  for (int i = 0; i < game.part_count; i++) count += gather(catalog, game.parts[i]);
  if (game.kind != GAME_CHOICE) return count;
  const Thermograph *values = thermograph_known(catalog->thermography, id);
  if (!values) return 0;
  if (values->move_value.num != 0) {
    int bundle = id < catalog->of_games.count ? catalog->of_games.items[id] : NOT_MADE;
    if (bundle == NOT_MADE) (void)LIST_PUSH(catalog->cx, catalog->waiting, id);
    Bundle pieces = bundle_at(catalog, bundle);
    for (int i = 0; i < pieces.count; i++)
      (void)LIST_PUSH(catalog->cx, catalog->position, pieces.items[i]);
  }
  return scaled_from(values->count, catalog->scale);
}

static int compare_drafts(const void *first, const void *second) {
  const Draft *a = first;
  const Draft *b = second;
  if (a->gain != b->gain) return a->gain > b->gain ? -1 : 1;
  return (a->bundle > b->bundle) - (a->bundle < b->bundle);
}

static void sort_drafts(Drafts *drafts) {
  if (drafts->count > 1) qsort(drafts->items, (size_t)drafts->count, sizeof(Draft), compare_drafts);
}

static void draft_options(Catalog *catalog, GameId game, Color player, Scaled count) {
  Drafts *drafts = &catalog->drafts[player];
  Options options = graph_options(catalog->graph, game, player);
  catalog->cx->nodes += options.count;
  drafts->count = 0;
  for (int i = 0; i < options.count; i++) {
    catalog->position.count = 0;
    Scaled gain = (gather(catalog, options.items[i].game) - count) * color_sign(player);
    position_tidy(&catalog->pieces, &catalog->position);
    (void)LIST_PUSH(catalog->cx, *drafts, (Draft){gain, intern_position(catalog)});
  }
  sort_drafts(drafts);
}

static void drop_dominated(Catalog *catalog, Color player) {
  Drafts *drafts = &catalog->drafts[player];
  int kept = 0;
  // Some move always nets 0 or more, so one that loses is never needed.
  for (int i = 0; i < drafts->count && drafts->items[i].gain >= 0; i++) {
    Draft draft = drafts->items[i];
    bool is_dominated = false;
    for (int k = 0; k < kept && !is_dominated && may_simplify(catalog); k++) {
      set_position(catalog, bundle_at(catalog, draft.bundle), -1);
      position_add_bundle(&catalog->pieces, &catalog->position,
                          bundle_at(catalog, drafts->items[k].bundle), 1);
      is_dominated = search_holds_to(catalog->search, &catalog->position, opponent(player),
                                     drafts->items[k].gain - draft.gain);
    }
    if (!is_dominated) drafts->items[kept++] = draft;
  }
  drafts->count = kept;
}

static void negate_drafts(Catalog *catalog) {
  Drafts black = catalog->drafts[BLACK];
  catalog->drafts[BLACK] = catalog->drafts[WHITE];
  catalog->drafts[WHITE] = black;
  for (Color player = BLACK; player <= WHITE; player++) {
    for (int i = 0; i < catalog->drafts[player].count; i++) {
      Draft *draft = &catalog->drafts[player].items[i];
      set_position(catalog, bundle_at(catalog, draft->bundle), -1);
      draft->bundle = intern_position(catalog);
    }
    sort_drafts(&catalog->drafts[player]);
  }
}

static Side side_from_wall(const Catalog *catalog, Wall wall) {
  Slope *slopes = memory_keep(catalog->cx, (size_t)wall.count / 2 + 1, sizeof *slopes);
  Side side = {.slopes = slopes};
  for (int i = 0; slopes && i + 1 < wall.count; i++) {
    if (wall.pieces[i].slope == 0) continue;
    side.reach = scaled_from(wall.pieces[i + 1].start, catalog->scale);
    slopes[side.slope_count++] =
        (Slope){scaled_from(wall.pieces[i].start, catalog->scale), side.reach};
  }
  return side;
}

// Lists the player's drafts as the moves of a new piece. Returns their hottest follow-up.
static Scaled add_moves(Catalog *catalog, PieceId id, Piece *piece, Color player) {
  Pieces *pieces = &catalog->pieces;
  Drafts drafts = catalog->drafts[player];
  Scaled follow_up = 0;
  piece->sides[player].first_move = pieces->moves.count;
  piece->sides[player].move_count = drafts.count;
  for (int i = 0; i < drafts.count; i++) {
    PieceMove move = {drafts.items[i].gain, 0, bundle_at(catalog, drafts.items[i].bundle), id,
                      NO_ANSWER};
    Scaled end = move.gain * color_sign(player) + bundle_residue(pieces, move.leaves, &piece->grid);
    if (player == BLACK && i == 0) piece->residue = end;
    piece->grid = scaled_gcd(piece->grid, end - piece->residue);
    for (int k = 0; k < move.leaves.count; k++) {
      const Piece *left = &pieces->pieces.items[move.leaves.items[k]];
      move.threat = scaled_max(move.threat, left->sides[player].reach);
      follow_up = scaled_max(follow_up, piece_move_value(left));
    }
    (void)LIST_PUSH(catalog->cx, pieces->moves, move);
  }
  return follow_up;
}

// The number of the piece that has the drafts for its moves. It is added if it is new, with the
// walls that `sides` have.
static PieceId intern_drafts(Catalog *catalog, const Side sides[2]) {
  Context *cx = catalog->cx;
  Pieces *pieces = &catalog->pieces;
  catalog->key.count = 0;
  (void)LIST_PUSH(cx, catalog->key, (Draft){catalog->drafts[BLACK].count, 0});
  for (Color player = BLACK; player <= WHITE; player++)
    for (int i = 0; i < catalog->drafts[player].count; i++)
      (void)LIST_PUSH(cx, catalog->key, catalog->drafts[player].items[i]);
  if (context_failed(cx)) return NOT_MADE;
  PieceId id = interner_add(cx, &catalog->keys, catalog->key.items,
                            (size_t)catalog->key.count * sizeof(Draft));
  if (id < pieces->pieces.count) return id;

  Piece piece = {.sides = {sides[BLACK], sides[WHITE]}};
  Scaled follow_up = add_moves(catalog, id, &piece, BLACK);
  follow_up = scaled_max(follow_up, add_moves(catalog, id, &piece, WHITE));
  piece.is_gote = follow_up == 0;
  for (Color player = BLACK; player <= WHITE; player++)
    piece.sides[player].plain = scaled_min(follow_up, sides[player].reach);
  return LIST_PUSH(cx, pieces->pieces, piece) && !context_failed(cx) ? id : NOT_MADE;
}

// Is the piece no better for `player` than what `move` and `answer` leave of it?
static bool is_free_exchange(Catalog *catalog, const PieceMove *move, const PieceMove *answer,
                             Color player) {
  if (answer->gain > move->gain) return false;
  catalog->position.count = 0;
  position_add_move(&catalog->pieces, &catalog->position, move, 1);
  position_add_move(&catalog->pieces, &catalog->position, answer, 1);
  return search_holds_to(catalog->search, &catalog->position, opponent(player),
                         move->gain - answer->gain);
}

static void find_answers(Catalog *catalog, PieceId id) {
  const Piece *pieces = catalog->pieces.pieces.items;
  PieceMove *moves = catalog->pieces.moves.items;
  for (Color player = BLACK; player <= WHITE; player++) {
    Side side = pieces[id].sides[player];
    for (PieceMove *move = moves + side.first_move; side.move_count-- > 0; move++) {
      for (int i = 0; i < move->leaves.count; i++) {
        Side replies = pieces[move->leaves.items[i]].sides[opponent(player)];
        for (int k = replies.first_move; replies.move_count-- > 0 && may_simplify(catalog); k++)
          if (move->answer == NO_ANSWER && is_free_exchange(catalog, move, &moves[k], player))
            move->answer = k;
      }
    }
  }
}

// A new piece is made together with its negative.
static PieceId piece_of_drafts(Catalog *catalog, const Side sides[2]) {
  int known = catalog->pieces.pieces.count;
  PieceId id = intern_drafts(catalog, sides);
  if (id < known) return id;
  negate_drafts(catalog);
  PieceId negative = intern_drafts(catalog, (Side[]){sides[WHITE], sides[BLACK]});
  if (negative == NOT_MADE) return NOT_MADE;
  catalog->pieces.pieces.items[id].negative = negative;
  catalog->pieces.pieces.items[negative].negative = id;
  find_answers(catalog, id);
  if (negative != id) find_answers(catalog, negative);
  return id;
}

// A hane and connection, say, equals the simple gote that has the same walls.
static PieceId as_gote_if_equal(Catalog *catalog, PieceId id) {
  Piece piece = catalog->pieces.pieces.items[id];
  Scaled value = piece.sides[BLACK].reach;
  if (piece.is_gote) return id;
  catalog->position.count = 0;
  for (Color player = BLACK; player <= WHITE; player++) {
    if (piece.sides[player].reach != value || side_lead(&piece.sides[player], 0) != value)
      return id;
    catalog->drafts[player].count = 0;
    (void)LIST_PUSH(catalog->cx, catalog->drafts[player], (Draft){value, intern_position(catalog)});
  }
  PieceId gote = piece_of_drafts(catalog, piece.sides);
  if (gote == NOT_MADE) return id;
  set_position(catalog, (Bundle){(PieceId[]){id, gote}, 2}, 1);
  bool is_equal = search_holds_to(catalog->search, &catalog->position, BLACK, 0) &&
                  search_holds_to(catalog->search, &catalog->position, WHITE, 0);
  return is_equal ? gote : id;
}

// Makes the last waiting choice's piece, unless it turns out to wait for others.
static void make_next(Catalog *catalog) {
  int waiting = catalog->waiting.count;
  GameId game = catalog->waiting.items[waiting - 1];
  while (catalog->of_games.count <= game)
    if (!LIST_PUSH(catalog->cx, catalog->of_games, NOT_MADE)) return;
  if (catalog->of_games.items[game] == NOT_MADE) {
    const Thermograph *values = thermograph_known(catalog->thermography, game);
    for (Color player = BLACK; player <= WHITE; player++)
      draft_options(catalog, game, player, scaled_from(values->count, catalog->scale));
    if (catalog->waiting.count > waiting || context_failed(catalog->cx)) return;
    catalog->last_node = catalog->cx->nodes + MOST_NODES_PER_PIECE;
    Side sides[2];
    for (Color player = BLACK; player <= WHITE; player++) {
      drop_dominated(catalog, player);
      sides[player] = side_from_wall(catalog, values->walls[player]);
    }
    PieceId piece = piece_of_drafts(catalog, sides);
    if (piece == NOT_MADE) return;
    piece = as_gote_if_equal(catalog, piece);
    set_position(catalog, (Bundle){&piece, 1}, 1);
    catalog->of_games.items[game] = intern_position(catalog);
    catalog->cx->nodes += NODES_PER_PIECE;
  }
  catalog->waiting.count--;
}

Probe catalog_probe(Catalog *catalog, GameList games, Color player, Scaled target) {
  Scaled count = 0;
  do {
    while (catalog->waiting.count > 0 && !context_paused(catalog->cx)) {
      if (!has_spare_memory(catalog->cx, catalog->cx->memory.limit / 8))
        return (Probe){SEARCH_UNDECIDED, 0};
      make_next(catalog);
    }
    if (context_paused(catalog->cx)) return (Probe){SEARCH_PAUSED, 0};
    count = catalog->position.count = 0;
    for (int i = 0; i < games.count; i++)
      count += gather(catalog, games.items[i]) * color_sign(player);
  } while (catalog->waiting.count > 0);
  position_tidy(&catalog->pieces, &catalog->position);
  Probe probe = search_probe(catalog->search, &catalog->position, player, target - count);
  probe.bound += count;
  return probe;
}
