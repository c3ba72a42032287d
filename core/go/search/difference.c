#include "go/search/difference.h"

enum { MAX_DEPTH = 200 };

static int proved_stop(const Spot *spot, Color prover, Color starter) {
  return spot->stops[PHASE_ANY][prover][starter].proved;
}

// After the move, can `prover` show that the mover has at least, or at most, `score`?
static bool prove_after(Atlas *atlas, Edge edge, Color mover, Claim claim) {
  claim.score -= edge.score * color_sign(mover);
  claim.score *= claim.prover == mover ? 1 : -1;
  return atlas_prove(atlas, spot_unbarred(edge.to), claim);
}

// One move secures the mover's stop. Another is harmless if it gives no more even unanswered, or if
// once answered it leaves him no more than letting the opponent start would.
bool difference_sift_moves(Atlas *atlas, Spot *spot, Color mover) {
  if (spot->sifted[mover]) return true;
  if (!atlas_find_stops(atlas, spot, PHASE_ANY) || !atlas_expand(atlas, spot)) return false;
  Color other = opponent(mover);
  int first = proved_stop(spot, mover, mover);
  int second = proved_stop(spot, mover, other);
  Edges edges = spot->edges[mover];
  int best = 0;
  for (; best < edges.count; best++) {
    Edge edge = edges.items[best];
    if (!edge.to->unbarred && prove_after(atlas, edge, mover, stop_claim(mover, other, first)))
      break;
  }
  for (int i = 0; i < edges.count; i++) {
    Edge *edge = &edges.items[i];
    edge->harmless =
        i != best &&
        (prove_after(atlas, *edge, mover, stop_claim(other, other, second)) ||
         (best < edges.count && prove_after(atlas, *edge, mover, stop_claim(other, mover, first))));
  }
  spot->sifted[mover] = !context_paused(atlas->cx);
  return spot->sifted[mover];
}

// The game `board` - `graph`: the first with all its moves, the second with those that were kept.
typedef struct {
  Spot *board;
  const Spot *graph;
  Color prover, mover;
} Difference;

static bool secures(Atlas *atlas, Difference game, int need);

// Returns true as soon as a move comes out the mover's way.
static bool wins_in_graph(Atlas *atlas, Difference game, int need) {
  Edges edges = game.graph->edges[opponent(game.mover)];
  for (int i = 0; i < edges.count && !game.graph->settled; i++) {
    Edge edge = edges.items[i];
    Difference next = {game.board, edge.to, game.prover, opponent(game.mover)};
    if (edge.kept && secures(atlas, next, need + edge.score * color_sign(game.prover)) ==
                         (game.mover == game.prover))
      return true;
  }
  return false;
}

static bool wins_on_board(Atlas *atlas, Difference game, int need) {
  bool proving = game.mover == game.prover;
  if (!difference_sift_moves(atlas, game.board, game.mover)) return !proving;
  Edges edges = game.board->edges[game.mover];
  for (int i = 0; i < edges.count; i++) {
    Edge edge = edges.items[i];
    if (edge.harmless || (proving && edge.to->unbarred)) continue;
    Difference next = {spot_unbarred(edge.to), game.graph, game.prover, opponent(game.mover)};
    if (secures(atlas, next, need - edge.score * color_sign(game.prover)) == proving) return true;
  }
  return false;
}

static bool search_moves(Atlas *atlas, Difference game, int need) {
  bool mover_wins = wins_in_graph(atlas, game, need) || wins_on_board(atlas, game, need);
  if (game.mover == game.prover) return mover_wins;
  if (mover_wins || spot_has_exact_stops(game.board)) return !mover_wins;
  // With a ko ahead, passing may be the opponent's best.
  game.mover = game.prover;
  return secures(atlas, game, need);
}

static int kept_count(const Spot *spot) {
  int count = 0;
  for (Color mover = BLACK; mover <= WHITE; mover++)
    for (int i = 0; i < spot->edges[mover].count; i++) count += spot->edges[mover].items[i].kept;
  return count;
}

// What the stops of the two parts say: the prover can answer in each, and so can the opponent.
static Extent first_extent(Difference game) {
  Color prover = game.prover;
  Color other = opponent(prover);
  int first = proved_stop(game.board, prover, prover);
  int second = proved_stop(game.board, prover, other);
  int graph_first = proved_stop(game.graph, other, other);
  int graph_second = proved_stop(game.graph, other, prover);
  int one_way = first + graph_second;
  int other_way = second + graph_first;
  if (game.mover == prover)
    return (Extent){(int16_t)(one_way > other_way ? one_way : other_way),
                    (int16_t)(first + graph_first + 1)};
  return (Extent){(int16_t)(second + graph_second),
                  (int16_t)((one_way < other_way ? one_way : other_way) + 1)};
}

static bool secures(Atlas *atlas, Difference game, int need) {
  if (game.board == game.graph && game.graph->stage == STAGE_WIDENED) return need <= 0;
  if (atlas->depth == MAX_DEPTH || context_paused(atlas->cx) ||
      !atlas_find_stops(atlas, game.board, PHASE_ANY))
    return false;
  Extent extent = first_extent(game);
  if (need <= extent.proved || need >= extent.unproved) return need <= extent.proved;
  int32_t key[] = {game.board->id, game.graph->id, kept_count(game.graph),
                   (int32_t)(2 * game.prover + game.mover)};
  int index = interner_add(atlas->cx, &atlas->difference_index, key, sizeof key);
  if (index == atlas->differences.count) (void)LIST_PUSH(atlas->cx, atlas->differences, extent);
  if (context_failed(atlas->cx)) return false;
  extent = atlas->differences.items[index];
  if (need <= extent.proved || need >= extent.unproved) return need <= extent.proved;
  atlas->depth++;
  bool proved = search_moves(atlas, game, need);
  atlas->depth--;
  if (context_paused(atlas->cx)) return false;
  atlas->cx->nodes += 2;
  Extent *known = &atlas->differences.items[index];
  *(proved ? &known->proved : &known->unproved) = (int16_t)need;
  return proved;
}

bool difference_is_needless(Atlas *atlas, Spot *spot, Color mover, Edge edge) {
  Difference game = {spot_unbarred(edge.to), spot, opponent(mover), opponent(mover)};
  return secures(atlas, game, edge.score * color_sign(mover));
}
