#include "teach/working.h"

Rational worked_gain(const Teacher *teacher, WorkedMove move) {
  Rational change = rational_subtract(teacher->cx, teacher_values(teacher, move.to)->count,
                                      teacher_values(teacher, move.from)->count);
  return rational_signed(change, color_sign(move.player));
}

int worked_point(const Teacher *teacher, WorkedMove move) {
  return graph_options(teacher->graph, move.from, move.player).items[move.option].point;
}

bool worked_is_ko(const Teacher *teacher, WorkedMove move) {
  return teacher_values(teacher, move.from)->has_cycle &&
         graph_is_ko_move(teacher->graph, move.from, move.to, move.player);
}

Rational largest_move_value(const Teacher *teacher, GameId game) {
  Game node = graph_game(teacher->graph, game);
  Rational largest = teacher_values(teacher, game)->move_value;
  for (int i = 0; i < node.part_count; i++) {
    const Thermograph *part = teacher_values(teacher, node.parts[i]);
    if (part && !part->endless) largest = rational_max(largest, part->move_value);
  }
  return largest;
}

static const Thermograph *after_first_move(const Teacher *teacher, const Working *working,
                                           Color player) {
  return teacher_values(teacher, working->lines[player].moves[0].to);
}

static SenteCheck check_sente(const Teacher *teacher, const Working *working, Color player) {
  Context *cx = teacher->cx;
  const Thermograph *after = after_first_move(teacher, working, player);
  Rational reverse = after_first_move(teacher, working, opponent(player))->count;
  int sign = color_sign(player);
  SenteCheck check = {.follow_up = after->move_value};
  check.sente_count = rational_subtract(cx, after->count, rational_signed(check.follow_up, sign));
  check.sente_value = rational_signed(rational_subtract(cx, check.sente_count, reverse), sign);
  if (check.follow_up.num > 0)
    check.verdict = VERDICT_AMBIGUOUS + rational_compare(check.follow_up, working->gote_value);
  return check;
}

static void try_as_gote(const Teacher *teacher, Working *working) {
  Context *cx = teacher->cx;
  Rational black = after_first_move(teacher, working, BLACK)->count;
  Rational white = after_first_move(teacher, working, WHITE)->count;
  working->has_trial = true;
  working->gote_value = rational_over(cx, rational_subtract(cx, black, white), 2);
  working->gote_count = rational_subtract(cx, black, working->gote_value);
  for (Color player = BLACK; player <= WHITE; player++)
    working->checks[player] = check_sente(teacher, working, player);
}

static bool fights_ko(const Teacher *teacher, const WorkedLine *line) {
  for (int i = 0; i < line->length; i++)
    if (worked_is_ko(teacher, line->moves[i])) return true;
  return false;
}

static bool every_move_gains(const Teacher *teacher, const WorkedLine *line, Rational least) {
  for (int i = 0; i < line->length; i++)
    if (rational_compare(worked_gain(teacher, line->moves[i]), least) < 0) return false;
  return true;
}

// The simplest method that arrives at the thermograph's values and type.
static Method simplest_method(const Teacher *teacher, const Working *working,
                              const Thermograph *values) {
  const WorkedLine *lines = working->lines;
  Verdict black = working->checks[BLACK].verdict;
  Verdict white = working->checks[WHITE].verdict;
  Verdict strongest = black > white ? black : white;
  if (rational_equal(working->gote_value, values->move_value) &&
      rational_equal(working->gote_count, values->count) &&
      ((strongest == VERDICT_GOTE && values->type == TYPE_GOTE) ||
       (strongest == VERDICT_AMBIGUOUS && values->type == TYPE_AMBIGUOUS)))
    return METHOD_GOTE;

  Color owner = values->type == TYPE_BLACK_SENTE ? BLACK : WHITE;
  if ((values->type == TYPE_BLACK_SENTE || values->type == TYPE_WHITE_SENTE) &&
      lines[owner].length == 2 && lines[opponent(owner)].length == 1 &&
      working->checks[owner].verdict == VERDICT_SENTE &&
      working->checks[opponent(owner)].verdict == VERDICT_GOTE &&
      rational_equal(working->checks[owner].sente_count, values->count))
    return METHOD_SENTE;

  bool plays_through = every_move_gains(teacher, &lines[BLACK], values->move_value) &&
                       every_move_gains(teacher, &lines[WHITE], values->move_value);
  return plays_through ? METHOD_SEQUENCE : METHOD_THERMOGRAPH;
}

static Method choose_method(const Teacher *teacher, Working *working, const Thermograph *values) {
  WorkedLine *lines = working->lines;
  if (lines[BLACK].length == 0 || lines[WHITE].length == 0) return METHOD_THERMOGRAPH;
  if (fights_ko(teacher, &lines[BLACK]) || fights_ko(teacher, &lines[WHITE])) return METHOD_KO;
  try_as_gote(teacher, working);
  Method method = simplest_method(teacher, working, values);
  // An ambiguous move may be answered or not. As gote, it is not.
  for (Color player = BLACK; player <= WHITE && method == METHOD_GOTE; player++) {
    lines[player].length = lines[player].spent = 1;
    lines[player].end = after_first_move(teacher, working, player)->count;
  }
  return method;
}

Working work_by_hand(const Teacher *teacher, GameId game) {
  Context *cx = teacher->cx;
  Working working = {0};
  WorkedLine *lines = working.lines;
  lines_behind_walls(teacher->graph, teacher->thermography, game, lines);
  working.method = choose_method(teacher, &working, teacher_values(teacher, game));
  working.gap = rational_subtract(cx, lines[BLACK].end, lines[WHITE].end);
  working.move_value = rational_over(cx, working.gap, lines[BLACK].spent + lines[WHITE].spent);
  working.count = rational_subtract(cx, lines[BLACK].end,
                                    rational_times(cx, working.move_value, lines[BLACK].spent));
  return working;
}
