// Adds the moves that do not shape a thermograph, yet can be the only right move in a sum.
#ifndef YOSE_GO_SEARCH_WIDEN_H
#define YOSE_GO_SEARCH_WIDEN_H

#include "go/search/atlas.h"

// Sets `complete` where no move that could matter is left out; moves that lead to a ko are. Returns
// false if the context paused first, and the graph is then as good as before.
bool widen_spot(Atlas *atlas, Spot *spot);

#endif
