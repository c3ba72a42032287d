// A board as a sum of regions, from what a study knows at one moment, and its report.
#ifndef YOSE_REPORT_BOARD_ANSWER_H
#define YOSE_REPORT_BOARD_ANSWER_H

#include "go/count.h"
#include "go/regions/study.h"
#include "report/analysis.h"
#include "report/board_script.h"
#include "teach/shortcut.h"

typedef struct {
  Reading reading;
  int landmark;      // the point that names it
  bool open_borders; // it was cut off from the space around it
  Place place;
  int best_moves[2]; // NOWHERE for none
} BoardRegion;

typedef struct {
  const Script *script;
  const Survey *survey;
  LIST(BoardRegion) regions; // largest move value first, as in `analysis`
  PointSet zones;
  PointSet unread; // sites that have no reading yet, and are counted as they stand
  Count count;
  Analysis analysis;
  // An answer has a context of its own, so that its tables go when a better answer replaces it.
  Request request;
  Graph graph;
} BoardAnswer;

// Returns NULL if the request has failed. Later failures show in the answer's own context.
BoardAnswer *board_answer_new(const Request *request, const Script *script, const Study *study);

// Accepts NULL.
void board_answer_free(BoardAnswer *answer);

// Works until the request's context pauses. True when all is done.
bool board_answer_advance(BoardAnswer *answer);

// Writes all of a report but `position`, as members of an open object. `answer` is NULL while the
// board has not been counted.
void board_answer_report(BoardAnswer *answer, const Script *script, Stage stage, Json *json);

#endif
