// Canonical forms: no option is dominated or reversible, and a number is a score. They are nodes of
// the same graph, and equal games have the same one. forms.h says how these functions pause.
#ifndef YOSE_GAME_CANONICAL_H
#define YOSE_GAME_CANONICAL_H

#include "game/forms.h"

GameId canonical_of(Forms *forms, GameId game);
GameId canonical_number(Forms *forms, Rational number);
GameId canonical_up_star(Forms *forms, NumberUpStar value);

// The games given must be canonical.
GameId canonical_negate(Forms *forms, GameId game);
GameId canonical_add(Forms *forms, GameId a, GameId b);
GameId canonical_shift(Forms *forms, GameId game, Rational number);

// Gives a canonical option of the game being built.
typedef GameId OptionMaker(const void *job, Color player, int index);

// The canonical form of the choice that has `black` and `white` options.
GameId canonical_build(Forms *forms, int black, int white, OptionMaker *make, const void *job);

#endif
