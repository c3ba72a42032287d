#include "base/interner.h"

#include <string.h>

static uint32_t hash_bytes(const void *key, size_t size) {
  const char *bytes = key;
  uint64_t hash = size;
  for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
    uint64_t word = 0;
    if (size - at >= sizeof word)
      memcpy(&word, bytes + at, sizeof word);
    else
      memcpy(&word, bytes + at, size - at);
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29;
  }
  return (uint32_t)((hash * 0xBF58476D1CE4E5B9U) >> 32);
}

static int32_t *slot_for(const Interner *interner, InternedKey key) {
  for (uint32_t at = key.hash;; at++) {
    int32_t *slot = &interner->slots[at & (interner->slot_count - 1)];
    if (*slot == 0) return slot;
    const InternedKey *held = &interner->keys.items[*slot - 1];
    if (held->hash == key.hash && held->size == key.size &&
        (key.size == 0 || memcmp(held->bytes, key.bytes, key.size) == 0))
      return slot;
  }
}

static bool grow(Context *cx, Interner *interner) {
  uint32_t slot_count = interner->slot_count ? interner->slot_count * 2 : 32;
  int32_t *slots = memory_alloc(cx, slot_count, sizeof *slots);
  if (!slots) return false;
  memory_free(cx, interner->slots);
  interner->slots = slots;
  interner->slot_count = slot_count;
  for (int i = 0; i < interner->keys.count; i++)
    *slot_for(interner, interner->keys.items[i]) = i + 1;
  return true;
}

int interner_find(const Interner *interner, const void *key, size_t size) {
  if (!interner->slots) return NOT_INTERNED;
  return *slot_for(interner, (InternedKey){key, (uint32_t)size, hash_bytes(key, size)}) - 1;
}

int interner_add(Context *cx, Interner *interner, const void *key, size_t size) {
  if ((uint32_t)interner->keys.count * 2 >= interner->slot_count && !grow(cx, interner))
    return NOT_INTERNED;
  InternedKey wanted = {key, (uint32_t)size, hash_bytes(key, size)};
  int32_t *slot = slot_for(interner, wanted);
  if (*slot == 0) {
    wanted.bytes = memory_keep_copy(cx, key, 1, size);
    if (!wanted.bytes || !LIST_PUSH(cx, interner->keys, wanted)) return NOT_INTERNED;
    *slot = interner->keys.count;
  }
  return *slot - 1;
}
