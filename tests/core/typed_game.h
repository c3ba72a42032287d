#ifndef YOSE_TESTS_TYPED_GAME_H
#define YOSE_TESTS_TYPED_GAME_H

#include <string.h>

#include "game/notation.h"

// The whole of a text as one node.
static inline GameId typed_game(Graph *graph, const char *text) {
  Notation notation;
  notation_read(graph, text, strlen(text), &notation);
  return graph_sum(graph, notation.regions.items, notation.regions.count);
}

#endif
