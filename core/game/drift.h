// A cycle drifts if going round it adds points or regions, as K = {K + 1 | 0} does. Its positions
// never repeat, so nothing can be worked out from it.
#ifndef YOSE_GAME_DRIFT_H
#define YOSE_GAME_DRIFT_H

#include "game/graph.h"

// A choice on such a cycle, or NO_GAME. One walk closes only some of the cycles that share nodes,
// so it can miss one, which then meets the budget.
GameId drift_find(Graph *graph);

#endif
