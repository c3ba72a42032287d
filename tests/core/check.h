// The assertions of the C tests. A test program ends at its first failure.
#ifndef YOSE_TESTS_CHECK_H
#define YOSE_TESTS_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "number/rational.h"

enum { TEST_MEMORY = 1 << 30 };

#define CHECK(condition) check_that(condition, #condition, __FILE__, __LINE__)
#define CHECK_RATIONAL(value, expected) check_rational(value, expected, __FILE__, __LINE__)

// How many trials a random test makes. `npm run campaign` multiplies the usual number.
static inline uint64_t trial_count(uint64_t usual) {
  const char *rounds = getenv("YOSE_ROUNDS");
  return usual * (rounds ? strtoul(rounds, NULL, 10) : 1);
}

static inline void check_that(bool holds, const char *what, const char *file, int line) {
  if (holds) return;
  (void)fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
  _Exit(1);
}

static inline void check_rational(Rational value, const char *expected, const char *file,
                                  int line) {
  char text[RATIONAL_TEXT_SIZE];
  rational_write(text, value);
  if (strcmp(text, expected) == 0) return;
  (void)fprintf(stderr, "%s:%d: got %s, expected %s\n", file, line, text, expected);
  _Exit(1);
}

#endif
