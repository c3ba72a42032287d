#include "report/lessons.h"

bool lessons_advance(Analysis *analysis) {
  (void)analysis;
  return true;
}

void lessons_report(Analysis *analysis, Json *json) {
  (void)analysis;
  (void)json;
}
