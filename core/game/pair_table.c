#include "game/pair_table.h"

enum { FIRST_CAPACITY = 64 };

// `stored` is the value plus 1, so that a zeroed slot is free.
typedef struct PairSlot {
  int32_t a, b, stored;
} PairSlot;

static PairSlot *slot_for(const PairTable *table, int32_t a, int32_t b) {
  uint32_t at = (uint32_t)((((uint64_t)a << 32 | (uint64_t)b) * 0x9E3779B97F4A7C15U) >> 40);
  for (;; at++) {
    PairSlot *slot = &table->slots[at & (table->capacity - 1)];
    if (slot->stored == 0 || (slot->a == a && slot->b == b)) return slot;
  }
}

int32_t pair_table_find(const PairTable *table, int32_t a, int32_t b) {
  return table->slots ? slot_for(table, a, b)->stored - 1 : NOT_STORED;
}

static bool grow(Context *cx, PairTable *table) {
  PairTable grown = {.count = table->count,
                     .capacity = table->slots ? 2 * table->capacity : FIRST_CAPACITY};
  grown.slots = memory_alloc(cx, grown.capacity, sizeof(PairSlot));
  if (!grown.slots) return false;
  for (uint32_t i = 0; table->slots && i < table->capacity; i++) {
    PairSlot slot = table->slots[i];
    if (slot.stored != 0) *slot_for(&grown, slot.a, slot.b) = slot;
  }
  memory_free(cx, table->slots);
  *table = grown;
  return true;
}

int32_t pair_table_store(Context *cx, PairTable *table, int32_t a, int32_t b, int32_t value) {
  if (value == NOT_STORED) return NOT_STORED;
  if (3 * table->count >= 2 * table->capacity && !grow(cx, table)) return NOT_STORED;
  PairSlot *slot = slot_for(table, a, b);
  table->count += slot->stored == 0;
  *slot = (PairSlot){a, b, value + 1};
  return value;
}
