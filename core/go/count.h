// Counts a surveyed board outside its regions, under territory or area rules.
#ifndef YOSE_GO_COUNT_H
#define YOSE_GO_COUNT_H

#include "go/status/survey.h"

typedef struct {
  PointSet territory[2]; // the points under dead stones included
  PointSet dead, neutral;
  // What to add to the regions' territory values, before komi. Under area rules this leaves out who
  // gets the last dame, which the parity of the score tells.
  int score;
} Count;

// `board` is the position as it stands, without the user's marks.
Count count_outside(const Board *board, const Survey *survey, PointSet regions, bool area_rules);

#endif
