#include "game/canonical.h"

#include <stdlib.h>

#include "game/reduce.h"

enum { NODES_PER_FORM = 2 };

typedef struct {
  Forms *forms;
  GameId games[2];
} Job;

GameId canonical_build(Forms *forms, int black, int white, OptionMaker *make, const void *job) {
  if (!forms_enter(forms)) return NO_GAME;
  int start = forms->stack.count;
  bool complete = true;
  for (int i = 0; complete && i < black + white; i++) {
    GameId option = i < black ? make(job, BLACK, i) : make(job, WHITE, i - black);
    complete = option != NO_GAME && LIST_PUSH(forms->cx, forms->stack, (Option){option, NO_POINT});
  }
  GameId game = complete ? reduce_choice(forms, start, start + black) : NO_GAME;
  if (game != NO_GAME) forms->cx->nodes += NODES_PER_FORM + black + white;
  forms->stack.count = start;
  forms->depth--;
  return game;
}

GameId canonical_number(Forms *forms, Rational number) {
  return reduce_finish(forms, graph_score(forms->graph, number));
}

GameId canonical_up_star(Forms *forms, NumberUpStar value) {
  if (abs(value.small.ups) > MAX_LINE_MOVES) forms_fail_long_line(forms->cx);
  return canonical_of(forms, up_star_game(&forms->up_stars, value.number, value.small));
}

GameId canonical_negate(Forms *forms, GameId game) {
  return game == NO_GAME ? NO_GAME : canonical_of(forms, graph_negate(forms->graph, game));
}

static Options options_of(const Forms *forms, GameId game, Color player) {
  return forms->graph->games.items[game].options[player];
}

// A move in either game. A score has none, which is right since the other game is no number.
static GameId option_of_sum(const void *sum, Color player, int index) {
  const Job *job = sum;
  Options first = options_of(job->forms, job->games[0], player);
  if (index < first.count) return canonical_add(job->forms, first.items[index].game, job->games[1]);
  Options second = options_of(job->forms, job->games[1], player);
  return canonical_add(job->forms, job->games[0], second.items[index - first.count].game);
}

static NumberUpStar up_star_sum(Context *cx, NumberUpStar a, NumberUpStar b) {
  return (NumberUpStar){rational_add(cx, a.number, b.number),
                        {a.small.ups + b.small.ups, a.small.nimber ^ b.small.nimber}};
}

static bool is_zero(const Form *form) {
  return form->is_number && form->value.number.num == 0;
}

GameId canonical_add(Forms *forms, GameId a, GameId b) {
  if (a == NO_GAME || b == NO_GAME) return NO_GAME;
  if (a > b) return canonical_add(forms, b, a);
  const Form *first = form_of(forms, a);
  const Form *second = form_of(forms, b);
  if (is_zero(first) || is_zero(second)) return is_zero(first) ? b : a;
  if (first->is_up_star && second->is_up_star)
    return canonical_up_star(forms, up_star_sum(forms->cx, first->value, second->value));
  GameId sum = pair_table_find(&forms->sums, a, b);
  if (sum != NO_GAME) return sum;
  int black = options_of(forms, a, BLACK).count + options_of(forms, b, BLACK).count;
  int white = options_of(forms, a, WHITE).count + options_of(forms, b, WHITE).count;
  sum = canonical_build(forms, black, white, option_of_sum, &(Job){forms, {a, b}});
  return pair_table_store(forms->cx, &forms->sums, a, b, sum);
}

GameId canonical_shift(Forms *forms, GameId game, Rational number) {
  return canonical_add(forms, game, canonical_number(forms, number));
}

static GameId option_of_choice(const void *choice, Color player, int index) {
  const Job *job = choice;
  return canonical_of(job->forms, options_of(job->forms, job->games[0], player).items[index].game);
}

GameId canonical_of(Forms *forms, GameId game) {
  const FormEntry *entry = reduce_entry(forms, game);
  if (!entry || entry->canonical != NO_GAME) return entry ? entry->canonical : NO_GAME;
  const Game *node = &forms->graph->games.items[game];
  GameId canonical = NO_GAME;
  if (node->kind == GAME_CHOICE) {
    canonical = canonical_build(forms, node->options[BLACK].count, node->options[WHITE].count,
                                option_of_choice, &(Job){forms, {game}});
  } else {
    Game sum = *node;
    canonical = canonical_number(forms, rational_whole(0));
    for (int i = 0; canonical != NO_GAME && i < sum.part_count; i++)
      canonical = canonical_add(forms, canonical, canonical_of(forms, sum.parts[i]));
    canonical = canonical_shift(forms, canonical, sum.score);
  }
  forms->entries.items[game].canonical = canonical;
  return canonical;
}
