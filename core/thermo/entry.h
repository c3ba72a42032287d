// What the files of a thermography share.
#ifndef YOSE_THERMO_ENTRY_H
#define YOSE_THERMO_ENTRY_H

#include "thermo/thermograph.h"

typedef struct {
  Thermograph *known;
  const Wall *offers[2]; // in a cycle: each option's scaffold, which the ko ban may have changed
  int walk;              // the last walk that came here
  int order;             // its place on that walk's stack of unfinished nodes
} Entry;

// A node on the way down from the root of a walk.
typedef struct {
  GameId game;
  int next;   // which of its dependencies to visit next
  int lowest; // the lowest `order` that it can get back to
} Visit;

struct Thermography {
  Graph *graph;
  Context *cx;
  Color komaster;
  bool gave_up;
  LIST(Entry) entries;
  int walk;
  LIST(Visit) path;
  GameList unfinished;
  WallBuffer buffers[64]; // two for each halving of a list of options
};

// Each of these records its result, and needs all that the nodes lead to outside themselves.
void thermography_solve_plain(Thermography *thermography, GameId game);
void thermography_solve_shifted(Thermography *thermography, GameId game, GameId base);
void thermography_solve_cycle(Thermography *thermography, const GameId *games, int count);

// Fills in what follows from the walls and scaffolds, and records the node as known.
void thermography_record(Thermography *thermography, GameId game, Thermograph result);

#endif
