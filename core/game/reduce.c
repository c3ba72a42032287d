#include "game/reduce.h"

#include <stdlib.h>

#include "number/simplest.h"

// Options are compared in pairs, and pairs that their stops settle are not charged to the budget.
enum { MAX_RIVAL_OPTIONS = 2000 };

// A run of options on the forms' stack.
typedef struct {
  int start, count;
} Side;

static Option *options_in(const Forms *forms, Side side) {
  return side.count > 0 ? forms->stack.items + side.start : NULL;
}

FormEntry *reduce_entry(Forms *forms, GameId game) {
  if (game == NO_GAME) return NULL;
  while (forms->entries.count <= game)
    if (!LIST_PUSH(forms->cx, forms->entries, (FormEntry){NO_GAME, NULL})) return NULL;
  return &forms->entries.items[game];
}

static const NumberUpStar *known_up_star(const void *forms, GameId option) {
  const Form *form = form_of(forms, option);
  return form->is_up_star ? &form->value : NULL;
}

// The game must be a score, or no number.
static bool describe(Forms *forms, GameId id) {
  FormEntry *entry = reduce_entry(forms, id);
  if (!entry || entry->form) return entry != NULL;
  Game game = graph_game(forms->graph, id);
  Form form = {.stops = {game.score, game.score},
               .is_number = game.kind == GAME_SCORE,
               .all_small = game.score.num == 0};
  for (Color player = BLACK; player <= WHITE; player++) {
    for (int i = 0; i < game.options[player].count; i++) {
      const Form *option = form_of(forms, game.options[player].items[i].game);
      Rational stop = option->stops[opponent(player)];
      if (i == 0 || rational_compare(stop, form.stops[player]) == color_sign(player))
        form.stops[player] = stop;
      form.all_small &= option->all_small;
      if (option->highest_nimber > form.highest_nimber)
        form.highest_nimber = option->highest_nimber;
    }
  }
  form.is_up_star = up_star_recognise(&game, known_up_star, forms, &form.value);
  if (form.is_up_star && form.value.small.nimber > form.highest_nimber)
    form.highest_nimber = form.value.small.nimber;
  entry->form = memory_keep_copy(forms->cx, &form, 1, sizeof form);
  return entry->form != NULL;
}

GameId reduce_finish(Forms *forms, GameId game) {
  if (!describe(forms, game)) return NO_GAME;
  forms->entries.items[game].canonical = game;
  return game;
}

static int compare_options(const void *a, const void *b) {
  return ((const Option *)a)->game - ((const Option *)b)->game;
}

// Sorts the options, so that equal forms are one node.
static GameId make_choice(Forms *forms, const Side sides[2]) {
  Options options[2];
  for (Color player = BLACK; player <= WHITE; player++) {
    Option *items = options_in(forms, sides[player]);
    options[player] = (Options){items, sides[player].count};
    if (sides[player].count > 1)
      qsort(items, (size_t)sides[player].count, sizeof *items, compare_options);
  }
  return graph_choice(forms->graph, options[BLACK], options[WHITE]);
}

// Adds an option to the side, which ends at the top of the stack, unless one there is as good, and
// drops those that it beats. Returns false if work must stop.
static bool admit(Forms *forms, Color player, Side *side, GameId game) {
  for (int i = 0; i < side->count; i++) {
    Option *rivals = options_in(forms, *side);
    Verdict loses = forms_at_most(forms, player, game, rivals[i].game);
    if (loses != NO) return loses == YES;
    Verdict wins = forms_at_most(forms, player, rivals[i].game, game);
    if (wins == UNDECIDED) return false;
    if (wins == YES) rivals[i--] = rivals[--side->count];
  }
  if (side->count == MAX_RIVAL_OPTIONS)
    return context_fail(
        forms->cx, "limit",
        "A position has more than the limit of 2,000 options of which none is best.");
  forms->stack.count = side->start + side->count++;
  return LIST_PUSH(forms->cx, forms->stack, (Option){game, NO_POINT});
}

// Replaces a side by its undominated options, which go on top of the stack.
static bool drop_dominated(Forms *forms, Color player, Side *side) {
  Side kept = {forms->stack.count, 0};
  for (int i = 0; i < side->count; i++)
    if (!admit(forms, player, &kept, options_in(forms, *side)[i].game)) return false;
  *side = kept;
  return true;
}

