// Why an option of a game is left out of its canonical form.
#ifndef YOSE_GAME_NEEDLESS_H
#define YOSE_GAME_NEEDLESS_H

#include "game/canonical.h"

typedef struct {
  enum { OPTION_NEEDED, OPTION_DOMINATED, OPTION_REVERSIBLE } kind;
  int by; // the index of the mover's better option, or of the opponent's reply
} Needless;

// Of equal options, the first is the one that is needed. Returns false if work must stop.
bool needless_find(Forms *forms, GameId game, Color mover, int option, Needless *found);

#endif
