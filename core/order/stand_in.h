// Ko-free games that stand in for others when a sum can only be estimated. A ko becomes the simple
// gote of the same count and move value, and an environment becomes a tax on every move.
#ifndef YOSE_ORDER_STAND_IN_H
#define YOSE_ORDER_STAND_IN_H

#include "thermo/thermograph.h"

typedef struct {
  Graph *graph;
  Thermography *thermography;
  Rational tax;
  GameList games; // from list_reachable
  // private
  GameList made; // in the order of `games`
  GameId *by_game;
  int known_games;
} StandIns;

// Works until the context pauses. True when every game has its stand-in, with a thermograph.
bool stand_ins_advance(StandIns *stand_ins);

// Appends terms whose sum stands in for one of the games, or for a ko-free sum of them.
void stand_ins_append(const StandIns *stand_ins, GameId game, GameList *terms);

#endif
