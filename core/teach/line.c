#include "teach/line.h"

// In a ko either player may be the next to move, so the search for a line can branch.
enum { MOST_TRIES = 400, NO_OPTION = -1 };

typedef struct {
  Graph *graph;
  Thermography *thermography;
  Rational temperature;
  WallPiece (*piece_near)(Wall wall, Rational t); // just below the temperature, or just above it
  WorkedLine line;
  int tries;
} Trace;

// The larger gain makes the more natural line, and the colder follow-up the shorter one.
static bool is_plainer(const Thermograph *a, const Thermograph *b, Color mover) {
  int order = rational_compare(a->count, b->count) * color_sign(mover);
  return order != 0 ? order > 0 : rational_compare(a->move_value, b->move_value) < 0;
}

// The option whose scaffold leads to the line's end with the given slope.
static int matching_option(Trace *trace, GameId game, Color mover, int slope) {
  Options options = graph_options(trace->graph, game, mover);
  const Thermograph *plainest = NULL;
  int found = NO_OPTION;
  for (int i = 0; i < options.count; i++) {
    const Thermograph *after = thermograph_known(trace->thermography, options.items[i].game);
    if (!after || after->endless || (plainest && !is_plainer(after, plainest, mover))) continue;
    Wall scaffold = thermograph_option_scaffold(trace->thermography, game, mover, i);
    if (scaffold.count == 0) continue;
    WallPiece piece = trace->piece_near(scaffold, trace->temperature);
    if (piece.slope != slope || !rational_equal(piece.intercept, trace->line.end)) continue;
    plainest = after;
    found = i;
  }
  return found;
}

// Adds a move by `mover`, and the rest of the line. Each move takes one step off the slope.
static bool extend(Trace *trace, GameId game, Color mover, int slope) {
  WorkedLine *line = &trace->line;
  if (line->length == LONGEST_WORKED_LINE || ++trace->tries > MOST_TRIES) return false;
  int option = matching_option(trace, game, mover, slope);
  if (option == NO_OPTION) return false;
  GameId next = graph_options(trace->graph, game, mover).items[option].game;
  line->moves[line->length++] = (WorkedMove){mover, option, game, next};
  slope += color_sign(mover);

  const Thermograph *after = thermograph_known(trace->thermography, next);
  int heat = rational_compare(after->move_value, trace->temperature);
  bool arrived = slope == 0 && rational_equal(after->count, line->end);
  if (arrived && heat < 0) return true;
  if (!after->is_number) {
    if (after->has_cycle && extend(trace, next, mover, slope)) return true;
    if (extend(trace, next, opponent(mover), slope)) return true;
  }
  if (!arrived) line->length--;
  return arrived;
}

static WorkedLine line_behind(Trace trace, GameId game, Color starter, WallPiece piece) {
  trace.line = (WorkedLine){.end = piece.intercept, .spent = -piece.slope * color_sign(starter)};
  extend(&trace, game, starter, piece.slope);
  return trace.line;
}

// What the starter gets once the komaster no longer fights: his scaffold just above the move value,
// or else the mast.
static WallPiece piece_unopposed(Context *cx, const Thermograph *values, Color starter) {
  WallPiece mast = wall_above(values->walls[starter], values->move_value);
  if (values->scaffolds[starter].count == 0) return mast;
  WallPiece piece = wall_above(values->scaffolds[starter], values->move_value);
  bool meets_mast = rational_equal(piece_at(cx, piece, values->move_value), values->count);
  return meets_mast && piece.slope * color_sign(starter) <= 0 ? piece : mast;
}

void lines_behind_walls(Graph *graph, Thermography *thermography, GameId game,
                        WorkedLine lines[2]) {
  const Thermograph *values = thermograph_known(thermography, game);
  Trace trace = {graph, thermography, values->move_value, .piece_near = wall_below};
  for (Color starter = BLACK; starter <= WHITE; starter++)
    lines[starter] =
        line_behind(trace, game, starter, wall_below(values->walls[starter], values->move_value));
  if (lines[BLACK].spent + lines[WHITE].spent > 0) return;
  // A komaster wins the ko whoever starts, so both lines end alike. The move value is where he
  // would as soon give it up.
  Color loser = lines[BLACK].spent < 0 ? BLACK : WHITE;
  trace.piece_near = wall_above;
  lines[loser] = line_behind(trace, game, loser, piece_unopposed(graph->cx, values, loser));
}
