// Lets several engines, each on its own thread, work on one board. Zones and findings pass between
// them as text that only the same build can read.
//
// A borrower is an engine with the task "zone" and the field `zone`. Its answer has a `finding`.
#ifndef YOSE_REPORT_BOARD_LOANS_H
#define YOSE_REPORT_BOARD_LOANS_H

#include "go/regions/loans.h"
#include "yose.h"

// Between the steps of a request: hands in the borrower's latest finding for its zone, which may be
// empty. Returns the zone that it should be searching now, which is empty for none, and lasts until
// the next call on the engine. Borrowers are numbered from 1.
const char *board_lend(YoseEngine *engine, int borrower, const char *finding);

// The study in the state of a board task.
Study *board_task_study(void *state);

#endif
