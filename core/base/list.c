#include "base/list.h"

#include <string.h>

bool list_grow(Context *cx, void *items_address, int *capacity, int wanted, size_t size) {
  int roomy = *capacity + *capacity / 2 + 8;
  if (roomy < wanted) roomy = wanted;
  void *items = NULL;
  memcpy(&items, items_address, sizeof items);
  items = memory_resize(cx, items, (size_t)roomy, size);
  if (!items) return false;
  memcpy(items_address, &items, sizeof items);
  *capacity = roomy;
  return true;
}
