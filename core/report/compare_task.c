#include "report/task.h"

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  context_fail(request->cx, "option", "The compare task is not built yet.");
  return NULL;
}

const Task COMPARE_TASK = {.name = "compare", .start = start};
