#include "game/up_star.h"

static GameId nimber_game(UpStars *made, Rational number, int nimber) {
  Context *cx = made->graph->cx;
  Option *lesser = memory_alloc(cx, (size_t)nimber, sizeof(Option));
  for (int i = 0; lesser && i < nimber; i++)
    lesser[i] = (Option){up_star_game(made, number, (UpStar){0, i}), NO_POINT};
  Options options = {lesser, lesser ? nimber : 0};
  GameId game = graph_choice(made->graph, options, options);
  memory_free(cx, lesser);
  return game;
}

// n↑ + *m is {0 | (n-1)↑ + *m + *}, but for ↑*, which is {0, * | 0}.
static GameId ups_game(UpStars *made, Rational number, UpStar value) {
  int sign = value.ups > 0 ? 1 : -1;
  Option own[2] = {{graph_score(made->graph, number), NO_POINT}};
  Option other = {up_star_game(made, number, (UpStar){value.ups - sign, value.nimber ^ 1}),
                  NO_POINT};
  bool is_up_star = value.ups == sign && value.nimber == 1;
  if (is_up_star) own[1] = (Option){up_star_game(made, number, (UpStar){0, 1}), NO_POINT};
  Options sides[2] = {{own, is_up_star ? 2 : 1}, {&other, 1}};
  return graph_choice(made->graph, sides[sign < 0], sides[sign > 0]);
}

GameId up_star_game(UpStars *made, Rational number, UpStar value) {
  Context *cx = made->graph->cx;
  if (context_failed(cx)) return NO_GAME;
  if (value.ups == 0 && value.nimber == 0) return graph_score(made->graph, number);
  int64_t key[] = {number.num, number.den, value.ups, value.nimber};
  int index = interner_find(&made->keys, key, sizeof key);
  if (index != NOT_INTERNED) return made->games.items[index];
  GameId game =
      value.ups == 0 ? nimber_game(made, number, value.nimber) : ups_game(made, number, value);
  if (interner_add(cx, &made->keys, key, sizeof key) == NOT_INTERNED) return NO_GAME;
  return LIST_PUSH(cx, made->games, game) ? game : NO_GAME;
}

// A side of options that are all the same number plus 0, *, *2… in that order. Returns the number.
static const Rational *nimber_side(Options options, UpStarLookup *lookup, const void *owner) {
  const NumberUpStar *first = options.count > 0 ? lookup(owner, options.items[0].game) : NULL;
  for (int i = 0; first && i < options.count; i++) {
    const NumberUpStar *option = lookup(owner, options.items[i].game);
    if (!option || option->small.ups != 0 || option->small.nimber != i ||
        !rational_equal(option->number, first->number))
      return NULL;
  }
  return first ? &first->number : NULL;
}

bool up_star_recognise(const Game *game, UpStarLookup *lookup, const void *owner,
                       NumberUpStar *value) {
  *value = (NumberUpStar){.number = game->score};
  if (game->kind != GAME_CHOICE) return game->kind == GAME_SCORE;
  const Options *sides = game->options;
  const Rational *numbers[2] = {nimber_side(sides[BLACK], lookup, owner),
                                nimber_side(sides[WHITE], lookup, owner)};
  if (numbers[BLACK] && numbers[WHITE] && rational_equal(*numbers[BLACK], *numbers[WHITE])) {
    int excess = sides[BLACK].count - sides[WHITE].count;
    *value = (NumberUpStar){*numbers[BLACK], {excess, excess == 0 ? sides[BLACK].count : 1}};
    return excess == 0 || sides[BLACK].count + sides[WHITE].count == 3;
  }
  if (sides[BLACK].count != 1 || sides[WHITE].count != 1) return false;
  Color ahead = numbers[BLACK] ? BLACK : WHITE;
  const NumberUpStar *rest = lookup(owner, sides[opponent(ahead)].items[0].game);
  if (!numbers[ahead] || !rest || !rational_equal(rest->number, *numbers[ahead])) return false;
  *value =
      (NumberUpStar){rest->number, {rest->small.ups + color_sign(ahead), rest->small.nimber ^ 1}};
  return rest->small.ups * color_sign(ahead) >= 0;
}
