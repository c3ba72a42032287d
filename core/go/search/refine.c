#include "go/search/refine.h"

#include "go/search/cycle.h"

enum { MAX_DEPTH = 160, SCORE_NUDGE = 1237 };

// Each search below returns the winner, or NOBODY if it paused or ran into a cycle.
static Color decide(Atlas *atlas, Spot *spot, Color starter, Question question);

static Color known_winner(const Spot *spot, Color starter, Question question) {
  if (ticks_on_wall(spot->walls[BLACK][starter], question.t) >= question.score) return BLACK;
  if (ticks_on_wall(spot->walls[WHITE][starter], question.t) < question.score) return WHITE;
  return NOBODY;
}

// The least whole score that wins for `player`, as he sees it.
static int winning_score(Color player, Ticks score) {
  return ticks_ceiling(score * color_sign(player) - (player == BLACK));
}

// Most moves are so good or so bad that their stops answer the question.
static Color decide_by_stops(Atlas *atlas, Spot *spot, Color starter, Question question) {
  Color other = opponent(starter);
  Color winner = known_winner(spot, starter, question);
  if (winner != NOBODY) return winner;
  int taxed = winning_score(starter, question.score + question.t * color_sign(starter));
  const Claim claims[] = {stop_claim(starter, starter, taxed),
                          stop_claim(other, starter, winning_score(other, question.score)),
                          stop_claim(starter, other, winning_score(starter, question.score))};
  for (int i = 0; i < 3; i++)
    if (atlas_prove(atlas, spot, claims[i])) return claims[i].prover;
  return NOBODY;
}

static Question after_move(Edge edge, Color mover, Question question) {
  question.score += question.t * color_sign(mover) - (Ticks)edge.score * POINT_TICKS;
  return question;
}

// Does `mover` have a winning move at exactly this temperature?
static Color decide_moves(Atlas *atlas, Spot *spot, Color mover, Question question) {
  Color other = opponent(mover);
  Edges edges = spot->edges[mover];
  Color result = other;
  for (int i = 0; i < edges.count; i++) {
    Edge edge = edges.items[i];
    Color winner = decide(atlas, edge.to, other, after_move(edge, mover, question));
    if (winner == mover) return mover;
    if (context_paused(atlas->cx)) return NOBODY;
    if (winner == NOBODY) result = NOBODY;
  }
  return result;
}

// Nobody has a winning move at any temperature, so the score after passing decides.
static Color decide_at_rest(Atlas *atlas, Spot *spot, Ticks score) {
  for (Color prover = BLACK; prover <= WHITE; prover++) {
    Claim claim = {prover, opponent(prover), winning_score(prover, score), PHASE_LAST, NO_KO};
    bool is_new = claim.score > spot->stops[PHASE_LAST][prover][claim.starter].proved;
    if (is_new && atlas_prove(atlas, spot, claim)) return prover;
  }
  return NOBODY;
}

// As the temperature falls, whoever first has a winning move wins. So the player who has none above
// the other's tries to find one, at the lowest temperature that would do.
static Color challenge(Atlas *atlas, Spot *spot, Color starter, Question question) {
  Ticks wins[2];
  for (Color player = BLACK; player <= WHITE; player++)
    wins[player] =
        ticks_last_win(spot->scaffolds[player][player], player, question.score, question.t);
  for (int i = 0; i < 2; i++) {
    Color player = i == 0 ? starter : opponent(starter);
    Ticks rival = wins[opponent(player)];
    if (wins[player] > rival) continue;
    Ticks bottom = rival == question.t && player == starter ? rival : rival + 1;
    Ticks t = ticks_first_win(spot->scaffolds[opponent(player)][player], player, question.score,
                              bottom, question.t);
    if (t == NEVER) continue;
    Color winner = decide_moves(atlas, spot, player, (Question){t, question.score});
    if (winner != NOBODY || context_paused(atlas->cx)) return winner;
  }
  if (wins[BLACK] != NEVER || wins[WHITE] != NEVER) return NOBODY;
  return decide_at_rest(atlas, spot, question.score);
}

static Color search_unbarred(Atlas *atlas, Spot *spot, Color starter, Question question) {
  atlas_update(atlas, spot);
  for (bool progress = true;;) {
    if (context_paused(atlas->cx)) return NOBODY;
    Color winner = known_winner(spot, starter, question);
    if (winner != NOBODY || !progress) return winner;
    int tightenings = spot->tightenings;
    progress = challenge(atlas, spot, starter, question) != NOBODY;
    atlas_update(atlas, spot);
    // Rounding to ticks can answer a question without tightening anything.
    progress &= spot->tightenings > tightenings;
  }
}