// The end of the interval of numbers that none of the player's options reaches.
static bool find_bound(Forms *forms, Color player, Side side, IntervalEnd *end) {
  *end = (IntervalEnd){.value = rational_whole(0)};
  for (int i = 0; i < side.count; i++) {
    GameId option = options_in(forms, side)[i].game;
    Rational stop = form_of(forms, option)->stops[opponent(player)];
    int order = end->exists ? rational_compare(stop, end->value) * color_sign(player) : 1;
    if (order < 0) continue;
    Verdict reached =
        forms_at_most(forms, player, reduce_finish(forms, graph_score(forms->graph, stop)), option);
    if (reached == UNDECIDED) return false;
    if (order > 0 || reached == YES) *end = (IntervalEnd){true, reached == NO, stop};
  }
  return true;
}

// Finds a reply to the option that leaves the player no better off than in `whole`, or NO_GAME.
static bool find_reversal(Forms *forms, Color player, GameId option, GameId whole, GameId *reply) {
  Options replies = graph_options(forms->graph, option, opponent(player));
  *reply = NO_GAME;
  for (int i = 0; *reply == NO_GAME && i < replies.count; i++) {
    Verdict reverses = forms_at_most(forms, player, replies.items[i].game, whole);
    if (reverses == UNDECIDED) return false;
    if (reverses == YES) *reply = replies.items[i].game;
  }
  return true;
}

// Replaces each reversible option by the player's options after the reply. The result goes on top
// of the stack. Since `whole` is no number, the moves that a
// number stands for are dominated, and need not be looked at.
static bool bypass_reversible(Forms *forms, Color player, GameId whole, Side *side) {
  OptionList waiting = {0};
  PairTable seen = {0};
  Side kept = {forms->stack.count, 0};
  bool working = true;
  for (int next = 0; working && (waiting.count > 0 || next < side->count);) {
    Option option =
        waiting.count > 0 ? waiting.items[--waiting.count] : options_in(forms, *side)[next++];
    GameId reply = NO_GAME;
    working = find_reversal(forms, player, option.game, whole, &reply);
    if (working && reply == NO_GAME) working = admit(forms, player, &kept, option.game);
    Options onward = reply == NO_GAME ? (Options){0} : graph_options(forms->graph, reply, player);
    for (int i = 0; working && i < onward.count; i++) {
      if (pair_table_find(&seen, whole, onward.items[i].game) == YES) continue;
      pair_table_store(forms->cx, &seen, whole, onward.items[i].game, YES);
      working = LIST_PUSH(forms->cx, waiting, onward.items[i]);
    }
  }
  memory_free(forms->cx, waiting.items);
  memory_free(forms->cx, seen.slots);
  *side = kept;
  return working;
}

// Nimbers have many options, none of which needs comparing.
static bool is_up_star(const Forms *forms, const Side sides[2]) {
  Game game = {.kind = GAME_CHOICE};
  NumberUpStar value;
  for (Color player = BLACK; player <= WHITE; player++)
    game.options[player] = (Options){options_in(forms, sides[player]), sides[player].count};
  return up_star_recognise(&game, known_up_star, forms, &value);
}

static bool has_number(IntervalEnd low, IntervalEnd high) {
  int order = low.exists && high.exists ? rational_compare(low.value, high.value) : -1;
  return order < 0 || (order == 0 && low.included && high.included);
}

GameId reduce_choice(Forms *forms, int black, int white) {
  Side sides[2] = {{black, white - black}, {white, forms->stack.count - white}};
  if (is_up_star(forms, sides)) return reduce_finish(forms, make_choice(forms, sides));
  IntervalEnd ends[2];
  for (Color player = BLACK; player <= WHITE; player++)
    if (!drop_dominated(forms, player, &sides[player]) ||
        !find_bound(forms, player, sides[player], &ends[player]))
      return NO_GAME;
  if (has_number(ends[BLACK], ends[WHITE])) {
    Rational number = rational_simplest(forms->cx, ends[BLACK], ends[WHITE]);
    return reduce_finish(forms, graph_score(forms->graph, number));
  }
  GameId whole = make_choice(forms, sides);
  if (!describe(forms, whole)) return NO_GAME;
  GameId canonical = forms->entries.items[whole].canonical;
  if (canonical != NO_GAME) return canonical;
  for (Color player = BLACK; player <= WHITE; player++)
    if (!bypass_reversible(forms, player, whole, &sides[player])) return NO_GAME;
  canonical = reduce_finish(forms, make_choice(forms, sides));
  forms->entries.items[whole].canonical = canonical;
  return canonical;
}
