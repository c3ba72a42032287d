#include "game/forms.h"

// Two trees at the nesting limit make a longest line; the slack is for the frames around it.
enum { MAX_DEPTH = MAX_LINE_MOVES + 8 };

void forms_init(Forms *forms, Graph *graph) {
  *forms = (Forms){.graph = graph, .cx = graph->cx, .up_stars.graph = graph};
}

bool forms_fail_long_line(Context *cx) {
  return context_fail(cx, "limit", "A line of play is longer than the limit of 2,000 moves.");
}

bool forms_enter(Forms *forms) {
  if (context_paused(forms->cx)) return false;
  if (forms->depth >= MAX_DEPTH) return forms_fail_long_line(forms->cx);
  forms->depth++;
  return true;
}

// A difference of ups and a nimber is positive from ↑ on, but for ↑*.
static bool up_star_at_most(UpStar a, UpStar b) {
  int ups = b.ups - a.ups;
  int nimber = a.nimber ^ b.nimber;
  return ups > 1 || (ups == 1 && nimber != 1) || (ups == 0 && nimber == 0);
}

// UNDECIDED where the stops do not tell.
static Verdict at_most_by_stops(const Form *a, const Form *b) {
  if (rational_compare(a->stops[BLACK], b->stops[WHITE]) < 0) return YES;
  for (Color player = BLACK; player <= WHITE; player++)
    if (rational_compare(a->stops[player], b->stops[player]) > 0) return NO;
  if (!a->is_up_star || !b->is_up_star) return UNDECIDED;
  return up_star_at_most(a->value.small, b->value.small) ? YES : NO;
}

// a ≤ b unless Black has a move from a to something ≥ b, or White from b to something ≤ a. Nobody
// needs to move in a number.
static Verdict at_most(Forms *forms, GameId a, GameId b) {
  Verdict verdict = a == b ? YES : at_most_by_stops(form_of(forms, a), form_of(forms, b));
  if (verdict == UNDECIDED) verdict = pair_table_find(&forms->orders, a, b);
  if (verdict != UNDECIDED || !forms_enter(forms)) return verdict;
  Options black = forms->graph->games.items[a].options[BLACK];
  Options white = forms->graph->games.items[b].options[WHITE];
  Verdict refuted = NO;
  for (int i = 0; refuted == NO && i < black.count; i++)
    refuted = at_most(forms, b, black.items[i].game);
  for (int i = 0; refuted == NO && i < white.count; i++)
    refuted = at_most(forms, white.items[i].game, a);
  forms->depth--;
  if (refuted == UNDECIDED) return UNDECIDED;
  forms->cx->nodes += 1 + (black.count + white.count) / 16;
  return pair_table_store(forms->cx, &forms->orders, a, b, refuted == NO ? YES : NO);
}

Verdict forms_at_most(Forms *forms, Color player, GameId a, GameId b) {
  if (a == NO_GAME || b == NO_GAME) return UNDECIDED;
  return player == BLACK ? at_most(forms, a, b) : at_most(forms, b, a);
}
