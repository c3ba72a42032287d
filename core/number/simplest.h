// The simplicity rule, which gives a game where nobody wants to move its number.
#ifndef YOSE_NUMBER_SIMPLEST_H
#define YOSE_NUMBER_SIMPLEST_H

#include "number/rational.h"

typedef struct {
  bool exists; // false: the interval is unbounded on this side
  bool included;
  Rational value;
} IntervalEnd;

// The integer nearest 0, else the fraction with the smallest power of two below its line. The
// interval must not be empty.
Rational rational_simplest(Context *cx, IntervalEnd low, IntervalEnd high);

#endif
