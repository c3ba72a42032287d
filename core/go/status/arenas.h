// Reads the groups that playouts leave in doubt. Each lies in an arena, bounded by stones and
// territory that are not, which is searched once with each player to start.
#ifndef YOSE_GO_STATUS_ARENAS_H
#define YOSE_GO_STATUS_ARENAS_H

#include "go/status/fights.h"
#include "go/status/survey.h"
#include "go/status/tree_search.h"

typedef struct {
  PointSet points;
  Context *cx;             // NULL once the arena has been read enough
  TreeSearch *searches[2]; // by the starter
  Fight fight;
} Arena;

// Zeroed, it has no arenas.
typedef struct {
  const Board *board;
  PointSet standoffs; // where the playouts sometimes ended in seki
  Context *searches_cx;
  LIST(Arena) list;
  int rounds; // that have been judged
} Arenas;

// The survey's board must last.
void arenas_begin(Context *cx, Arenas *arenas, const Survey *survey, const Ownership *playouts);

// Returns false if the context pauses first. Each round is longer than the last.
bool arenas_play_round(Context *cx, Arenas *arenas);

// After a round: corrects the forecast in the arenas, and replaces the fights.
void arenas_judge(Context *cx, Arenas *arenas, Forecast *forecast, FightList *fights);

bool arenas_are_read(const Arenas *arenas);

#endif
