// The everyday infinitesimals: any number of ups or downs, plus a nimber (*, *2…).
#ifndef YOSE_GAME_UP_STAR_H
#define YOSE_GAME_UP_STAR_H

#include "game/graph.h"

typedef struct {
  int32_t ups; // negative for downs
  int32_t nimber;
} UpStar;

typedef struct {
  Rational number;
  UpStar small;
} NumberUpStar;

// What is known of an option; NULL if it is no such game.
typedef const NumberUpStar *UpStarLookup(const void *owner, GameId option);

// Is this a score, or a choice with just the options of a number plus ups and a nimber?
bool up_star_recognise(const Game *game, UpStarLookup *lookup, const void *owner,
                       NumberUpStar *value);

// Remembers the forms made so far. Zeroed but for `graph`, it is empty.
typedef struct {
  Graph *graph;
  Interner keys;
  GameList games;
} UpStars;

// The canonical form of `number` plus the infinitesimal. It recurses once for each up and star.
GameId up_star_game(UpStars *made, Rational number, UpStar value);

#endif
