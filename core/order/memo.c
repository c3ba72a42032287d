#include "order/memo.h"

#include <string.h>

enum { BUCKET_ENTRIES = 4, LONG_STEP = 255, WORD = sizeof(uint64_t) };

// Growing holds the old table and the new at once, so the steps are large.
enum { FIRST_BYTES = 6 << 10, GROWTH = 4, MOST_BYTES = 96 << 20 };

// A net is never negative, and the scale keeps it within 56 bits.
typedef struct {
  uint64_t low : 56;
  uint64_t work : 8; // the logarithm of the work that went into it; 0 if the entry is free
  Scaled high;
  uint64_t key[];
} MemoEntry;

static size_t entry_bytes(const Memo *memo) {
  return sizeof(MemoEntry) + (size_t)memo->key_words * WORD;
}

static MemoEntry *entry_at(const Memo *memo, size_t index) {
  return (MemoEntry *)(memo->entries + index * entry_bytes(memo));
}

// Writes the player and the steps from each piece to the next, each plus 1, then zeros. Returns how
// many words that takes without the zeros.
static int write_key(Context *cx, Memo *memo, const Position *position, Color player) {
  const PieceId *items = position->items;
  int count = position->count;
  int last = count > 0 ? items[count - 1] : 0;
  int most_words = (count + last / (LONG_STEP - 1)) / WORD + 1;
  if (most_words < memo->key_words) most_words = memo->key_words;
  if (!LIST_RESERVE(cx, memo->key, most_words + 1)) return 0;
  uint8_t *key = (uint8_t *)memo->key.items;
  uint8_t *end = key;
  *end++ = (uint8_t)(player + 1);
  for (int i = 0, reached = 0; i < count; reached = items[i++]) {
    int step = items[i] - reached + 1;
    for (; step >= LONG_STEP; step -= LONG_STEP - 1) *end++ = LONG_STEP;
    *end++ = (uint8_t)step;
  }
  int words = (int)(end - key + WORD - 1) / WORD;
  memset(end, 0, WORD);
  for (int i = words; i < memo->key_words; i++) memo->key.items[i] = 0;
  return words;
}

static bool has_key(const MemoEntry *entry, const uint64_t *key, int words) {
  for (int i = 0; i < words; i++)
    if (entry->key[i] != key[i]) return false;
  return true;
}

// The entry of the key in the scratch, or else the one in its bucket that is least worth keeping.
static MemoEntry *place_of_key(const Memo *memo, bool *is_found) {
  const uint64_t *key = memo->key.items;
  uint64_t hash = 0;
  for (int i = 0; i < memo->key_words; i++) {
    hash = (hash ^ key[i]) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29;
  }
  size_t first = (size_t)(((hash >> 32) * memo->bucket_count) >> 32) * BUCKET_ENTRIES;
  MemoEntry *cheapest = entry_at(memo, first);
  for (size_t i = first; i < first + BUCKET_ENTRIES; i++) {
    MemoEntry *entry = entry_at(memo, i);
    *is_found = has_key(entry, key, memo->key_words);
    if (*is_found || entry->work == 0) return entry;
    if (entry->work < cheapest->work) cheapest = entry;
  }
  return cheapest;
}

Bounds memo_find(Context *cx, Memo *memo, const Position *position, Color player) {
  Bounds unknown = {0, SCALED_INFINITY};
  int words = write_key(cx, memo, position, player);
  if (words > memo->widest) memo->widest = words;
  if (words == 0 || words > memo->key_words || !memo->entries) return unknown;
  bool is_found = false;
  const MemoEntry *entry = place_of_key(memo, &is_found);
  return is_found ? (Bounds){(Scaled)entry->low, entry->high} : unknown;
}

// Moves the entries to a table of `bytes` with keys of `key_words`, if there is room for it.
static void rebuild(Context *cx, Memo *memo, size_t bytes, int key_words) {
  Memo old = *memo;
  memo->bytes = bytes;
  memo->key_words = key_words;
  memo->bucket_count = (uint32_t)(bytes / (entry_bytes(memo) * BUCKET_ENTRIES) + 1);
  memo->entries = NULL;
  if (has_spare_memory(cx, bytes))
    memo->entries = memory_alloc(cx, memo->bucket_count, entry_bytes(memo) * BUCKET_ENTRIES);
  if (!memo->entries) {
    *memo = old;
    memo->is_largest = true;
    return;
  }
  memo->is_largest = bytes * 2 > MOST_BYTES;
  memset(memo->key.items, 0, (size_t)key_words * WORD);
  for (size_t i = 0; old.entries && i < (size_t)old.bucket_count * BUCKET_ENTRIES; i++) {
    const MemoEntry *entry = entry_at(&old, i);
    if (entry->work == 0) continue;
    bool is_found = false;
    for (int k = 0; k < old.key_words; k++) memo->key.items[k] = entry->key[k];
    MemoEntry *moved = place_of_key(memo, &is_found);
    *moved = *entry;
    for (int k = 0; k < key_words; k++) moved->key[k] = memo->key.items[k];
  }
  memory_free(cx, old.entries);
}

// Leaves the position's key in the scratch. Returns false if the table cannot hold it.
static bool make_room(Context *cx, Memo *memo, const Position *position, Color player) {
  int words = write_key(cx, memo, position, player);
  bool is_crowded = memo->used >= memo->bucket_count * BUCKET_ENTRIES / 4 * 3;
  if (words > 0 && !memo->is_largest && (is_crowded || words > memo->key_words)) {
    size_t wanted = memo->entries ? memo->bytes * (is_crowded ? GROWTH : 1) : FIRST_BYTES;
    if (words > memo->widest) memo->widest = words;
    rebuild(cx, memo, wanted, memo->widest);
    words = write_key(cx, memo, position, player);
  }
  return words > 0 && words <= memo->key_words && memo->entries;
}

void memo_store(Context *cx, Memo *memo, const Position *position, Color player, Bounds bounds,
                int64_t work) {
  if (!make_room(cx, memo, position, player)) return;
  bool is_found = false;
  MemoEntry *entry = place_of_key(memo, &is_found);
  int logarithm = 64 - __builtin_clzll((uint64_t)work + 1);
  if (is_found) {
    bounds.low = scaled_max(bounds.low, (Scaled)entry->low);
    bounds.high = scaled_min(bounds.high, entry->high);
    if (entry->work > logarithm) logarithm = entry->work;
  }
  memo->used += entry->work == 0;
  *entry = (MemoEntry){(uint64_t)bounds.low, (uint64_t)logarithm, bounds.high};
  for (int i = 0; i < memo->key_words; i++) entry->key[i] = memo->key.items[i];
}

void memo_free(Context *cx, Memo *memo) {
  memory_free(cx, memo->entries);
  memory_free(cx, memo->key.items);
  *memo = (Memo){0};
}
