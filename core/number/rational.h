// Exact fractions. A result that does not fit fails the context with "overflow" and gives 0.
#ifndef YOSE_NUMBER_RATIONAL_H
#define YOSE_NUMBER_RATIONAL_H

#include "base/context.h"
#include "base/digits.h"

// In lowest terms, with `den` > 0 and `num` > INT64_MIN, so that negation is always safe.
typedef struct {
  int64_t num, den;
} Rational;

enum { RATIONAL_TEXT_SIZE = 2 * DIGITS_SIZE };

static inline Rational rational_whole(int64_t number) {
  return (Rational){number, 1};
}

static inline Rational rational_negate(Rational a) {
  return (Rational){-a.num, a.den};
}

// `a` for a sign of 1, its negative for -1.
static inline Rational rational_signed(Rational a, int sign) {
  return (Rational){a.num * sign, a.den};
}

static inline int rational_sign(Rational a) {
  return (a.num > 0) - (a.num < 0);
}

static inline bool rational_equal(Rational a, Rational b) {
  return a.num == b.num && a.den == b.den;
}

// -1, 0 or 1.
int rational_compare(Rational a, Rational b);
Rational rational_min(Rational a, Rational b);
Rational rational_max(Rational a, Rational b);
int64_t rational_floor(Rational a);

// `den` must not be 0.
Rational rational_make(Context *cx, int64_t num, int64_t den);
Rational rational_add(Context *cx, Rational a, Rational b);
Rational rational_subtract(Context *cx, Rational a, Rational b);
Rational rational_times(Context *cx, Rational a, int64_t factor);
// `divisor` must not be 0.
Rational rational_over(Context *cx, Rational a, int64_t divisor);

// Writes "-7/2" or "3" with a closing NUL; returns the length without it.
size_t rational_write(char *out, Rational a);

// Fails the context for a number that does not fit, and returns 0.
Rational rational_overflow(Context *cx);

#endif
