#include "report/task.h"

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  context_fail(request->cx, "option", "The simplify task is not built yet.");
  return NULL;
}

const Task SIMPLIFY_TASK = {.name = "simplify", .start = start};
