#include "thermo/cooling.h"

typedef struct {
  Cooling *cooling;
  GameId game;
} Job;

static GameId cool(Cooling *cooling, GameId canonical);

static GameId taxed_option(const void *choice, Color player, int index) {
  const Job *job = choice;
  Cooling *cooling = job->cooling;
  GameId option = graph_options(cooling->forms->graph, job->game, player).items[index].game;
  return canonical_shift(cooling->forms, cool(cooling, option),
                         rational_signed(cooling->tax, -color_sign(player)));
}

static GameId cool(Cooling *cooling, GameId canonical) {
  Forms *forms = cooling->forms;
  if (canonical == NO_GAME || form_of(forms, canonical)->is_number) return canonical;
  GameId cooled = pair_table_find(&cooling->cooled, canonical, 0);
  if (cooled != NO_GAME) return cooled;
  const Thermograph *values = thermograph_of(cooling->thermography, canonical);
  if (!values) return NO_GAME;
  if (rational_compare(cooling->tax, values->move_value) > 0)
    return canonical_number(forms, values->count);
  Game game = graph_game(forms->graph, canonical);
  cooled = canonical_build(forms, game.options[BLACK].count, game.options[WHITE].count,
                           taxed_option, &(Job){cooling, canonical});
  return pair_table_store(forms->cx, &cooling->cooled, canonical, 0, cooled);
}

// Cooling is linear, and a sum is far smaller cooled than it is warm. Numbers are added last, so
// that equal parts of different counts share their sums.
GameId cooling_apply(Cooling *cooling, GameId game) {
  Forms *forms = cooling->forms;
  Game sum = graph_game(forms->graph, game);
  if (sum.kind != GAME_SUM) return cool(cooling, canonical_of(forms, game));
  GameId total = canonical_number(forms, rational_whole(0));
  Rational number = sum.score;
  for (int i = 0; total != NO_GAME && i < sum.part_count; i++) {
    GameId part = cool(cooling, canonical_of(forms, sum.parts[i]));
    if (part == NO_GAME) return NO_GAME;
    Rational stop = form_of(forms, part)->stops[BLACK];
    number = rational_add(forms->cx, number, stop);
    total = canonical_add(forms, total, canonical_shift(forms, part, rational_negate(stop)));
  }
  return canonical_shift(forms, total, number);
}
