// Chooses the moves that go into a zone's graph.
#ifndef YOSE_GO_SEARCH_OUTLINE_H
#define YOSE_GO_SEARCH_OUTLINE_H

#include "go/search/atlas.h"

// Keeps the moves that shape the spot's thermograph, and those of the spots they lead to. Returns
// false if the context paused first.
bool outline_spot(Atlas *atlas, Spot *spot);

#endif
