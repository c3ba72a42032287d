// The graphs of zones that have been searched, by their maps.
#ifndef YOSE_GO_REGIONS_ARCHIVE_H
#define YOSE_GO_REGIONS_ARCHIVE_H

#include "go/regions/finding.h"

typedef struct Archive Archive;

// `archive` is NULL, or the last one opened in `cx`. One that is nearly full is emptied. Returns
// NULL if there is no memory, and the other functions accept that.
Archive *archive_open(Context *cx, Archive *archive);

// The graph lasts until the archive is next opened.
Finding archive_find(const Archive *archive, const ZoneMap *map);

// Running out of room only means that the finding is not kept.
void archive_keep(Archive *archive, const ZoneMap *map, Finding finding);

#endif
