#include "go/search/outline.h"

#include "go/search/refine.h"

// Just above where both walls have become upright. The type depends on the scaffolds there too.
static Ticks above_corners(Wall a, Wall b) {
  return ticks_of(rational_max(wall_last_corner(a), wall_last_corner(b))) + NUDGE;
}

// The best move at `t`. Among equals, the one that holds up best as the temperature rises.
static Edge *best_edge(Atlas *atlas, Spot *spot, Color mover, Ticks t, Ticks top) {
  Edge *best = NULL;
  Ticks best_now = 0;
  Ticks best_later = 0;
  for (int i = 0; i < spot->edges[mover].count; i++) {
    Edge *edge = &spot->edges[mover].items[i];
    Wall offer = atlas_offer(atlas, &atlas->buffers[2], *edge, mover, mover);
    if (edge->kept || offer.count == 0) continue;
    Ticks now = ticks_on_wall(offer, t) * color_sign(mover);
    Ticks later = ticks_on_wall(offer, top) * color_sign(mover);
    if (best && (now < best_now || (now == best_now && later <= best_later))) continue;
    best = edge;
    best_now = now;
    best_later = later;
  }
  return best;
}

// Keeps moves until they, with `covered`, make up `target` as far as `top`.
static void keep_shaping_moves(Atlas *atlas, Spot *spot, Color mover, Wall covered, Wall target,
                               Ticks top) {
  for (int round = 0;; round++) {
    Ticks t = mover == BLACK ? ticks_gap(covered, target, top) : ticks_gap(target, covered, top);
    if (covered.count == 0) t = NUDGE;
    Edge *edge = t == NEVER ? NULL : best_edge(atlas, spot, mover, t, top);
    if (!edge) return;
    Wall offer = atlas_offer(atlas, &atlas->buffers[2], *edge, mover, mover);
    if (context_failed(atlas->cx) ||
        (covered.count > 0 &&
         (ticks_on_wall(offer, t) - ticks_on_wall(covered, t)) * color_sign(mover) <= 0))
      return;
    edge->kept = true;
    covered = wall_best(atlas->cx, &atlas->buffers[round % 2], mover, covered, offer);
  }
}

static void keep_point(Spot *spot, Color mover, int point) {
  for (int i = 0; i < spot->edges[mover].count; i++)
    spot->edges[mover].items[i].kept |= spot->edges[mover].items[i].point == point;
}

// The barred player's other moves join those of the position itself, and so does the retake.
static bool choose_barred(Atlas *atlas, Spot *spot) {
  Color mover = spot->barred;
  Spot *position = spot->unbarred;
  refine_walls(atlas, spot);
  Wall target = spot->walls[mover][mover];
  Wall waiting = position->walls[mover][opponent(mover)];
  Ticks top = above_corners(target, waiting);
  if (!position->settled) refine_scaffold(atlas, spot, mover, top);
  if (context_paused(atlas->cx) || position->settled) return !context_paused(atlas->cx);
  keep_shaping_moves(atlas, spot, mover, waiting, target, top);
  for (int i = 0; i < spot->edges[mover].count; i++)
    if (spot->edges[mover].items[i].kept)
      keep_point(position, mover, spot->edges[mover].items[i].point);
  keep_point(position, mover, spot->ko);
  return true;
}

static bool choose(Atlas *atlas, Spot *spot) {
  if (spot->stage >= STAGE_CHOSEN) return true;
  if (spot->unbarred) return choose(atlas, spot->unbarred) && choose_barred(atlas, spot);
  refine_walls(atlas, spot);
  if (context_paused(atlas->cx)) return false;
  Wall black = spot->walls[BLACK][BLACK];
  Wall white = spot->walls[WHITE][WHITE];
  spot->settled = black.count == 1 && white.count == 1 &&
                  rational_compare(black.pieces[0].intercept, white.pieces[0].intercept) <= 0;
  if (spot->settled) return true;
  Ticks top = above_corners(black, white);
  refine_scaffold(atlas, spot, BLACK, top);
  refine_scaffold(atlas, spot, WHITE, top);
  if (context_paused(atlas->cx)) return false;
  for (Color mover = BLACK; mover <= WHITE; mover++)
    keep_shaping_moves(atlas, spot, mover, (Wall){0}, spot->scaffolds[mover][mover], top);
  spot->stage = STAGE_CHOSEN;
  return true;
}

static bool outline_moves(Atlas *atlas, Spot *spot) {
  for (Color mover = BLACK; mover <= WHITE; mover++) {
    for (int i = 0; i < spot->edges[mover].count; i++) {
      Edge edge = spot->edges[mover].items[i];
      if (edge.kept && !outline_spot(atlas, edge.to)) return false;
    }
  }
  return true;
}

bool outline_spot(Atlas *atlas, Spot *spot) {
  if (spot->stage >= STAGE_OUTLINED || spot->on_path) return true;
  if (!choose(atlas, spot)) return false;
  spot->stage = STAGE_CHOSEN;
  spot->on_path = true;
  // A barred spot may have just added moves to its position, so those are gone through again.
  bool done = (!spot->unbarred || outline_spot(atlas, spot->unbarred)) &&
              outline_moves(atlas, spot_unbarred(spot));
  spot->on_path = false;
  if (done) spot->stage = STAGE_OUTLINED;
  return done;
}
