// Typed text, with the characters that keyboards and word processors vary folded into plain ones.
#ifndef YOSE_GAME_SOURCE_H
#define YOSE_GAME_SOURCE_H

#include "base/context.h"

// What control characters and broken UTF-8 are folded into.
enum { UNREADABLE = 0x7F };

// Valid UTF-8 with a closing NUL, in which comments are blank and every line ends with '\n'. Each
// character keeps its UTF-16 index. Returns NULL on failure.
const char *source_fold(Context *cx, const char *text, size_t length);

// The character at `text`, which must be valid UTF-8, and its length in bytes.
int32_t source_character(const char *text, int *length);

// How many UTF-16 units begin at this byte.
static inline int source_units(char byte) {
  if ((byte & 0xC0) == 0x80) return 0;
  return (byte & 0xF0) == 0xF0 ? 2 : 1;
}

// The most of the text that a message quotes.
enum { MAX_QUOTED_BYTES = 60 };

// The longest start of `text`, of at most `limit` bytes, that does not split a character.
int source_cut(const char *text, int length, int limit);

// Gives the context's error a place, unless there is no error or it has one. Lines and columns
// count from 1, and a column counts UTF-16 units, as editors do.
void source_blame(Context *cx, const char *source, int offset);

#endif
