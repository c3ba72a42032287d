// Monte Carlo tree search for the most points in an arena. Playouts alone judge a group by what
// chance does to it; this finds the moves that kill it or save it.
#ifndef YOSE_GO_STATUS_TREE_SEARCH_H
#define YOSE_GO_STATUS_TREE_SEARCH_H

#include "go/status/playouts.h"

typedef struct TreeSearch TreeSearch;

// `board` is filled outside `arena`, with stones that cannot be captured. Returns NULL when memory
// runs out. A search lasts as long as its context.
TreeSearch *tree_search_new(Context *cx, const Board *board, PointSet arena, Color starter);

// Plays until there have been `total` playouts, charging `budget`. False if that pauses first.
bool tree_search_run(Context *budget, TreeSearch *search, int total);

// NOWHERE if the starter does best to pass.
int tree_search_move(const TreeSearch *search);

// Who ended with each point of the arena, in the last playouts of the last run.
const Ownership *tree_search_ownership(const TreeSearch *search);

#endif
