// Analyses a board: surveys it, studies its sites, and adds them up again as they improve.
//
// Beside the fields of board_script.h it reads lists of points: zone, alive, dead, blackTerritory
// and whiteTerritory.
#include <string.h>

#include "report/advice.h"
#include "report/board_answer.h"
#include "report/task.h"

// The status of a finished game is all that there is to find, so a doubt gets many more playouts.
enum { PLAYOUTS = 256, FINAL_PLAYOUTS = 2048 };

// How long the first answer waits for every site to be read.
enum { PATIENCE_NODES = 24000 };

// Before it is shown, an answer gets as much work as the one that it replaces had, within these.
enum { LEAST_HEAD_START = 4000, MOST_HEAD_START = 200000 };

typedef struct {
  const Request *request;
  Script script;
  Survey survey;
  Playouts *playouts; // NULL if there is nothing for them to decide
  bool surveyed;
  Graph graph;
  Study study;
  bool studied;
  // `newest` is worked on, and becomes `shown` when it is ready.
  BoardAnswer *newest, *shown;
  int revision;    // of the study, when `newest` was made
  bool all_proved; // and its state then
  int64_t made_at; // in nodes; at first, when the survey ended
  int64_t head_start;
  int64_t answer_nodes; // spent on `newest`
  int64_t most_nodes;   // for any one answer; lowered when one runs out of memory
  bool answered;
} BoardTask;

static Marks read_marks(const Script *script, const Request *request) {
  Marks marks = {script_points(script, request, "zone"),
                 script_points(script, request, "alive"),
                 script_points(script, request, "dead"),
                 {script_points(script, request, "blackTerritory"),
                  script_points(script, request, "whiteTerritory")}};
  const Board *board = &script->board;
  if (set_meets(board_chains(board, marks.alive), marks.dead))
    context_fail(request->cx, "option", "A chain is marked both alive and dead.");
  if (set_meets(marks.territory[BLACK], marks.territory[WHITE]))
    context_fail(request->cx, "option", "A point is marked as territory of both sides.");
  return marks;
}

static void *start(const Request *request, Shelf *shelf) {
  Context *cx = request->cx;
  BoardTask *task = memory_keep(cx, 1, sizeof *task);
  if (!task || !script_read(&task->script, request)) return NULL;
  task->request = request;
  task->most_nodes = INT64_MAX;
  Marks marks = read_marks(&task->script, request);
  survey_begin(&task->survey, &task->script.board, &marks);
  if (survey_needs_playouts(&task->survey)) {
    task->playouts = memory_alloc(cx, 1, sizeof *task->playouts);
    if (task->playouts) survey_start_playouts(&task->survey, task->playouts);
  }
  graph_init(&task->graph, cx);
  task->study = (Study){
      .survey = &task->survey,
      .graph = &task->graph,
      .thermography = thermography_new(&task->graph, request_color(request, "komaster", NOBODY)),
      .area_rules = task->script.area_rules};
  // An answer to a node budget must not depend on earlier requests.
  if (!request_text(request, "nodes").bytes)
    shelf->regions = task->study.archive = archive_open(&shelf->cx, shelf->regions);
  return task;
}

static bool finish_survey(BoardTask *task) {
  Context *cx = task->request->cx;
  if (task->playouts && !playouts_run(cx, task->playouts, PLAYOUTS)) return false;
  if (task->playouts && task->survey.stage == STAGE_FINISHED) {
    Survey trial = task->survey;
    survey_estimate(&trial, task->playouts);
    if (set_any(trial.doubtful) && !playouts_run(cx, task->playouts, FINAL_PLAYOUTS)) return false;
  }
  survey_estimate(&task->survey, task->playouts);
  task->surveyed = true;
  task->made_at = cx->nodes;
  return study_begin(&task->study);
}

// Answers are made at growing intervals, as each one starts the search for the best move afresh.
static bool is_answer_due(const BoardTask *task) {
  const Study *study = &task->study;
  int64_t elapsed = task->request->cx->nodes - task->made_at;
  if (!task->newest)
    return task->studied || !study_is_rough(study) ||
           (study->revision > 0 && elapsed >= PATIENCE_NODES);
  if (study->revision == task->revision) return false;
  if (task->studied || (!task->all_proved && study_is_proved(study))) return true;
  return task->newest == task->shown && elapsed >= task->made_at / 4;
}

static void make_answer(BoardTask *task) {
  if (task->newest != task->shown) board_answer_free(task->newest);
  task->newest = board_answer_new(task->request, &task->script, &task->study);
  if (!task->shown) task->shown = task->newest;
  task->revision = task->study.revision;
  task->all_proved = study_is_proved(&task->study);
  task->made_at = task->request->cx->nodes;
  bool keeps_up = !study_is_rough(&task->study) && task->answer_nodes > LEAST_HEAD_START;
  task->head_start = keeps_up ? task->answer_nodes : LEAST_HEAD_START;
  if (task->head_start > MOST_HEAD_START) task->head_start = MOST_HEAD_START;
  task->answer_nodes = 0;
  task->answered = false;
}

// An answer that has run out of memory is made again, and stops well short of where it failed.
static void recover(BoardTask *task) {
  Context *cx = task->request->cx;
  while (task->newest && context_failed(task->newest->graph.cx)) {
    Error error = task->newest->graph.cx->error;
    bool has_freed = study_stop(&task->study);
    if (strcmp(error.code, "memory") != 0 || (task->answer_nodes == 0 && !has_freed)) {
      cx->error = error;
      return;
    }
    if (task->answer_nodes > 0) task->most_nodes = task->answer_nodes / 2;
    if (task->shown == task->newest) task->shown = NULL;
    make_answer(task);
  }
}

static bool is_presentable(const BoardTask *task) {
  Rational score;
  bool proved = false;
  return task->answered || (task->answer_nodes >= task->head_start &&
                            advice_score(&task->newest->analysis, &score, &proved));
}

// After its head start, an answer shares the work with the search, once every site has had a look.
static bool is_answers_turn(const BoardTask *task) {
  if (!task->newest || task->answered) return false;
  int64_t elapsed = task->request->cx->nodes - task->made_at;
  int64_t share = elapsed / (study_is_rough(&task->study) ? 16 : 3);
  return task->studied || task->answer_nodes < task->head_start + share ||
         (!is_presentable(task) && task->answer_nodes < MOST_HEAD_START);
}

static void work_on_answer(BoardTask *task) {
  Context *cx = task->request->cx;
  int64_t start = cx->nodes;
  task->answered = board_answer_advance(task->newest);
  task->answer_nodes += cx->nodes - start;
  task->answered |= task->answer_nodes >= task->most_nodes;
  if (context_failed(task->newest->graph.cx)) return;
  if (task->shown == task->newest || !is_presentable(task)) return;
  board_answer_free(task->shown);
  task->shown = task->newest;
}

static bool advance(void *state) {
  BoardTask *task = state;
  Context *cx = task->request->cx;
  if (task->survey.stage == STAGE_OPEN && !set_any(task->survey.zone)) return true;
  if (!task->surveyed && !finish_survey(task)) return false;
  while (!context_paused(cx)) {
    if (is_answer_due(task))
      make_answer(task);
    else if (is_answers_turn(task))
      work_on_answer(task);
    else if (task->studied)
      return true;
    else
      task->studied = study_advance(&task->study);
    recover(task);
  }
  return false;
}

static void report(void *state, Json *json) {
  BoardTask *task = state;
  script_report_position(&task->script, json);
  board_answer_report(task->shown, &task->script, task->survey.stage, json);
}

const Task BOARD_TASK = {"board", start, advance, report};
