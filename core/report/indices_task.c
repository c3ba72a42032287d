#include "report/task.h"

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  context_fail(request->cx, "option", "The indices task is not built yet.");
  return NULL;
}

const Task INDICES_TASK = {.name = "indices", .start = start};
