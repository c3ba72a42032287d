// The positions of a zone that have been looked at, each with proved bounds on its thermograph.
//
// Everything is indexed by the prover first: Black proves lower bounds and White upper ones. Bounds
// come from the stop search, and from the bounds of a position's options. They only ever tighten.
#ifndef YOSE_GO_SEARCH_ATLAS_H
#define YOSE_GO_SEARCH_ATLAS_H

#include "go/search/stops.h"
#include "thermo/wall.h"

typedef struct Spot Spot;

typedef struct {
  Spot *to;
  int8_t score; // what the move adds for Black, its stone paid for
  uint8_t point;
  bool kept;     // it belongs in the graph
  bool harmless; // the stops show that no sum needs it
} Edge;

typedef struct {
  Edge *items;
  int count;
} Edges;

// A claim holds up to `proved`, and has no proof from `unproved` on. Both are as the prover sees
// it.
typedef struct {
  int8_t proved, unproved;
} Extent;

// A temperature and a score, in the units of refine.c.
typedef struct {
  int64_t t, score;
} Question;

struct Spot {
  Position position;
  int id;
  // Just after a ko is taken, a spot of its own stands for the position with the retake barred.
  // Only the barred player's wall means anything there.
  Spot *unbarred;
  uint8_t ko;
  Color barred;
  bool expanded;
  Edges edges[2];
  Extent stops[2][2]; // by prover and starter
  Extent cleanup[2];  // by prover, the opponent starting
  Wall walls[2][2];
  Wall scaffolds[2][2];
  int64_t asked_at[2];    // by starter: the temperature of a question still being answered, or 0
  Question unanswered[2]; // the last question that ended in a cycle
  // How far the graph below has been chosen; see outline.h.
  uint8_t stage;
  bool settled, on_path, has_ko;
};

typedef struct {
  Context *cx;
  const Layout *layout;
  StopSearch stops;
  Interner index;
  LIST(Spot *) spots;
  WallBuffer buffers[4];
  int depth;
} Atlas;

// Returns NULL when memory runs out.
Spot *atlas_spot(Atlas *atlas, const Position *position);

// Lists both players' moves, the likeliest first. Returns false when memory runs out.
bool atlas_expand(Atlas *atlas, Spot *spot);

// Asks the stop search, unless the answer is known. A proof tightens the spot's walls.
bool atlas_prove(Atlas *atlas, Spot *spot, Claim claim);

// Proves as much as can be proved of the stops. False if the context paused first.
bool atlas_find_stops(Atlas *atlas, Spot *spot);

// Tightens an expanded spot's bounds from those of its options.
void atlas_update(Atlas *atlas, Spot *spot);

// The bound on what a move offers, tax paid.
Wall atlas_offer(Atlas *atlas, WallBuffer *out, Edge edge, Color mover, Color prover);

static inline Spot *spot_unbarred(Spot *spot) {
  return spot->unbarred ? spot->unbarred : spot;
}

#endif
