// What the stop search has found, by position. Keys are whole, so a hit is never false.
#ifndef YOSE_GO_SEARCH_TABLE_H
#define YOSE_GO_SEARCH_TABLE_H

#include "go/search/position.h"

// Scores are the mover's. The second of each pair holds only with the ko handicap on the loser.
typedef struct {
  uint16_t turn; // 0 in a free slot
  int8_t gets[2];
  int8_t misses[2];
  uint8_t move;
  uint8_t effort; // the logarithm of the nodes that it took
} StopEntry;

typedef struct {
  Bits words[4];
  uint16_t turn;
} TableKey;

typedef struct {
  Context *cx;
  Bits *slots; // each a StopEntry, then the words of its key
  int key_words;
  uint32_t buckets, filled;
  size_t memory;
} StopTable;

// The table starts small and grows to about `memory` bytes. Returns false when there is none.
bool table_init(StopTable *table, Context *cx, int points, size_t memory);
void table_free(StopTable *table);

// `turn` is all that matters beside the position, and must not be 0.
TableKey table_key(const StopTable *table, const Position *position, int turn);

// The entry lasts until the next store.
const StopEntry *table_find(const StopTable *table, const TableKey *key);
void table_store(StopTable *table, const TableKey *key, StopEntry entry);

#endif
