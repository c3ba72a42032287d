// Writes an assumption or a warning, as an item of an open array.
#ifndef YOSE_REPORT_NOTICE_H
#define YOSE_REPORT_NOTICE_H

#include "game/graph.h"
#include "report/json.h"

// The message is the texts that follow, joined.
#define NOTICE_REPORT(json, code, ...)                                                             \
  notice_report(json, code, (const char *[]){__VA_ARGS__, NULL})

void notice_report(Json *json, const char *code, const char *const *pieces);

// Explains a missing answer, if the cause is that the graph is crowded.
void notice_report_crowding(Json *json, const Graph *graph);

#endif
