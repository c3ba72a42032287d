// Growable arrays. A zeroed list is empty; pushing may move its items.
#ifndef YOSE_BASE_LIST_H
#define YOSE_BASE_LIST_H

#include "base/memory.h"

#define LIST(Type)                                                                                 \
  struct {                                                                                         \
    Type *items;                                                                                   \
    int count, capacity;                                                                           \
  }

// Makes room for `wanted` items. Returns false, with the context failed, if there is none.
#define LIST_RESERVE(cx, list, wanted)                                                             \
  ((wanted) <= (list).capacity ||                                                                  \
   list_grow(cx, &(list).items, &(list).capacity, wanted, sizeof *(list).items))

// Appends an item, which must not itself use the list. Returns false if there is no room.
#define LIST_PUSH(cx, list, ...)                                                                   \
  (LIST_RESERVE(cx, list, (list).count + 1) && ((list).items[(list).count++] = (__VA_ARGS__), true))

bool list_grow(Context *cx, void *items_address, int *capacity, int wanted, size_t size);

#endif
