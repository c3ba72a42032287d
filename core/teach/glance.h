// A Go position at a glance: the inputs of the indices, read from its regions' thermographs.
#ifndef YOSE_TEACH_GLANCE_H
#define YOSE_TEACH_GLANCE_H

#include "teach/indices.h"
#include "thermo/thermograph.h"

typedef struct {
  Graph *graph;
  Thermography *thermography;
  const GameId *regions; // those whose thermographs are not known yet are left out
  int region_count;
  Color mover;
} Glance;

// All but the evaluation. It needs no search of the sum, so it does not depend on a budget.
IndexInputs glance_inputs(const Glance *glance);

// `lead` is the expected score in points, and `certain` says that it is proved.
Index glance_index(IndexKind kind, IndexInputs inputs, double lead, bool certain);

static inline double approximate(Rational value) {
  return (double)value.num / (double)value.den;
}

#endif
