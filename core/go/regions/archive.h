// The graphs of zones that have been searched, by their maps.
#ifndef YOSE_GO_REGIONS_ARCHIVE_H
#define YOSE_GO_REGIONS_ARCHIVE_H

#include "go/search/zone_search.h"

// What a search has found so far.
typedef struct {
  const char *packed; // see packed_game.h; NULL at revision 0
  ZoneProgress progress;
} ZoneGraph;

typedef struct Archive Archive;

// `archive` is NULL, or the last one opened in `cx`. One that is nearly full is emptied. Returns
// NULL if there is no memory, and the other functions accept that.
Archive *archive_open(Context *cx, Archive *archive);

// The graph lasts until the archive is next opened.
ZoneGraph archive_find(const Archive *archive, const ZoneMap *map);

// Running out of room only means that the finding is not kept.
void archive_keep(Archive *archive, const ZoneMap *map, ZoneGraph finding);

#endif
