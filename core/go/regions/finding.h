// What the search of a zone has found, in a form that outlasts the search.
#ifndef YOSE_GO_REGIONS_FINDING_H
#define YOSE_GO_REGIONS_FINDING_H

#include "go/search/zone_search.h"

typedef struct {
  const char *packed; // see packed_game.h; NULL if there is no graph
  ZoneProgress progress;
} Finding;

// The text lasts as long as `cx`. There is none if the search has no graph, or memory runs out.
Finding finding_of(Context *cx, const ZoneSearch *search, ZoneProgress progress);

// Has a search got further than the one that made `known`?
static inline bool finding_is_outdone(Finding known, ZoneProgress progress) {
  return progress.revision > known.progress.revision || progress.finished;
}

#endif
