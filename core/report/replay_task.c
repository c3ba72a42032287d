#include "report/task.h"

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  context_fail(request->cx, "option", "The replay task is not built yet.");
  return NULL;
}

const Task REPLAY_TASK = {.name = "replay", .start = start};
