// Under a tax of t a move, the starter nets no more than from starting in each part of the sum, and
// no less than from starting in one part and letting the opponent start in the rest. Lifting the
// tax gives him between 0 and t more. Two kinds of part have a known value: a single piece, by its
// wall, and all the pieces that the tax has made simple gotes, by their alternating sum.
#include "order/bounds.h"

#include <stdlib.h>

enum { FEW_VALUES = 32 };

static void note(Hottest *hottest, const Piece *piece, Scaled reach) {
  if (reach > hottest->first)
    *hottest = (Hottest){reach, hottest->first, piece};
  else if (reach > hottest->second)
    hottest->second = reach;
}

static int compare_ascending(const void *a, const void *b) {
  return (*(const Scaled *)a > *(const Scaled *)b) - (*(const Scaled *)a < *(const Scaled *)b);
}

// Of the pieces whose wall for `side` reaches above the tax. They must all be plain there.
static Scaled alternating_sum(const Pieces *pieces, const Position *position, Color side,
                              Scaled tax, Scaled *values) {
  int count = 0;
  for (int i = 0; i < position->count; i++) {
    Scaled value = pieces->pieces.items[position->items[i]].sides[side].reach - tax;
    if (value <= 0) continue;
    int at = count++;
    for (; at > 0 && count <= FEW_VALUES && values[at - 1] > value; at--)
      values[at] = values[at - 1];
    values[at] = value;
  }
  if (count > FEW_VALUES) qsort(values, (size_t)count, sizeof *values, compare_ascending);
  Scaled net = 0;
  for (int i = 0; i < count; i++) net = values[i] - net;
  return net;
}

Survey survey_position(const Pieces *pieces, const Position *position, Color player,
                       ScaledList *scratch) {
  Survey survey = {0};
  Color replier = opponent(player);
  Scaled own_plain = 0;
  Scaled opponents_plain = 0;
  for (int i = 0; i < position->count; i++) {
    const Piece *piece = &pieces->pieces.items[position->items[i]];
    note(&survey.own, piece, piece->sides[player].reach);
    note(&survey.opponents, piece, piece->sides[replier].reach);
    own_plain = scaled_max(own_plain, piece->sides[player].plain);
    opponents_plain = scaled_max(opponents_plain, piece->sides[replier].plain);
  }
  if (!survey.own.piece || !LIST_RESERVE(pieces->cx, *scratch, position->count)) return survey;

  const Side *hottest = &survey.own.piece->sides[player];
  bool is_mutual = survey.own.piece == survey.opponents.piece;
  survey.bounds.low =
      scaled_max(side_lead(hottest, is_mutual ? survey.opponents.second : survey.opponents.first),
                 alternating_sum(pieces, position, replier, opponents_plain, scratch->items));
  survey.bounds.high =
      scaled_min(survey.own.second + side_lead(hottest, survey.own.second),
                 own_plain + alternating_sum(pieces, position, player, own_plain, scratch->items));
  return survey;
}
