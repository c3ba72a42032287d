// A libFuzzer target for the tree notation and all that works on it.
#include <stdint.h>
#include <stdlib.h>

#include "fuzz/requests.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  YoseEngine *engine = yose_engine_new();
  for (int task = 0; engine && task < TREE_TASK_COUNT; task++) {
    const char *answer = answer_tree(engine, TREE_TASKS[task], (const char *)data, size);
    if (lacks_place(answer)) abort();
  }
  yose_engine_free(engine);
  return 0;
}
