// Ko-free games as the sum search sees them: integers for scores, and one piece for all games that
// differ only by a number or an infinitesimal. Every piece counts 0, so a move just has a gain.
#ifndef YOSE_ORDER_PIECES_H
#define YOSE_ORDER_PIECES_H

#include "base/color.h"
#include "base/list.h"
#include "order/scale.h"

typedef int32_t PieceId;

// Pieces in ascending order, with every piece and its negative cancelled.
typedef LIST(PieceId) Position;

typedef struct {
  const PieceId *items;
  int count;
} Bundle;

typedef struct {
  Scaled gain;
  Scaled threat; // the highest reach of the mover's walls in what it leaves
  Bundle leaves;
  PieceId from;
  int answer; // an answer that leaves the mover no worse off than before his move, or NO_ANSWER
} PieceMove;

enum { NO_ANSWER = -1 };

// A range of temperatures in which a wall slopes.
typedef struct {
  Scaled from, to;
} Slope;

typedef struct {
  Scaled reach; // the wall is at the count from this temperature up
  Scaled plain; // from here up it is there too, or else the cooled piece is a simple gote
  const Slope *slopes;
  int slope_count;
  int first_move, move_count;
} Side;

typedef struct {
  Side sides[2];
  PieceId negative; // this piece, or the one next to it
  bool is_gote;     // a simple gote
  // Whatever is played, the piece ends at `residue` plus a multiple of `grid`.
  Scaled grid, residue;
} Piece;

typedef struct {
  Context *cx;
  LIST(Piece) pieces;
  LIST(PieceMove) moves;
} Pieces;

// How far a player's wall lies from the count at a temperature.
static inline Scaled side_lead(const Side *side, Scaled t) {
  Scaled lead = 0;
  for (int i = side->slope_count - 1; i >= 0 && side->slopes[i].to > t; i--)
    lead += side->slopes[i].to - scaled_max(side->slopes[i].from, t);
  return lead;
}

static inline Scaled piece_move_value(const Piece *piece) {
  return scaled_max(piece->sides[BLACK].reach, piece->sides[WHITE].reach);
}

// Makes a position of pieces that were appended in any order.
void position_tidy(const Pieces *pieces, Position *position);
// A `sign` of -1 subtracts, here and below.
void position_add_bundle(const Pieces *pieces, Position *position, Bundle bundle, int sign);
// Adds the move's incentive: what it leaves, less the piece it is played in.
void position_add_move(const Pieces *pieces, Position *position, const PieceMove *move, int sign);

static inline Bundle position_bundle(const Position *position) {
  return (Bundle){position->items, position->count};
}

// Takes the bundle's grids into `grid`, and returns its residue.
Scaled bundle_residue(const Pieces *pieces, Bundle bundle, Scaled *grid);

#endif
