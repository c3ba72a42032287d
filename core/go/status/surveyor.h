// Makes the survey of a board, and goes on to improve it where groups are in doubt.
#ifndef YOSE_GO_STATUS_SURVEYOR_H
#define YOSE_GO_STATUS_SURVEYOR_H

#include "go/status/arenas.h"

typedef struct {
  Context *cx;
  Survey survey;
  FightList fights;
  int revision; // 0 until the survey has its estimates
  // private
  Survey known;       // without estimates
  Playouts *playouts; // NULL if there is nothing for them to decide
  Forecast forecast;
  Arenas arenas;
} Surveyor;

// Finds the stage and all that is certain. The surveyor must stay in place.
void surveyor_begin(Surveyor *surveyor, Context *cx, const Board *board, const Marks *marks);

// Works until the context pauses. True if there is a new revision.
bool surveyor_advance(Surveyor *surveyor);

bool surveyor_is_done(const Surveyor *surveyor);

#endif
