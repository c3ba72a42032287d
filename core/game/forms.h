// What is known of canonical forms, and how they compare. canonical.h makes them.
//
// All of this is for games without cycles, where whoever cannot move loses. When the context pauses
// or fails, a function gives UNDECIDED or NO_GAME; asked again, its tables carry it back to where
// it was. NO_GAME as an argument is passed on in the same way.
#ifndef YOSE_GAME_FORMS_H
#define YOSE_GAME_FORMS_H

#include "game/pair_table.h"
#include "game/up_star.h"

enum { MAX_LINE_MOVES = 2000 };

typedef enum { UNDECIDED = NOT_STORED, NO, YES } Verdict;

typedef struct {
  Rational stops[2];
  bool is_number, is_up_star;
  NumberUpStar value; // if `is_up_star`, which numbers are too
  bool all_small;     // wherever one player can move, so can the other
  int highest_nimber; // no position in it has a larger one
} Form;

typedef struct {
  GameId canonical; // NO_GAME until it is known
  const Form *form; // for a canonical node, or one that is being reduced
} FormEntry;

typedef struct {
  Graph *graph;
  Context *cx;
  LIST(FormEntry) entries; // by node
  UpStars up_stars;
  PairTable orders, sums;
  OptionList stack; // the options of the forms being built
  int depth;
} Forms;

void forms_init(Forms *forms, Graph *graph);

static inline const Form *form_of(const Forms *forms, GameId canonical) {
  return forms->entries.items[canonical].form;
}

// Is `a` no better than `b` for `player`, in every sum? Both must be canonical.
Verdict forms_at_most(Forms *forms, Color player, GameId a, GameId b);

// Starts a level of a recursion, unless work must stop. If it returns true, `depth--` ends it.
bool forms_enter(Forms *forms);
bool forms_fail_long_line(Context *cx);

#endif
