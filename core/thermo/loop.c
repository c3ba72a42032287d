#include "thermo/loop.h"

enum { STEADY_ROUNDS = 4, EXTRA_ROUNDS = 64 };

// Work is counted in looks at a term. Solving cannot be paused, so it is kept to a few slices.
enum { MAX_WORK = 1 << 22, WORK_A_NODE = 32, NEW_TERM_WORK = 32, CROSSING_WORK = 8 };

static bool spend(Loop *loop, int work) {
  loop->cx->nodes += (loop->work + work) / WORK_A_NODE - loop->work / WORK_A_NODE;
  loop->work += work;
  return !loop_is_too_large(loop) && !context_failed(loop->cx);
}

bool loop_is_too_large(const Loop *loop) {
  return loop->work > MAX_WORK;
}

int loop_add_unknown(Loop *loop, Color chooser) {
  (void)LIST_PUSH(loop->cx, loop->unknowns, (Unknown){.chooser = chooser});
  return loop->unknowns.count - 1;
}

void loop_add_term(Loop *loop, int unknown, Term term) {
  if (spend(loop, NEW_TERM_WORK) && LIST_PUSH(loop->cx, loop->unknowns.items[unknown].terms, term))
    loop->terms++;
}

void loop_free(Loop *loop) {
  for (int i = 0; i < loop->unknowns.count; i++) {
    memory_free(loop->cx, loop->unknowns.items[i].terms.items);
    memory_free(loop->cx, loop->unknowns.items[i].wall.items);
  }
  memory_free(loop->cx, loop->unknowns.items);
}

// A score that may be infinite: `infinity` is -1, 0 or 1.
typedef struct {
  int infinity;
  Rational value;
} Extended;

static int compare_extended(Extended a, Extended b) {
  if (a.infinity || b.infinity) return a.infinity - b.infinity;
  return rational_compare(a.value, b.value);
}

static Extended best_stop(Loop *loop, const Unknown *unknown, const Extended *stops) {
  int sign = color_sign(unknown->chooser);
  Extended best = {-sign, rational_whole(0)};
  for (int i = 0; i < unknown->terms.count; i++) {
    Term term = unknown->terms.items[i];
    if (term.idles && unknown->terms.count > 1) continue;
    Extended stop = term.unknown == KNOWN_WALL ? (Extended){0, term.wall.pieces[0].intercept}
                                               : stops[term.unknown];
    stop.value = rational_add(loop->cx, stop.value, rational_whole(term.offset));
    if (compare_extended(stop, best) * sign > 0) best = stop;
  }
  return best;
}

// Works the stops out again and again, letting them move in one direction only, until they rest.
static bool settle_stops(Loop *loop, Extended *stops, int direction) {
  int count = loop->unknowns.count;
  for (int round = 0; round < count + EXTRA_ROUNDS && spend(loop, loop->terms); round++) {
    bool changed = false;
    for (int i = 0; i < count; i++) {
      Extended stop = best_stop(loop, &loop->unknowns.items[i], stops);
      if (compare_extended(stop, stops[i]) * direction <= 0) continue;
      stops[i] = stop;
      changed = true;
    }
    if (!changed) return true;
  }
  return false;
}

bool loop_find_stops(Loop *loop) {
  int count = loop->unknowns.count;
  Extended *low = memory_alloc(loop->cx, 2 * (size_t)count, sizeof *low);
  if (!low) return false;
  Extended *high = low + count;
  for (int i = 0; i < 2 * count; i++) low[i] = (Extended){i < count ? -1 : 1, rational_whole(0)};
  bool agree = settle_stops(loop, low, 1) && settle_stops(loop, high, -1);
  for (int i = 0; agree && i < count; i++) {
    agree = low[i].infinity == 0 && compare_extended(low[i], high[i]) == 0;
    loop->unknowns.items[i].stop = low[i].value;
  }
  memory_free(loop->cx, low);
  return agree;
}

bool loop_settle_bounds(Loop *loop, Color prover) {
  int count = loop->unknowns.count;
  Extended *stops = memory_alloc(loop->cx, (size_t)count, sizeof *stops);
  if (!stops) return false;
  for (int i = 0; i < count; i++) stops[i].value = loop->unknowns.items[i].stop;
  bool settles = settle_stops(loop, stops, -color_sign(prover)) &&
                 settle_stops(loop, stops, color_sign(prover));
  for (int i = 0; i < count; i++) loop->unknowns.items[i].stop = stops[i].value;
  memory_free(loop->cx, stops);
  return settles;
}

// Just above a breakpoint only the terms that tie there matter. Their slopes are found by playing
// the coupon game itself for a few rounds, each one coupon higher, until every value moves
// steadily.
typedef struct {
  WallPiece piece; // the unknown's line, through its value at the breakpoint
  int first_tie, tie_count;
  int drifts[3]; // change since the breakpoint, in coupon steps: now, one and two rounds ago
  int round;     // the last one that `drifts[0]` was worked out for
  int pace;      // change over two rounds, since the turn passes with each coupon
} Track;

typedef struct {
  int unknown, slope;
  bool waits;
} Tie;

typedef struct {
  Loop *loop;
  Sweep sweep;
  Track *tracks;
  LIST(Tie) ties;
} Climb;

