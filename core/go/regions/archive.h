// The graphs of zones that earlier requests searched, by their maps.
#ifndef YOSE_GO_REGIONS_ARCHIVE_H
#define YOSE_GO_REGIONS_ARCHIVE_H

#include "go/search/zone_search.h"

typedef struct {
  GameId game; // NO_GAME at revision 0
  ZoneProgress progress;
} ZoneGraph;

typedef struct Archive Archive;

// `archive` is NULL, or the last one opened in `cx`. One that is nearly full is emptied. Returns
// NULL if there is no memory, and the other functions accept that.
Archive *archive_open(Context *cx, Archive *archive);

// Copies the map's graph into `graph`.
ZoneGraph archive_find(const Archive *archive, const ZoneMap *map, Graph *graph);

// Running out of room only means that the finding is not kept.
void archive_keep(Archive *archive, const ZoneMap *map, const Graph *graph, ZoneGraph finding);

#endif
