#include "report/board_loans.h"

#include "report/engine.h"

// A zone is the bytes of its map, each counted from the letter A. A finding is its revision and its
// flags, written so too, and then its graph.
enum { ZERO = 'A', FINDING_HEAD = 2 };
enum { ROUGH = 1, PROVED = 2, COMPLETE = 4, FINISHED = 8 };

static Finding read_finding(const char *text) {
  int flags = text[1] - ZERO;
  return (Finding){.packed = text[FINDING_HEAD] ? text + FINDING_HEAD : NULL,
                   .progress = {.revision = text[0] - ZERO,
                                .rough = flags & ROUGH,
                                .proved = flags & PROVED,
                                .complete = flags & COMPLETE,
                                .finished = flags & FINISHED}};
}

static void write_finding(Json *json, Finding finding) {
  ZoneProgress progress = finding.progress;
  int flags = progress.rough * ROUGH + progress.proved * PROVED + progress.complete * COMPLETE +
              progress.finished * FINISHED;
  json_array(json, "finding");
  json_text(json, NULL, (char[]){(char)(ZERO + progress.revision), (char)(ZERO + flags)},
            FINDING_HEAD);
  json_string(json, NULL, finding.packed ? finding.packed : "");
  json_end_array(json);
}

const char *board_lend(YoseEngine *engine, int borrower, const char *finding) {
  if (engine->task != &BOARD_TASK || context_failed(&engine->cx)) return "";
  Study *study = board_task_study(engine->state);
  if (finding[0]) loan_hear(study, borrower, read_finding(finding));
  const ZoneMap *map = loan_zone(study, borrower);
  if (!map) return "";
  context_release(&engine->answer_cx);
  context_init(&engine->answer_cx, LOAN_BYTES);
  char *text = memory_alloc(&engine->answer_cx, sizeof *map + 1, 1);
  for (size_t i = 0; text && i < sizeof *map; i++) text[i] = (char)(ZERO + ((uint8_t *)map)[i]);
  return text ? text : "";
}

static bool read_map(Text text, ZoneMap *map) {
  if (text.length != sizeof *map) return false;
  for (size_t i = 0; i < sizeof *map; i++) {
    int most = i < offsetof(ZoneMap, cells)        ? ZONE_MAP_SIDE
               : i < offsetof(ZoneMap, area_rules) ? CELL_WHITE
                                                   : true;
    if (text.bytes[i] < ZERO || text.bytes[i] > ZERO + most) return false;
    ((uint8_t *)map)[i] = (uint8_t)(text.bytes[i] - ZERO);
  }
  return zone_open_points(map) <= ZONE_MAX_OPEN_POINTS;
}

typedef struct {
  Context *cx, *search_cx;
  ZoneSearch *search;
  Finding finding;
} ZoneTask;

static void *start(const Request *request, Shelf *shelf) {
  (void)shelf;
  Context *cx = request->cx;
  ZoneMap map;
  if (!read_map(request_text(request, "zone"), &map))
    context_fail(cx, "option", "The zone was not lent by this build.");
  ZoneTask *task = context_failed(cx) ? NULL : memory_keep(cx, 1, sizeof *task);
  if (!task) return NULL;
  task->cx = cx;
  task->search_cx = context_new_child(cx, LOAN_BYTES);
  if (task->search_cx) task->search = zone_search_new(task->search_cx, &map, LOAN_BYTES);
  task->finding.progress.finished = !task->search;
  return task;
}

static bool advance(void *state) {
  ZoneTask *task = state;
  if (task->finding.progress.finished) return true;
  task->search_cx->slice_end = task->cx->slice_end;
  ZoneProgress progress = zone_search_advance(task->search);
  task->cx->nodes = task->search_cx->nodes;
  progress.finished |= context_failed(task->search_cx);
  if (finding_is_outdone(task->finding, progress))
    task->finding = finding_of(task->cx, task->search, progress);
  return progress.finished;
}

static void report(void *state, Json *json) {
  write_finding(json, ((const ZoneTask *)state)->finding);
}

const Task ZONE_TASK = {"zone", start, advance, report};
