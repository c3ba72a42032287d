#include "order/rankings.h"

#include <stdlib.h>

const char *ranking_name(Ranking ranking) {
  static const char *const names[] = {"hottest", "swing", "must", "avoid", "deviation"};
  return names[ranking];
}

static int compare_ranked(const void *first, const void *second) {
  const Ranked *a = first;
  const Ranked *b = second;
  int order = a->has_key && b->has_key ? rational_compare(b->key, a->key) : b->has_key - a->has_key;
  return order != 0 ? order : a->region - b->region;
}

void rank_regions(Context *cx, Thermography *thermography, const Turn *turn, RatedMoves moves,
                  Ranking ranking, Ranked *ranked) {
  bool is_by_size = ranking == RANKING_HOTTEST || ranking == RANKING_SWING;
  for (int i = 0; i < turn->count; i++) {
    ranked[i] = (Ranked){.region = i};
    const Thermograph *values = thermograph_known(thermography, turn->regions[i]);
    if (!is_by_size || !values || values->endless) continue;
    ranked[i].has_key = true;
    ranked[i].key = ranking == RANKING_HOTTEST
                        ? values->move_value
                        : rational_subtract(cx, values->stops[BLACK], values->stops[WHITE]);
  }
  // No start beats the best move, so the worst start is also the furthest from it.
  int sign = color_sign(turn->player) * (ranking == RANKING_MUST ? 1 : -1);
  for (int i = 0; !is_by_size && i < moves.count; i++) {
    int region = moves.items[i].move.region;
    if (region >= 0 && region < turn->count && !ranked[region].has_key)
      ranked[region] = (Ranked){region, true, rational_signed(moves.items[i].outcome.score, sign)};
  }
  qsort(ranked, (size_t)turn->count, sizeof *ranked, compare_ranked);
}
