#include "go/search/sketch.h"

#include "go/search/moves.h"

enum { DEPTH = 3 };

// The points where two spheres meet will be filled with stones, so they count nothing.
static int rough_score(const Layout *layout, const Position *position) {
  Bits spheres[2];
  layout_spheres(layout, position, spheres);
  Bits empty = empty_points(position);
  int score = 0;
  for (Color color = BLACK; color <= WHITE; color++) {
    Bits border = beside(layout, spheres[opponent(color)] & empty);
    Bits area = (spheres[color] & empty & ~border) | position->stones[color];
    score += bit_count(area) * color_sign(color);
  }
  return score;
}

typedef struct {
  Position position;
  int point; // PASS if no move helps
  int added; // to the score, for Black
  int worth; // to the mover
} Candidate;

// A move is judged halfway between being answered and not, since that is not known yet.
static Candidate best_move(const Layout *layout, const Position *position, Color mover,
                           bool answered, Context *cx) {
  int sign = color_sign(mover);
  Candidate best = {*position, PASS, 0, 2 * rough_score(layout, position) * sign};
  // Jumps are left out, because nearness would count all that lies behind them.
  Bits points = empty_points(position) &
                (position->touch[mover] |
                 beside(layout, position->stones[mover] | position->stones[opponent(mover)]));
  FOR_EACH_BIT (point, points) {
    Played played;
    if (!position_play(layout, position, mover, (int)point, &played)) continue;
    int added = played.area - sign;
    int worth = 2 * (added + rough_score(layout, &played.position)) * sign;
    cx->nodes++;
    if (answered && worth > best.worth)
      worth = (worth + 2 * added * sign -
               best_move(layout, &played.position, opponent(mover), false, cx).worth) /
              2;
    if (worth > best.worth) best = (Candidate){played.position, (int)point, added, worth};
  }
  return best;
}

typedef struct {
  GameId game;
  int stops[2];
} Sketch;

static Sketch sketch(const Layout *layout, const Position *position, int score, int depth,
                     Graph *graph) {
  int rough = score + rough_score(layout, position);
  Option options[2];
  Sketch result = {NO_GAME, {rough, rough}};
  for (Color mover = BLACK; mover <= WHITE && depth > 0; mover++) {
    Candidate move = best_move(layout, position, mover, true, graph->cx);
    if (move.point == PASS) break;
    Sketch next = sketch(layout, &move.position, score + move.added, depth - 1, graph);
    options[mover] = (Option){next.game, layout->points[move.point]};
    result.stops[mover] = next.stops[opponent(mover)];
    if (mover == WHITE && result.stops[BLACK] > result.stops[WHITE]) {
      result.game =
          graph_choice(graph, (Options){&options[BLACK], 1}, (Options){&options[WHITE], 1});
      return result;
    }
  }
  return (Sketch){graph_score(graph, rational_whole(rough)), {rough, rough}};
}

GameId sketch_position(const Layout *layout, const Position *position, int score, Graph *graph) {
  return sketch(layout, position, score, DEPTH, graph).game;
}
