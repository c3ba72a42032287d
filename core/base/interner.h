// Numbers distinct byte strings 0, 1, 2… in order of arrival. Keys are compared in full, so there
// are no false hits. With a list beside it, this is a map. A zeroed interner is empty.
#ifndef YOSE_BASE_INTERNER_H
#define YOSE_BASE_INTERNER_H

#include "base/list.h"

enum { NOT_INTERNED = -1 };

typedef struct {
  const void *bytes; // an aligned copy that lasts as long as the context
  uint32_t size, hash;
} InternedKey;

typedef struct {
  LIST(InternedKey) keys;
  int32_t *slots; // index of a key plus 1
  uint32_t slot_count;
} Interner;

// The key's number, or NOT_INTERNED. A struct used as a key must have no padding.
int interner_find(const Interner *interner, const void *key, size_t size);
// The key's number, which is `keys.count - 1` if it is new, or NOT_INTERNED when memory runs out.
int interner_add(Context *cx, Interner *interner, const void *key, size_t size);

#endif
