// The opponent's solid moves that would decide a search at once, and what can stop them.
#ifndef YOSE_GO_SEARCH_THREATS_H
#define YOSE_GO_SEARCH_THREATS_H

#include "go/search/position.h"

typedef struct {
  Bits points;
  bool pass;
} Defences;

// Narrows `moves` to those that stop every threat to keep the mover below `need`.
Defences threats_defences(const Layout *layout, const Position *position, Color mover,
                          Defences moves, int need);

#endif
