// Turns the ko-free nodes of a graph into pieces, and searches sums of such nodes.
#ifndef YOSE_ORDER_CATALOG_H
#define YOSE_ORDER_CATALOG_H

#include "order/scale.h"

typedef struct Catalog Catalog;

// The scale must come from scale_of_values. Returns NULL when memory runs out.
Catalog *catalog_new(Graph *graph, Thermography *thermography, Scaled scale);
void catalog_free(Catalog *catalog);

// Can `player`, starting in the sum of ko-free games, end with `target` or more for himself? If the
// context pauses first, asking the same again goes on from there. Undecided if memory is short.
Probe catalog_probe(Catalog *catalog, GameList games, Color player, Scaled target);

#endif
