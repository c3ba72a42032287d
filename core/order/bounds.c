// Under a tax of t a move, the starter nets no more than from starting in every piece, and no less
// than from starting in one and letting the opponent start in the rest. Lifting the tax gives him
// between 0 and t more. Both bounds are tightest where just one wall is still off its count.
#include "order/bounds.h"

#include <stdlib.h>

static void note(Hottest *hottest, const Piece *piece, Scaled reach) {
  if (reach > hottest->first)
    *hottest = (Hottest){reach, hottest->first, piece};
  else if (reach > hottest->second)
    hottest->second = reach;
}

static int compare_ascending(const void *a, const void *b) {
  return (*(const Scaled *)a > *(const Scaled *)b) - (*(const Scaled *)a < *(const Scaled *)b);
}

// Simple gotes are taken in turn, largest first.
static Scaled alternating_sum(const Pieces *pieces, const Position *position, ScaledList *values) {
  if (!LIST_RESERVE(pieces->cx, *values, position->count)) return 0;
  for (int i = 0; i < position->count; i++)
    values->items[i] = pieces->pieces.items[position->items[i]].sides[BLACK].reach;
  if (position->count > 1)
    qsort(values->items, (size_t)position->count, sizeof(Scaled), compare_ascending);
  Scaled net = 0;
  for (int i = 0; i < position->count; i++) net = values->items[i] - net;
  return net;
}

Survey survey_position(const Pieces *pieces, const Position *position, Color player,
                       ScaledList *scratch) {
  Survey survey = {.only_gotes = true};
  for (int i = 0; i < position->count; i++) {
    const Piece *piece = &pieces->pieces.items[position->items[i]];
    note(&survey.own, piece, piece->sides[player].reach);
    note(&survey.opponents, piece, piece->sides[opponent(player)].reach);
    survey.only_gotes &= piece->is_gote;
  }
  if (survey.only_gotes) {
    survey.bounds.low = survey.bounds.high = alternating_sum(pieces, position, scratch);
  } else if (survey.own.piece) {
    const Side *side = &survey.own.piece->sides[player];
    bool is_mutual = survey.own.piece == survey.opponents.piece;
    survey.bounds.low =
        side_lead(side, is_mutual ? survey.opponents.second : survey.opponents.first);
    survey.bounds.high = survey.own.second + side_lead(side, survey.own.second);
  }
  return survey;
}
