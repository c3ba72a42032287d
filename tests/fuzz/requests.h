// Requests for the fuzzers, and for the tests that keep what they find.
#ifndef YOSE_TESTS_REQUESTS_H
#define YOSE_TESTS_REQUESTS_H

#include <string.h>

#include "yose.h"

static const char *const TREE_TASKS[] = {"trees", "compare", "simplify"};
enum { TREE_TASK_COUNT = sizeof TREE_TASKS / sizeof TREE_TASKS[0] };

static inline void set_text(YoseEngine *engine, const char *name, const char *value) {
  yose_set(engine, name, value, strlen(value));
}

// Starts a request for every part of the answer.
static inline void begin_request(YoseEngine *engine, const char *task, const char *nodes) {
  yose_begin(engine);
  set_text(engine, "task", task);
  set_text(engine, "nodes", nodes);
  set_text(engine, "graph", "true");
  set_text(engine, "notation", "true");
  set_text(engine, "explain", "true");
}

static inline const char *finish_request(YoseEngine *engine) {
  while (yose_step(engine)) {
  }
  return yose_answer(engine);
}

// A mistake in a tree has a line and a column.
static inline bool lacks_place(const char *answer) {
  return strstr(answer, "\"code\":\"syntax\"") && !strstr(answer, "\"column\":");
}

// The text is the game. If it has an @, the letter after that picks an option, and the rest is the
// option's value.
static inline const char *answer_tree(YoseEngine *engine, const char *task, const char *text,
                                      size_t length) {
  static const char *const OPTIONS[] = {"temperature", "gotes", "played", "cool", "second", "top"};
  static const char *const KOMASTERS[] = {"none", "black", "white"};
  const char *mark = length > 1 ? memchr(text, '@', length - 1) : NULL;
  size_t game_length = mark ? (size_t)(mark - text) : length;
  begin_request(engine, task, "4000");
  yose_set(engine, "input", text, game_length);
  yose_set(engine, "first", text, game_length);
  set_text(engine, "second", "±1 + ↑");
  set_text(engine, "cool", "1/2");
  set_text(engine, "komaster", KOMASTERS[length % 3]);
  if (mark)
    yose_set(engine, OPTIONS[(unsigned char)mark[1] % (sizeof OPTIONS / sizeof OPTIONS[0])],
             mark + 2, length - game_length - 2);
  return finish_request(engine);
}

#endif
