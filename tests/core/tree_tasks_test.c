// The tasks that read typed trees, under the sanitizers: with each allocation failing in turn, and
// on texts that are not what they should be.
#include "core/check.h"
#include "fuzz/tree_requests.h"
#include "report/engine.h"

static const char *const GAMES[] = {
    "{2||0|-20} + ±3 + ±2½",
    "P = {17 | {11|0} + Q}; Q = {2, {5|1} | 0}; P - Q + tiny(2) + ↑*3 + {1|3}",
    "K = {L|0}; L = {1|K}; K - {4|K+1}",
    "{2|0} + {{4|2}|1} + {3|{2|-3}}",
};

// What a fuzzer would try first, and what it has found.
static const char *const ODD_TEXTS[] = {
    "\xff\xfe{\xc3", "{1|\xf0\x9f", "\xed\xa0\x80", "K = {K|K}", "K = {-K|0}", "K = {K+1|0}",
    "K = {K+K|0}",   "K = ±K",      "A = B; B = A", "{,|,}",     "-",          "±",
};

static void fail_each_allocation(YoseEngine *engine, const char *task, const char *text) {
  for (int64_t failing = 1;; failing++) {
    yose_begin(engine);
    engine->cx.memory.failing_allocation = failing;
    set_tree_request(engine, task, text, strlen(text));
    const char *answer = finish_request(engine);
    if (engine->cx.memory.allocations < failing) {
      CHECK(failing > 1 && strstr(answer, "\"version\":1"));
      return;
    }
    CHECK(strstr(answer, "{\"error\":{\"code\":\"memory\"") == answer);
  }
}

int main(void) {
  YoseEngine *engine = yose_engine_new();
  for (int task = 0; task < TREE_TASK_COUNT; task++) {
    for (size_t i = 0; i < sizeof GAMES / sizeof GAMES[0]; i++)
      fail_each_allocation(engine, TREE_TASKS[task], GAMES[i]);
    for (size_t i = 0; i < sizeof ODD_TEXTS / sizeof ODD_TEXTS[0]; i++) {
      yose_begin(engine);
      set_tree_request(engine, TREE_TASKS[task], ODD_TEXTS[i], strlen(ODD_TEXTS[i]));
      const char *answer = finish_request(engine);
      CHECK(strstr(answer, "\"version\":1") || strstr(answer, "\"message\":"));
    }
  }
  yose_engine_free(engine);
  return 0;
}
