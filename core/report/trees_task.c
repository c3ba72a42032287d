#include "report/task.h"

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  context_fail(request->cx, "option", "The trees task is not built yet.");
  return NULL;
}

const Task TREES_TASK = {.name = "trees", .start = start};
