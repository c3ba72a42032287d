#include "report/advice.h"

bool advice_advance(Analysis *analysis) {
  (void)analysis;
  return true;
}

void advice_report(Analysis *analysis, Json *json) {
  (void)analysis;
  (void)json;
}
