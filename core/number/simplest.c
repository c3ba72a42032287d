#include "number/simplest.h"

static bool is_past(Rational number, IntervalEnd end, int direction) {
  if (!end.exists) return false;
  int order = rational_compare(number, end.value) * direction;
  return order > 0 || (order == 0 && !end.included);
}

static IntervalEnd mirrored(IntervalEnd end) {
  end.value = rational_negate(end.value);
  return end;
}

Rational rational_simplest(Context *cx, IntervalEnd low, IntervalEnd high) {
  Rational zero = rational_whole(0);
  if (is_past(zero, high, 1))
    return rational_negate(rational_simplest(cx, mirrored(high), mirrored(low)));
  if (!is_past(zero, low, -1)) return zero;
  if (high.exists && rational_equal(low.value, high.value)) return low.value;
  for (int bits = 0; bits < 63 && !context_failed(cx); bits++) {
    int64_t den = (int64_t)1 << bits;
    Rational number = rational_make(cx, rational_floor(rational_times(cx, low.value, den)), den);
    if (is_past(number, low, -1)) number = rational_add(cx, number, (Rational){1, den});
    if (!is_past(number, high, 1)) return number;
  }
  return rational_overflow(cx);
}
