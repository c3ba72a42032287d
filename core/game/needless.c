#include "game/needless.h"

static Verdict at_most(Forms *forms, Color player, GameId a, GameId b) {
  a = canonical_of(forms, a);
  return forms_at_most(forms, player, a, canonical_of(forms, b));
}

bool needless_find(Forms *forms, GameId game, Color mover, int option, Needless *found) {
  Options options = graph_options(forms->graph, game, mover);
  if (context_paused(forms->cx)) return false;
  GameId move = options.items[option].game;
  *found = (Needless){OPTION_NEEDED, 0};
  for (int i = 0; found->kind == OPTION_NEEDED && i < options.count; i++) {
    GameId rival = options.items[i].game;
    Verdict dominated = at_most(forms, mover, move, rival);
    if (dominated == UNDECIDED) return false;
    if (dominated == YES && (i < option || canonical_of(forms, move) != canonical_of(forms, rival)))
      *found = (Needless){OPTION_DOMINATED, i};
  }
  Options replies = graph_options(forms->graph, move, opponent(mover));
  for (int i = 0; found->kind == OPTION_NEEDED && i < replies.count; i++) {
    Verdict reverses = at_most(forms, mover, replies.items[i].game, game);
    if (reverses == UNDECIDED) return false;
    if (reverses == YES) *found = (Needless){OPTION_REVERSIBLE, i};
  }
  forms->cx->nodes += 1 + (options.count + replies.count) / 16;
  return true;
}
