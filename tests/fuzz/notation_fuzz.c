// A libFuzzer target for the tree notation and all that works on it. docs/notation.md says how to
// run it.
#include <stdint.h>
#include <stdlib.h>

#include "fuzz/tree_requests.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  YoseEngine *engine = yose_engine_new();
  for (int task = 0; engine && task < TREE_TASK_COUNT; task++) {
    yose_begin(engine);
    set_tree_request(engine, TREE_TASKS[task], (const char *)data, size);
    const char *answer = finish_request(engine);
    if (strstr(answer, "\"code\":\"syntax\"") && !strstr(answer, "\"column\":")) abort();
  }
  yose_engine_free(engine);
  return 0;
}
