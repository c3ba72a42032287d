// Seeded pseudo-random numbers (SplitMix64), the same on every platform.
#ifndef YOSE_BASE_RANDOM_H
#define YOSE_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
  uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

// From 0 up to, but not including, `bound`.
static inline int random_below(Random *random, int bound) {
  return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

#endif
