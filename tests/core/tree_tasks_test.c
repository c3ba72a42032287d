// The tasks that read typed trees, under the sanitizers, on texts that are not what they should be.
#include "core/check.h"
#include "fuzz/requests.h"

// What a fuzzer would try first, and what it has found.
static const char *const ODD_TEXTS[] = {
    "\xff\xfe{\xc3", "{1|\xf0\x9f", "\xed\xa0\x80", "K = {K|K}", "K = {-K|0}", "K = {K+1|0}",
    "K = {K+K|0}",   "K = ±K",      "A = B; B = A", "{,|,}",     "-",          "±",
    "{|}1/(",
};

int main(void) {
  YoseEngine *engine = yose_engine_new();
  for (int task = 0; task < TREE_TASK_COUNT; task++) {
    for (size_t i = 0; i < sizeof ODD_TEXTS / sizeof ODD_TEXTS[0]; i++) {
      const char *answer =
          answer_tree(engine, TREE_TASKS[task], ODD_TEXTS[i], strlen(ODD_TEXTS[i]));
      CHECK(strstr(answer, "\"version\":1") || strstr(answer, "\"message\":"));
      CHECK(!lacks_place(answer));
    }
  }
  yose_engine_free(engine);
  return 0;
}
