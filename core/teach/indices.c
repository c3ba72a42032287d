#include "teach/indices.h"

#define CHESS_BANDS                                                                                \
  { 5, 15, 35, 55, 85 }

const IndexScale CHESS_SCALE = {
    .starting_pieces = 16,
    .starting_material = 45.1,
    .band_starts = {CHESS_BANDS,
                    CHESS_BANDS,
                    CHESS_BANDS,
                    CHESS_BANDS,
                    CHESS_BANDS,
                    CHESS_BANDS,
                    {5, 10, 40, 50}},
};

// This and the next stand in for the maths library, whose last digits differ between platforms.
// Newton's method falls towards the root from above, until rounding stops it.
static double root(double x, int degree) {
  if (x <= 0) return 0;
  for (double guess = x > 1 ? x : 1;;) {
    double quotient = x;
    for (int i = 1; i < degree; i++) quotient /= guess;
    double next = ((degree - 1) * guess + quotient) / degree;
    if (!(next < guess)) return guess;
    guess = next;
  }
}

// Near 0, tanh x is x; the doubling formula leads back from there.
static double absolute_tanh(double x) {
  enum { HALVINGS = 24, SATURATED = 20 };
  if (x < 0) x = -x;
  if (x > SATURATED) return 1;
  double value = x / (1 << HALVINGS);
  for (int i = 0; i < HALVINGS; i++) value = 2 * value / (1 + value * value);
  return value;
}

double weigh_good_moves(double best, double close, double fair) {
  return best + (close > 0 ? close / root(close, 5) : 0) + root(fair, 2);
}

static Index quotient(double top, double bottom) {
  return bottom == 0 ? (Index){0} : (Index){.known = true, .value = top / bottom};
}

static Index evaluate(IndexKind kind, const IndexInputs *in, const IndexScale *scale) {
  double choice = in->good_moves * in->moves;
  double whole = in->pieces * in->material;
  double own = in->own_pieces * in->own_material;
  Index index;
  switch (kind) {
  case INDEX_COMPLEXITY:
    return quotient(choice * whole, 400 * in->own_material);
  case INDEX_WIN_PROBABILITY:
    index = quotient(in->evaluation, 2 * in->material);
    index.value = 100 * absolute_tanh(index.value);
    return index;
  case INDEX_EFFICIENT_MOBILITY:
    return quotient(100 * (in->good_moves - 1), in->moves);
  case INDEX_NARROWNESS:
    return quotient(10 * in->pieces * whole, root(choice, 2) * 4 * own);
  case INDEX_ACTIVITY:
    return quotient(10 * root(choice, 2) * 4 * own, in->own_pieces * whole);
  case INDEX_SIMPLIFICATION:
    index = quotient(scale->starting_pieces * scale->starting_material, own);
    index.value = 100 * root(index.value, 2) - in->plies - 100;
    return index;
  default:
    return quotient(whole, 3 * (in->plies + 0.001));
  }
}

Index index_of(IndexKind kind, const IndexInputs *inputs, const IndexScale *scale) {
  Index index = evaluate(kind, inputs, scale);
  int last = (kind == INDEX_STAGE ? STAGE_COUNT : BAND_COUNT) - 1;
  while (index.band < last && index.value >= scale->band_starts[kind][index.band]) index.band++;
  return index;
}
