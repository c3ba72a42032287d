// Null-window search for the stops of a position: its score when nothing else is left to play.
//
// The player who is to prove something is handicapped: he never takes a ko. His strategy then only
// answers moves, so what it secures holds at every temperature, whoever has the ko threats.
#ifndef YOSE_GO_SEARCH_STOPS_H
#define YOSE_GO_SEARCH_STOPS_H

#include "go/search/moves.h"
#include "go/search/table.h"

enum { MAX_LINE = 96 };

typedef struct {
  Context *cx;
  const Layout *layout;
  StopTable table;
  History history;
  uint8_t killers[MAX_LINE + 1]; // the stone that last won at each depth
  Color handicapped;
  TableKey line[MAX_LINE]; // to see repetitions
  int depth;
} StopSearch;

typedef enum {
  PHASE_ANY,     // at any temperature, which takes the handicap
  PHASE_LAST,    // at temperature 0, under the plain ko rule
  PHASE_CLEANUP, // after two passes, when stones cost nothing
} Phase;

typedef struct {
  Color prover, starter;
  int score; // the least that the prover is to get, as he sees it
  Phase phase;
  int ko; // in the last phase, where the starter may not play, or NO_KO
} Claim;

static inline Claim stop_claim(Color prover, Color starter, int score) {
  return (Claim){prover, starter, score, PHASE_ANY, NO_KO};
}

// False if there is no proof, or if the context paused first.
bool stops_prove(StopSearch *search, const Position *position, Claim claim);

// The move that last did best there, or PASS.
int stops_best_move(const StopSearch *search, const Position *position, Color mover);

#endif
