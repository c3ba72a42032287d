#include "report/notice.h"

void notice_report(Json *json, const char *code, const char *const *pieces) {
  LIST(char) message = {0};
  for (; *pieces; pieces++)
    for (const char *at = *pieces; *at; at++) (void)LIST_PUSH(json->cx, message, *at);
  json_object(json, NULL);
  json_string(json, "code", code);
  if (message.items) json_text(json, "message", message.items, (size_t)message.count);
  json_end_object(json);
  memory_free(json->cx, message.items);
}

void notice_report_crowding(Json *json, const Graph *graph) {
  if (graph_is_crowded(graph))
    NOTICE_REPORT(json, "too-large",
                  "There are too many variations for the limit of 256 MB, so part of the answer is "
                  "missing. Long sums inside an option are the usual cause.");
}
