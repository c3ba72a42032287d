// The part of a report about move order: `advice`, `rankings` and `environment`.
#ifndef YOSE_REPORT_ADVICE_H
#define YOSE_REPORT_ADVICE_H

#include "order/solver.h"
#include "report/analysis.h"

// Needs every region's thermograph. Works until the context pauses; true when all is done.
bool advice_advance(Analysis *analysis);

// Writes members of an open object. Can be called at any time, before any thermograph is known too.
void advice_report(Analysis *analysis, Json *json);

// The final score as it is reported. Returns false if there is none.
bool advice_score(const Analysis *analysis, Rational *score, bool *proved);

#endif
