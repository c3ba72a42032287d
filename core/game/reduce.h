// The inside of canonical.c: from canonical options to the canonical form of their choice.
#ifndef YOSE_GAME_REDUCE_H
#define YOSE_GAME_REDUCE_H

#include "game/forms.h"

// The options are on the forms' stack: Black's from `black`, and White's from `white` to its top.
// The caller pops the stack afterwards.
GameId reduce_choice(Forms *forms, int black, int white);

// Records a score, or a choice that is no number and whose options are canonical, as canonical.
GameId reduce_finish(Forms *forms, GameId game);

// NULL if there is no room.
FormEntry *reduce_entry(Forms *forms, GameId game);

#endif