static WallPiece term_piece(Climb *climb, Term term) {
  WallPiece piece = term.unknown == KNOWN_WALL ? sweep_piece(&climb->sweep, term.wall)
                                               : climb->tracks[term.unknown].piece;
  piece.intercept = rational_add(climb->loop->cx, piece.intercept, rational_whole(term.offset));
  piece.slope += term.slope;
  return piece;
}

static bool find_ties(Climb *climb) {
  Context *cx = climb->loop->cx;
  climb->ties.count = 0;
  for (int i = 0; i < climb->loop->unknowns.count; i++) {
    const Unknown *unknown = &climb->loop->unknowns.items[i];
    Track *track = &climb->tracks[i];
    *track = (Track){.piece = track->piece, .first_tie = climb->ties.count};
    Rational value = piece_at(cx, track->piece, climb->sweep.t);
    for (int k = 0; k < unknown->terms.count; k++) {
      Term term = unknown->terms.items[k];
      WallPiece piece = term_piece(climb, term);
      int order = rational_compare(piece_at(cx, piece, climb->sweep.t), value);
      if (order * color_sign(unknown->chooser) > 0) return false;
      Tie tie = {term.unknown, term.unknown == KNOWN_WALL ? piece.slope : term.slope, term.waits};
      if (order == 0 && LIST_PUSH(cx, climb->ties, tie)) track->tie_count++;
    }
    if (track->tie_count == 0) return false;
  }
  return true;
}

// A circle of moves with no coupon in it, such as a triple ko, reads the last round's value.
static int drift(Climb *climb, int index, int round) {
  Track *track = &climb->tracks[index];
  if (track->round == round) return track->drifts[0];
  track->round = round;
  int sign = color_sign(climb->loop->unknowns.items[index].chooser);
  int best = 0;
  for (int k = 0; k < track->tie_count; k++) {
    Tie tie = climb->ties.items[track->first_tie + k];
    int value = tie.slope * round;
    if (tie.unknown != KNOWN_WALL)
      value += tie.waits ? climb->tracks[tie.unknown].drifts[1] : drift(climb, tie.unknown, round);
    if (k == 0 || value * sign > best * sign) best = value;
  }
  track->drifts[0] = best;
  return best;
}

// True if no tie is catching up with the one in the lead.
static bool is_lasting(const Climb *climb, int index) {
  const Track *track = &climb->tracks[index];
  int sign = color_sign(climb->loop->unknowns.items[index].chooser);
  for (int k = 0; k < track->tie_count; k++) {
    Tie tie = climb->ties.items[track->first_tie + k];
    int pace = 2 * tie.slope + (tie.unknown == KNOWN_WALL ? 0 : climb->tracks[tie.unknown].pace);
    if (pace * sign > track->pace * sign) return false;
  }
  return track->pace % 2 == 0;
}

static bool find_paces(Climb *climb) {
  int count = climb->loop->unknowns.count;
  int steady_rounds = 0;
  for (int round = 1; steady_rounds < STEADY_ROUNDS; round++) {
    if (round > count + EXTRA_ROUNDS || !spend(climb->loop, climb->ties.count)) return false;
    for (int i = 0; i < count; i++) {
      climb->tracks[i].drifts[2] = climb->tracks[i].drifts[1];
      climb->tracks[i].drifts[1] = climb->tracks[i].drifts[0];
    }
    bool steady = true;
    for (int i = 0; i < count; i++) {
      int pace = drift(climb, i, round) - climb->tracks[i].drifts[2];
      steady &= pace == climb->tracks[i].pace;
      climb->tracks[i].pace = pace;
    }
    for (int i = 0; steady && i < count; i++) steady = is_lasting(climb, i);
    steady_rounds = steady ? steady_rounds + 1 : 0;
  }
  return true;
}

static void extend_walls(Climb *climb) {
  Context *cx = climb->loop->cx;
  Rational t = climb->sweep.t;
  for (int i = 0; i < climb->loop->unknowns.count; i++) {
    WallPiece *piece = &climb->tracks[i].piece;
    int slope = climb->tracks[i].pace / 2;
    Rational turn = rational_times(cx, t, piece->slope - slope);
    *piece = (WallPiece){t, rational_add(cx, piece->intercept, turn), slope};
    wall_extend(cx, &climb->loop->unknowns.items[i].wall, *piece);
  }
  for (int i = 0; i < climb->loop->unknowns.count; i++) {
    const Unknown *unknown = &climb->loop->unknowns.items[i];
    for (int k = 0; k < unknown->terms.count; k++)
      sweep_watch(&climb->sweep, climb->tracks[i].piece,
                  term_piece(climb, unknown->terms.items[k]));
  }
}

bool loop_find_walls(Loop *loop) {
  Context *cx = loop->cx;
  Climb climb = {.loop = loop, .sweep = sweep_start(cx)};
  climb.tracks = memory_alloc(cx, (size_t)loop->unknowns.count, sizeof *climb.tracks);
  if (!climb.tracks) return false;
  for (int i = 0; i < loop->unknowns.count; i++)
    climb.tracks[i].piece = (WallPiece){climb.sweep.t, loop->unknowns.items[i].stop, 0};
  bool settles = true;

  do {
    settles = spend(loop, CROSSING_WORK * loop->terms) && find_ties(&climb) && find_paces(&climb);
    if (settles) extend_walls(&climb);
  } while (settles && sweep_advance(&climb.sweep));
  memory_free(cx, climb.tracks);
  memory_free(cx, climb.ties.items);
  return settles && !context_failed(cx);
}
