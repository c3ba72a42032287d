#include "go/search/widen.h"

#include "go/search/difference.h"
#include "go/search/outline.h"

static bool leads_to_ko(Edge edge) {
  return edge.to->unbarred || edge.to->on_path || edge.to->has_ko;
}

static bool widen_kept(Atlas *atlas, Spot *spot) {
  for (Color mover = BLACK; mover <= WHITE; mover++) {
    for (int i = 0; i < spot->edges[mover].count; i++) {
      Edge edge = spot->edges[mover].items[i];
      if (!edge.kept) continue;
      if (!widen_spot(atlas, spot_unbarred(edge.to))) return false;
      spot->has_ko |= leads_to_ko(edge);
      spot->complete &= edge.to->complete;
    }
  }
  return true;
}

// Returns true if it has kept another move, after which the rest have to be tried again.
static bool keep_one_more(Atlas *atlas, Spot *spot, Color mover) {
  if (!difference_sift_moves(atlas, spot, mover)) return false;
  for (int i = 0; i < spot->edges[mover].count; i++) {
    Edge *edge = &spot->edges[mover].items[i];
    if (edge->kept || edge->harmless || difference_is_needless(atlas, spot, mover, *edge)) continue;
    if (context_paused(atlas->cx)) return false;
    bool is_plain = !leads_to_ko(*edge) && spot_has_exact_stops(edge->to);
    if (is_plain && !widen_spot(atlas, edge->to)) return false;
    edge->kept = is_plain && !leads_to_ko(*edge);
    spot->complete &= edge->kept && edge->to->complete;
    if (edge->kept) return true;
  }
  return false;
}

bool widen_spot(Atlas *atlas, Spot *spot) {
  if (spot->stage == STAGE_WIDENED || spot->on_path) return true;
  if (!outline_spot(atlas, spot)) return false;
  spot->has_ko = !spot_has_exact_stops(spot);
  spot->complete = true;
  spot->on_path = true;
  bool goes_on = widen_kept(atlas, spot) && !spot->has_ko && !spot->settled;
  while (goes_on) goes_on = keep_one_more(atlas, spot, BLACK) || keep_one_more(atlas, spot, WHITE);
  spot->on_path = false;
  spot->complete &= !spot->has_ko && !context_paused(atlas->cx);
  if (context_paused(atlas->cx)) return false;
  spot->stage = STAGE_WIDENED;
  return true;
}
