// Answers one request natively, and prints what that cost as JSON. The request comes on standard
// input as NUL-terminated names and values. With --plain, the reference solver answers instead.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "game/notation.h"
#include "reference/plain_sums.h"
#include "report/engine.h"

static char request[8 << 20];

static void solve_plainly(YoseEngine *engine) {
  Context *cx = &engine->cx;
  Graph graph;
  graph_init(&graph, cx);
  Notation notation = {0};
  Text input = request_text(&engine->request, "input");
  if (!notation_read(&graph, input.bytes, input.length, &notation)) return;
  Thermography *thermography = thermography_new(&graph, NOBODY);
  for (int i = 0; i < notation.regions.count; i++)
    if (!thermograph_of(thermography, notation.regions.items[i])) return;
  cx->slice_end = request_count(&engine->request, "nodes", INT64_MAX);
  Color starter = request_color(&engine->request, "toPlay", BLACK);
  Rational score;
  engine->finished = plain_sum_score(&graph, thermography, notation.regions, starter, &score);
}

int main(int count, char **arguments) {
  size_t length = fread(request, 1, sizeof request - 2, stdin);
  YoseEngine *engine = yose_engine_new();
  if (!engine) return 1;
  clock_t start = clock();
  for (const char *name = request; name < request + length;) {
    const char *value = name + strlen(name) + 1;
    yose_set(engine, name, value, strlen(value));
    name = value + strlen(value) + 1;
  }
  if (count > 1 && strcmp(arguments[1], "--plain") == 0) {
    solve_plainly(engine);
  } else {
    while (yose_step(engine)) {
    }
    yose_answer(engine);
  }
  printf("{\"ms\":%.3f,\"nodes\":%lld,\"peakBytes\":%zu,\"finished\":%s}\n",
         (double)(clock() - start) * 1000 / CLOCKS_PER_SEC, (long long)engine->cx.nodes,
         engine->cx.memory.peak, engine->finished ? "true" : "false");
  yose_engine_free(engine);
}
