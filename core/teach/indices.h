// The seven position indices, from their eight inputs. docs/indices.md has the formulas.
#ifndef YOSE_TEACH_INDICES_H
#define YOSE_TEACH_INDICES_H

#include <stdbool.h>

typedef enum {
  INDEX_COMPLEXITY,
  INDEX_WIN_PROBABILITY,
  INDEX_EFFICIENT_MOBILITY,
  INDEX_NARROWNESS,
  INDEX_ACTIVITY,
  INDEX_SIMPLIFICATION,
  INDEX_STAGE,
  INDEX_COUNT,
} IndexKind;

enum { BAND_COUNT = 6, STAGE_COUNT = 5 };

// "Own" is the mover's share. Only the evaluation may be negative.
typedef struct {
  double plies;
  double pieces, own_pieces;
  double material, own_material;
  double moves, good_moves;
  double evaluation;
} IndexInputs;

// What differs between chess and Go.
typedef struct {
  double starting_pieces, starting_material; // one side's, where simplification is 0
  // The lowest value of each band but the first. The stage has only STAGE_COUNT bands.
  double band_starts[INDEX_COUNT][BAND_COUNT - 1];
} IndexScale;

extern const IndexScale CHESS_SCALE;

typedef struct {
  bool known; // false where the formula would divide by 0
  double value;
  int band; // from 0 for "very low", or for the last stage
} Index;

Index index_of(IndexKind kind, const IndexInputs *inputs, const IndexScale *scale);

// One number for the moves that lose up to a third, two thirds and the whole of a unit.
double weigh_good_moves(double best, double close, double fair);

#endif
