// The front: the points whose fate is still open, and the chains that play there could endanger.
#ifndef YOSE_GO_REGIONS_FRONT_H
#define YOSE_GO_REGIONS_FRONT_H

#include "go/status/survey.h"

enum { OUT_OF_REACH = UINT8_MAX };

typedef struct {
  const Survey *survey;
  PointSet closed;    // points that are certain, enclosed or set apart
  PointSet space;     // empty points and dead stones, but for those that are certain or enclosed
  PointSet contested; // the space along borders, and around doubtful stones
  PointSet exposed;   // the space that its owner's opponent can get into
  PointSet weak;      // chains that may need a move once the contested points are filled
  PointSet shaky;     // chains that would be left with two liberties, but seem to need no move
  uint8_t reach[2][GRID_POINTS]; // how many moves in a row take each player to a point
} Front;

// The points of `apart` are left out.
void front_find(Front *front, const Survey *survey, PointSet apart);

// The points, with the whole of their chains and the liberties of those.
PointSet front_with_chains(const Front *front, PointSet points);

#endif
