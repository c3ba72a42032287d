// Runs a text through each task that reads the tree notation.
#ifndef YOSE_TESTS_TREE_REQUESTS_H
#define YOSE_TESTS_TREE_REQUESTS_H

#include <string.h>

#include "yose.h"

static const char *const TREE_TASKS[] = {"trees", "compare", "simplify"};
enum { TREE_TASK_COUNT = sizeof TREE_TASKS / sizeof TREE_TASKS[0] };

// Sets the fields of a request that has been begun, asking for every part of the answer.
static inline void set_tree_request(YoseEngine *engine, const char *task, const char *text,
                                    size_t length) {
  static const char *const FIELDS[][2] = {{"graph", "true"},    {"notation", "true"},
                                          {"explain", "true"},  {"cool", "1/2"},
                                          {"second", "±1 + ↑"}, {"nodes", "4000"}};
  yose_set(engine, "task", task, strlen(task));
  yose_set(engine, "input", text, length);
  yose_set(engine, "first", text, length);
  for (size_t i = 0; i < sizeof FIELDS / sizeof FIELDS[0]; i++)
    yose_set(engine, FIELDS[i][0], FIELDS[i][1], strlen(FIELDS[i][1]));
}

static inline const char *finish_request(YoseEngine *engine) {
  while (yose_step(engine)) {
  }
  return yose_answer(engine);
}

#endif
