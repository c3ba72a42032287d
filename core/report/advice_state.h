// What the files that work out and write the advice share.
#ifndef YOSE_REPORT_ADVICE_STATE_H
#define YOSE_REPORT_ADVICE_STATE_H

#include "game/notation.h"
#include "order/environment.h"
#include "report/advice.h"

typedef struct Advice {
  Sum sum; // the regions and then the listed gotes, after the moves that have been played
  int gote_count;
  int64_t top; // how many regions a ranking lists
  SolverGoal goal;
  bool has_score; // every region has a count
  Solver *solver;
  // Set by advice_plan_environment
  RationalList gotes; // those still there, largest first
  const char *obstacle;
  HandMethod by_hand;
  Rational hottest; // of the regions
} Advice;

// Reads the request's fields about move order. Returns false with the context failed.
bool advice_read(const Analysis *analysis, Advice *advice);

void advice_plan_environment(const Analysis *analysis, Advice *advice);
// `moves` are best first; `trusted` tells whether an exact score among them is a proved one.
void advice_report_environment(const Analysis *analysis, RatedMoves moves, bool trusted,
                               Json *json);

static inline bool is_in_regions(const Analysis *analysis, Move move) {
  return move.region >= 0 && move.region < analysis->regions.count;
}

#endif
