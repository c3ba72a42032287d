// An entry is its two bounds and its key. A key's first byte is not compared: it holds the
// logarithm of the work that went into the entry, and is 0 in a free one.
#include "order/memo.h"

#include <string.h>

enum { BOUND_WORDS = 2, BUCKET_ENTRIES = 4, LONG_STEP = 255, WORK_MASK = 0xFF };

// Growing holds the old table and the new at once, so the steps are large.
enum { FIRST_BYTES = 6 << 10, GROWTH = 4, MOST_BYTES = 96 << 20 };

static size_t entry_words(const Memo *memo) {
  return (size_t)memo->key_words + BOUND_WORDS;
}

static size_t bucket_bytes(const Memo *memo) {
  return entry_words(memo) * BUCKET_ENTRIES * sizeof(uint64_t);
}

// Writes the steps from each piece to the next, plus 1. Returns how many words that takes.
static int write_key(Context *cx, Memo *memo, const Position *position, Color player) {
  int last = position->count > 0 ? position->items[position->count - 1] : 0;
  int most_words = (position->count + last / (LONG_STEP - 1)) / 8 + 2;
  if (most_words < memo->key_words) most_words = memo->key_words;
  if (!LIST_RESERVE(cx, memo->key, most_words)) return 0;
  uint64_t *key = memo->key.items;
  uint64_t word = (uint64_t)(player + 1) << 8;
  int bytes = 2;
  for (int i = 0, reached = 0; i < position->count; bytes++) {
    int step = position->items[i] - reached + 1;
    if (step < LONG_STEP) i++;
    if (step > LONG_STEP) step = LONG_STEP;
    reached += step - 1;
    if (bytes % 8 == 0) {
      *key++ = word;
      word = 0;
    }
    word |= (uint64_t)step << (bytes % 8 * 8);
  }
  *key++ = word;
  int words = (int)(key - memo->key.items);
  for (int i = words; i < memo->key_words; i++) *key++ = 0;
  return words;
}

static bool has_key(const Memo *memo, const uint64_t *entry, const uint64_t *key) {
  uint64_t difference = (entry[BOUND_WORDS] ^ key[0]) >> 8;
  for (int i = 1; i < memo->key_words && !difference; i++)
    difference = entry[BOUND_WORDS + i] ^ key[i];
  return difference == 0;
}

static int work_of(const uint64_t *entry) {
  return (int)(entry[BOUND_WORDS] & WORK_MASK);
}

// The key's entry, or else the one in its bucket that is least worth keeping.
static uint64_t *place_of(const Memo *memo, const uint64_t *key) {
  uint64_t hash = 0;
  for (int i = 0; i < memo->key_words; i++) {
    hash = (hash ^ (i == 0 ? key[0] >> 8 : key[i])) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29;
  }
  size_t bucket = (size_t)(((hash >> 32) * memo->bucket_count) >> 32);
  uint64_t *entry = memo->words + bucket * BUCKET_ENTRIES * entry_words(memo);
  uint64_t *cheapest = entry;
  for (int i = 0; i < BUCKET_ENTRIES; i++, entry += entry_words(memo)) {
    if (work_of(entry) == 0 || has_key(memo, entry, key)) return entry;
    if (work_of(entry) < work_of(cheapest)) cheapest = entry;
  }
  return cheapest;
}

Bounds memo_find(Context *cx, Memo *memo, const Position *position, Color player) {
  Bounds unknown = {-SCALED_INFINITY, SCALED_INFINITY};
  int words = write_key(cx, memo, position, player);
  if (words > memo->widest) memo->widest = words;
  if (words == 0 || words > memo->key_words) return unknown;
  const uint64_t *entry = place_of(memo, memo->key.items);
  if (!has_key(memo, entry, memo->key.items)) return unknown;
  return (Bounds){(Scaled)entry[0], (Scaled)entry[1]};
}

// Moves the entries to a table of `bytes` with keys of `key_words`, if there is room for it.
static void rebuild(Context *cx, Memo *memo, size_t bytes, int key_words) {
  Memo old = *memo;
  memo->bytes = bytes;
  memo->key_words = key_words;
  memo->bucket_count = (uint32_t)(bytes / bucket_bytes(memo) + 1);
  memo->words = NULL;
  if (!old.words || has_spare_memory(cx, bytes))
    memo->words = memory_alloc(cx, memo->bucket_count, bucket_bytes(memo));
  if (!memo->words) {
    *memo = old;
    memo->is_largest = true;
    return;
  }
  memo->is_largest = bytes * 2 > MOST_BYTES;
  memset(memo->key.items, 0, (size_t)key_words * sizeof(uint64_t));
  for (size_t i = 0; i < (size_t)old.bucket_count * BUCKET_ENTRIES; i++) {
    const uint64_t *entry = old.words + i * entry_words(&old);
    if (work_of(entry) == 0) continue;
    memcpy(memo->key.items, entry + BOUND_WORDS, (size_t)old.key_words * sizeof *entry);
    memcpy(place_of(memo, memo->key.items), entry, entry_words(&old) * sizeof *entry);
  }
  memory_free(cx, old.words);
}

// Leaves the position's key in the scratch. Returns false if the table cannot hold it.
static bool make_room(Context *cx, Memo *memo, const Position *position, Color player) {
  int words = write_key(cx, memo, position, player);
  bool is_crowded = memo->used >= memo->bucket_count * BUCKET_ENTRIES / 4 * 3;
  if (words == 0) return false;
  if (memo->is_largest || (!is_crowded && words <= memo->key_words))
    return words <= memo->key_words;
  size_t wanted = memo->words ? memo->bytes * (is_crowded ? GROWTH : 1) : FIRST_BYTES;
  if (words > memo->widest) memo->widest = words;
  rebuild(cx, memo, wanted, memo->widest);
  return write_key(cx, memo, position, player) <= memo->key_words && !context_failed(cx);
}

void memo_store(Context *cx, Memo *memo, const Position *position, Color player, Bounds bounds,
                int64_t work) {
  if (!make_room(cx, memo, position, player)) return;
  uint64_t *key = memo->key.items;
  uint64_t *entry = place_of(memo, key);
  int logarithm = 64 - __builtin_clzll((uint64_t)work + 1);
  if (has_key(memo, entry, key)) {
    bounds.low = scaled_max(bounds.low, (Scaled)entry[0]);
    bounds.high = scaled_min(bounds.high, (Scaled)entry[1]);
    if (work_of(entry) > logarithm) logarithm = work_of(entry);
  }
  memo->used += work_of(entry) == 0;
  entry[0] = (uint64_t)bounds.low;
  entry[1] = (uint64_t)bounds.high;
  key[0] |= (uint64_t)logarithm;
  for (int i = 0; i < memo->key_words; i++) entry[BOUND_WORDS + i] = key[i];
}

void memo_free(Context *cx, Memo *memo) {
  memory_free(cx, memo->words);
  memory_free(cx, memo->key.items);
  *memo = (Memo){0};
}
