// Under a tax of t a move, the starter nets no more than from starting in each part of the sum, and
// no less than from starting in one part and letting the opponent start in the rest. Lifting the
// tax gives him between 0 and t more. Two kinds of part have a known value: a single piece, by its
// wall, and all the pieces that the tax has made simple gotes, by their alternating sum.
#include "order/bounds.h"

#include <stdlib.h>

enum { FEW_VALUES = 32 };

// Without branches, which the processor could not predict.
static inline void note(Hottest *hottest, const Piece *piece, Scaled reach) {
  hottest->piece = reach > hottest->first ? piece : hottest->piece;
  hottest->second = scaled_max(hottest->second, scaled_min(hottest->first, reach));
  hottest->first = scaled_max(hottest->first, reach);
}

static int compare_ascending(const void *a, const void *b) {
  return (*(const Scaled *)a > *(const Scaled *)b) - (*(const Scaled *)a < *(const Scaled *)b);
}

// Of the pieces whose wall for `side` reaches above the tax. They must all be plain there.
static Scaled alternating_sum(const Pieces *pieces, const Position *position, Color side,
                              Scaled tax, Scaled *values) {
  int count = 0;
  for (int i = 0; i < position->count; i++) {
    values[count] = pieces->pieces.items[position->items[i]].sides[side].reach - tax;
    count += values[count] > 0;
  }
  if (count > FEW_VALUES) qsort(values, (size_t)count, sizeof *values, compare_ascending);
  for (int i = 1; i < count; i++) {
    Scaled value = values[i];
    int at = i;
    for (; at > 0 && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
  Scaled net = 0;
  for (int i = 0; i < count; i++) net = values[i] - net;
  return net;
}

Survey survey_position(const Pieces *pieces, const Position *position, Color player, Scaled target,
                       ScaledList *scratch) {
  Color replier = opponent(player);
  Hottest own = {0};
  Hottest opponents = {0};
  Scaled own_plain = 0;
  Scaled opponents_plain = 0;
  for (int i = 0; i < position->count; i++) {
    const Piece *piece = &pieces->pieces.items[position->items[i]];
    note(&own, piece, piece->sides[player].reach);
    note(&opponents, piece, piece->sides[replier].reach);
    own_plain = scaled_max(own_plain, piece->sides[player].plain);
    opponents_plain = scaled_max(opponents_plain, piece->sides[replier].plain);
  }
  if (!own.piece || !LIST_RESERVE(pieces->cx, *scratch, position->count))
    return (Survey){own, opponents, {0, 0}};

  const Side *hottest = &own.piece->sides[player];
  Bounds bounds = {
      side_lead(hottest, own.piece == opponents.piece ? opponents.second : opponents.first),
      own.second + side_lead(hottest, own.second)};
  if (opponents.second > opponents_plain && opponents.first - opponents_plain >= target)
    bounds.low = scaled_max(
        bounds.low, alternating_sum(pieces, position, replier, opponents_plain, scratch->items));
  if (own.second > own_plain && own_plain < target)
    bounds.high = scaled_min(bounds.high, own_plain + alternating_sum(pieces, position, player,
                                                                      own_plain, scratch->items));
  return (Survey){own, opponents, bounds};
}
