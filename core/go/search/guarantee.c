#include "go/search/guarantee.h"

// The player's plan: pairs of points, in each of which he takes one if the opponent takes the
// other.
typedef struct {
  const Layout *layout;
  Bits secure;   // his stones that the pairs connect to safety
  Bits linked;   // points where a stone of his would be connected
  Bits unpaired; // empty points
  Bits pairs[ZONE_MAX_OPEN_POINTS / 2];
  int pair_count;
} Plan;

static Bits two_of(Bits points) {
  return lowest_bit(points) | lowest_bit(points & (points - 1));
}

static void connect_by_miai(Plan *plan, Bits stones) {
  for (Bits rest = stones;
       has_several(beside(plan->layout, rest) & plan->unpaired & plan->linked);) {
    Bits chain = take_part(plan->layout, &rest);
    Bits around = beside(plan->layout, chain);
    Bits links = around & plan->unpaired & plan->linked;
    if (!has_several(links)) continue;
    plan->pairs[plan->pair_count++] = two_of(links);
    plan->unpaired &= ~two_of(links);
    plan->secure |= chain;
    plan->linked |= around;
    rest = stones & ~plan->secure;
  }
}

// A point beside a connected stone is no eye for the opponent, and a pair makes sure of one there.
static bool prevents_two_eyes(Plan *plan, Bits area) {
  Bits eye_points = area & ~plan->linked;
  if (!has_room_for_two_eyes(plan->layout, eye_points)) return true;
  Bits spare = area & plan->linked & plan->unpaired;
  FOR_EACH_BIT (point, eye_points) {
    Bits links = plan->layout->neighbours[point] & spare;
    if (!has_several(links)) continue;
    spare &= ~two_of(links);
    eye_points &= ~bit_at(point);
  }
  if (has_room_for_two_eyes(plan->layout, eye_points)) return false;
  plan->unpaired &= spare | ~(area & plan->linked);
  return true;
}

Guarantee guarantee(const Layout *layout, const Position *position, Color player, bool cleanup) {
  Bits empty = empty_points(position);
  Plan plan;
  plan.layout = layout;
  plan.secure = 0;
  plan.linked = position->touch[player];
  plan.unpaired = empty;
  plan.pair_count = 0;
  connect_by_miai(&plan, position->stones[player]);

  Bits rest = position->open & ~plan.secure;
  Bits territory = 0;
  Bits enclosed = rest & ~flood(layout, position->touch[opponent(player)] & rest, rest);
  while (enclosed) {
    Bits area = take_part(layout, &enclosed);
    if ((area & plan.linked) &&
        (is_assumed_territory(layout, position, player, area) || prevents_two_eyes(&plan, area)))
      territory |= area;
  }

  // Points that he can fill are at worst dame. All else may become the opponent's.
  Bits dame = empty & plan.linked & ~territory;
  int value = bit_count(plan.secure | territory) - bit_count(rest & ~territory & ~dame);
  for (int i = 0; i < plan.pair_count; i++)
    if ((plan.pairs[i] & territory) && (plan.pairs[i] & dame)) value -= cleanup ? 2 : 1;
  if (cleanup) value -= bit_count(dame) % 2;
  return (Guarantee){value, empty & ~plan.unpaired, dame};
}
