// A map from pairs of ids to a number. Keys are kept in full. A zeroed table is empty.
#ifndef YOSE_GAME_PAIR_TABLE_H
#define YOSE_GAME_PAIR_TABLE_H

#include "base/memory.h"

enum { NOT_STORED = -1 };

typedef struct {
  struct PairSlot *slots;
  uint32_t count, capacity;
} PairTable;

// Ids and values must not be negative.
int32_t pair_table_find(const PairTable *table, int32_t a, int32_t b);
// Returns `value`, and stores nothing if that is NOT_STORED, which is also NO_GAME.
int32_t pair_table_store(Context *cx, PairTable *table, int32_t a, int32_t b, int32_t value);

#endif
