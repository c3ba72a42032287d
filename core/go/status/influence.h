// Who surrounds an empty point: the colour that a random walk from it is likelier to meet first.
#ifndef YOSE_GO_STATUS_INFLUENCE_H
#define YOSE_GO_STATUS_INFLUENCE_H

#include "base/color.h"
#include "go/point_set.h"

// For each point, from -100 if it is surely White's to 100 if it is surely Black's.
typedef struct {
  int8_t percent[GRID_POINTS];
} Leaning;

// The walks keep to `space`, and give up after `steps`.
Leaning influence_spread(const PointSet stones[2], PointSet space, int steps);

// The points of `among` that lean towards `color` by at least `percent`.
PointSet leaning_towards(const Leaning *leaning, Color color, int percent, PointSet among);

#endif