static Color search_barred(Atlas *atlas, Spot *spot, Question question) {
  if (decide_moves(atlas, spot, spot->barred, question) != spot->barred)
    decide(atlas, spot->unbarred, opponent(spot->barred), question);
  atlas_update(atlas, spot);
  return known_winner(spot, spot->barred, question);
}

static Color decide(Atlas *atlas, Spot *spot, Color starter, Question question) {
  Color winner = decide_by_stops(atlas, spot, starter, question);
  if (winner != NOBODY || context_paused(atlas->cx)) return winner;
  Ticks outer = spot->asked_at[starter];
  Question *unanswered = &spot->unanswered[starter];
  bool comes_back = outer != 0 && question.t >= outer;
  spot->closes_cycle |= comes_back;
  if (comes_back || atlas->depth == MAX_DEPTH ||
      (unanswered->t == question.t && unanswered->score == question.score))
    return NOBODY;
  if (!spot->expanded) {
    if (!atlas_expand(atlas, spot)) return NOBODY;
    for (Color mover = BLACK; mover <= WHITE; mover++)
      spot_lead_with(spot, mover, stops_best_move(&atlas->stops, &spot->position, mover));
  }
  spot->asked_at[starter] = question.t;
  atlas->depth++;
  winner = spot->unbarred ? search_barred(atlas, spot, question)
                          : search_unbarred(atlas, spot, starter, question);
  atlas->depth--;
  spot->asked_at[starter] = outer;
  if (winner == NOBODY && !context_paused(atlas->cx)) {
    spot->in_cycle = true;
    if (spot->closes_cycle) cycle_tighten(atlas, spot);
    winner = known_winner(spot, starter, question);
  }
  spot->closes_cycle = false;
  if (winner == NOBODY && !context_paused(atlas->cx)) *unanswered = question;
  return winner;
}

static Question halve_gap(Wall low, Wall high, Ticks t) {
  Ticks from = ticks_on_wall(low, t);
  Ticks gap = ticks_on_wall(high, t) - from;
  return (Question){t, from + gap / 2 + (gap > (Ticks)4 * SCORE_NUDGE ? SCORE_NUDGE : 0)};
}

void refine_walls(Atlas *atlas, Spot *spot) {
  if (!atlas_find_stops(atlas, spot, PHASE_ANY)) return;
  Ticks top = (Ticks)2 * (atlas->layout->size + 1) * POINT_TICKS + NUDGE;
  for (Color starter = BLACK; starter <= WHITE; starter++) {
    if (spot->unbarred && starter != spot->barred) continue;
    const Wall *low = &spot->walls[BLACK][starter];
    const Wall *high = &spot->walls[WHITE][starter];
    for (Ticks t; (t = ticks_gap(*low, *high, top)) != NEVER;)
      if (decide(atlas, spot, starter, halve_gap(*low, *high, t)) == NOBODY) break;
  }
}

void refine_scaffold(Atlas *atlas, Spot *spot, Color mover, Ticks top) {
  const Wall *low = &spot->scaffolds[BLACK][mover];
  const Wall *high = &spot->scaffolds[WHITE][mover];
  if (!atlas_expand(atlas, spot)) return;
  atlas_update(atlas, spot);
  for (bool progress = true; progress;) {
    Ticks t = ticks_gap(*low, *high, top);
    if (t == NEVER || context_paused(atlas->cx)) return;
    // The wall is known by now, so the question is put right beside it.
    Question question = halve_gap(*low, *high, t);
    Ticks sure = ticks_on_wall(spot->scaffolds[mover][mover], t);
    Ticks near =
        ticks_on_wall(spot->walls[mover][mover], t) - (Ticks)SCORE_NUDGE * color_sign(mover);
    if (t < top && (near - sure) * color_sign(mover) > 0 && near > ticks_on_wall(*low, t) &&
        near < ticks_on_wall(*high, t))
      question.score = near;
    int tightenings = spot->tightenings;
    progress = decide_moves(atlas, spot, mover, question) != NOBODY;
    atlas_update(atlas, spot);
    progress &= spot->tightenings > tightenings;
  }
}
