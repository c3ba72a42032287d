#include "report/task.h"

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  context_fail(request->cx, "option", "The problem task is not built yet.");
  return NULL;
}

const Task PROBLEM_TASK = {.name = "problem", .start = start};
