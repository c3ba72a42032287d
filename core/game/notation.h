// Reads the tree notation of docs/notation.md into a graph.
#ifndef YOSE_GAME_NOTATION_H
#define YOSE_GAME_NOTATION_H

#include "game/syntax.h"

typedef struct {
  Syntax syntax;
  GameList regions;      // the top-level terms, in input order
  ItemList region_items; // where each was typed
  int unused_name;       // the first that the position does not reach, or NOT_INTERNED
  bool has_cycle;        // the position reaches a ko or a longer cycle
} Notation;

// Returns false with the context failed, giving the line and column of a mistake.
bool notation_read(Graph *graph, const char *text, size_t length, Notation *notation);

typedef LIST(Rational) RationalList;

// Appends signed numbers, in any of the notation's forms, that stand apart by commas, semicolons or
// white space. "3 1/2" is one number. A failure has the code "option" and names the `option`.
bool notation_read_numbers(Context *cx, const char *text, const char *option,
                           RationalList *numbers);
// Exactly one number; 0 on failure.
Rational notation_read_number(Context *cx, const char *text, const char *option);

#endif
