// Turns the moves that were kept into a game graph.
#ifndef YOSE_GO_SEARCH_EXPORT_H
#define YOSE_GO_SEARCH_EXPORT_H

#include "go/search/atlas.h"

// `score` is added to every leaf.
GameId export_spot(const Atlas *atlas, Spot *root, int score, Graph *graph);

// Copies a whole graph of scores and choices.
GameId export_copy(const Graph *from, GameId root, Graph *to);

#endif
