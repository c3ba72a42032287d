// The line of play behind a wall, just below the move value. The two players' lines give the
// values by hand: the move value is the gap between their ends over the moves spent.
#ifndef YOSE_TEACH_LINE_H
#define YOSE_TEACH_LINE_H

#include "thermo/thermograph.h"

enum { LONGEST_WORKED_LINE = 24 };

typedef struct {
  Color player;
  int option;
  GameId from, to;
} WorkedMove;

typedef struct {
  WorkedMove moves[LONGEST_WORKED_LINE];
  int length;   // 0 if no line could be found
  Rational end; // the count that it ends in
  int spent;    // the starter's moves less the opponent's
} WorkedLine;

// The thermograph of `game` must be known, with a move value above 0. Indexed by the starter.
void lines_behind_walls(Graph *graph, Thermography *thermography, GameId game, WorkedLine lines[2]);

#endif
