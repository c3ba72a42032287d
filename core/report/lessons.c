#include "report/lessons.h"

#include "report/indices.h"
#include "report/lessons_steps.h"

enum { MOST_EXPLAINED = 100 };

static void report_explanations(Analysis *analysis, Json *json) {
  const Request *request = analysis->request;
  int64_t first = 0;
  int64_t end = MOST_EXPLAINED;
  if (!request_is(request, "explain", "true")) {
    first = request_count(request, "explain", 0);
    end = first + 1;
  }
  json_array(json, "explanations");
  for (int64_t i = first; i < end && i < analysis->regions.count; i++)
    if (analysis->thermography &&
        thermograph_known(analysis->thermography, analysis->regions.items[i].game))
      report_explanation(analysis, (int)i, json);
  json_end_array(json);
}

void lessons_report(Analysis *analysis, Json *json) {
  if (request_text(analysis->request, "explain").bytes) report_explanations(analysis, json);
  if (analysis->thermography) report_position_indices(analysis, json);
}
