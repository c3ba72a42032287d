#include "report/task.h"

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  context_fail(request->cx, "option", "The board task is not built yet.");
  return NULL;
}

const Task BOARD_TASK = {.name = "board", .start = start};
