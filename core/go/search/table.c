#include "go/search/table.h"

#include <string.h>

enum { BUCKET_SLOTS = 4, FIRST_BUCKETS = 256, GROWTH = 3 };

_Static_assert(sizeof(StopEntry) == sizeof(Bits), "an entry takes one word of its slot");

static size_t bucket_bytes(const StopTable *table) {
  return (size_t)(table->key_words + 1) * sizeof(Bits) * BUCKET_SLOTS;
}

bool table_init(StopTable *table, Context *cx, int points, size_t memory) {
  *table = (StopTable){cx, NULL, points <= 16 ? 1 : points <= 32 ? 2 : 4, FIRST_BUCKETS, 0, memory};
  table->slots = memory_alloc(cx, table->buckets, bucket_bytes(table));
  return table->slots != NULL;
}

void table_free(StopTable *table) {
  memory_free(table->cx, table->slots);
  table->slots = NULL;
}

TableKey table_key(const StopTable *table, const Position *position, int turn) {
  // A point that is not open reads as a stone of both colours.
  Bits black = position->open & ~position->stones[BLACK];
  Bits white = position->open & ~position->stones[WHITE];
  const Bits *touch = position->touch;
  if (table->key_words == 4)
    return (TableKey){{black, white, touch[BLACK], touch[WHITE]}, (uint16_t)turn};
  black |= touch[BLACK] << 32;
  white |= touch[WHITE] << 32;
  if (table->key_words == 2) return (TableKey){{black, white}, (uint16_t)turn};
  return (TableKey){{black | white << 16}, (uint16_t)turn};
}

static Bits *bucket_for(const StopTable *table, const TableKey *key) {
  uint64_t hash = key->turn;
  for (int i = 0; i < table->key_words; i++) {
    hash = (hash ^ key->words[i]) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 31;
  }
  size_t bucket = (size_t)((hash * 0xBF58476D1CE4E5B9U >> 32) * table->buckets >> 32);
  return table->slots + bucket * (size_t)(table->key_words + 1) * BUCKET_SLOTS;
}

static bool is_free(const Bits *slot) {
  return ((const StopEntry *)slot)->turn == 0;
}

static bool holds(const StopTable *table, const Bits *slot, const TableKey *key) {
  if (((const StopEntry *)slot)->turn != key->turn) return false;
  for (int i = 0; i < table->key_words; i++)
    if (slot[i + 1] != key->words[i]) return false;
  return true;
}

const StopEntry *table_find(const StopTable *table, const TableKey *key) {
  const Bits *slot = bucket_for(table, key);
  // A bucket fills from the front, so most searches stay within one cache line.
  for (int i = 0; i < BUCKET_SLOTS && !is_free(slot); i++, slot += table->key_words + 1)
    if (holds(table, slot, key)) return (const StopEntry *)slot;
  return NULL;
}

// Takes the key's own slot, else the one that took least effort.
static void place(StopTable *table, const TableKey *key, StopEntry entry) {
  Bits *slot = bucket_for(table, key);
  Bits *chosen = slot;
  for (int i = 0; i < BUCKET_SLOTS; i++, slot += table->key_words + 1) {
    if (is_free(slot) || holds(table, slot, key)) {
      chosen = slot;
      break;
    }
    if (((const StopEntry *)slot)->effort < ((const StopEntry *)chosen)->effort) chosen = slot;
  }
  table->filled += is_free(chosen);
  entry.turn = key->turn;
  *(StopEntry *)chosen = entry;
  for (int i = 0; i < table->key_words; i++) chosen[i + 1] = key->words[i];
}

static void grow(StopTable *table) {
  size_t buckets = table->memory / bucket_bytes(table);
  if (buckets > (size_t)table->buckets * GROWTH) buckets = (size_t)table->buckets * GROWTH;
  // In coarse steps, so that builds whose pointers differ in size mostly search alike.
  while (buckets * bucket_bytes(table) > memory_left(table->cx) / 2) buckets = buckets * 2 / 3;
  if (buckets < (size_t)table->buckets * 3 / 2) {
    table->memory = 0;
    return;
  }
  StopTable old = *table;
  Bits *slots = memory_alloc(table->cx, buckets, bucket_bytes(table));
  if (!slots) return;
  table->slots = slots;
  table->buckets = (uint32_t)buckets;
  table->filled = 0;
  const Bits *slot = old.slots;
  for (uint32_t i = 0; i < old.buckets * BUCKET_SLOTS; i++, slot += old.key_words + 1) {
    TableKey key = {.turn = ((const StopEntry *)slot)->turn};
    memcpy(key.words, slot + 1, (size_t)old.key_words * sizeof(Bits));
    if (key.turn) place(table, &key, *(const StopEntry *)slot);
  }
  table_free(&old);
}

void table_store(StopTable *table, const TableKey *key, StopEntry entry) {
  if (table->memory && table->filled > table->buckets * BUCKET_SLOTS / 8 * 5) grow(table);
  place(table, key, entry);
}
