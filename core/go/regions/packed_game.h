// A board's game as text, which belongs to no graph: it can be kept, or sent to another engine.
#ifndef YOSE_GO_REGIONS_PACKED_GAME_H
#define YOSE_GO_REGIONS_PACKED_GAME_H

#include "game/graph.h"

// All that `game` leads to. The text lasts as long as `cx`, and is NULL if memory runs out.
const char *game_pack(Context *cx, Graph *graph, GameId game);

// NO_GAME if the text is not from game_pack, or memory runs out.
GameId game_unpack(Graph *graph, const char *text);

#endif
