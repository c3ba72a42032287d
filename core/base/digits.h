// Decimal text of an integer, without the C library's I/O.
#ifndef YOSE_BASE_DIGITS_H
#define YOSE_BASE_DIGITS_H

#include <stddef.h>
#include <stdint.h>

enum { DIGITS_SIZE = 21 };

// Writes the digits and a closing NUL; returns the length without it.
static inline size_t digits_write(char *out, int64_t number) {
  uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
  size_t length = number < 0 ? 2 : 1;
  for (uint64_t rest = magnitude; rest >= 10; rest /= 10) length++;
  out[0] = '-';
  out[length] = '\0';
  size_t at = length;
  do {
    out[--at] = (char)('0' + magnitude % 10);
    magnitude /= 10;
  } while (magnitude > 0);
  return length;
}

#endif
