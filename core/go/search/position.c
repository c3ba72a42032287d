#include "go/search/position.h"

enum { FEWEST_STONES_WITH_TWO_EYES = 3 };

static int make_safe(const Layout *layout, Position *position, Color color, Bits stones) {
  position->touch[color] |= beside(layout, stones);
  position_keep_only(position, ~stones);
  return bit_count(stones) * color_sign(color);
}

static bool has_two_vital_eyes(const Layout *layout, Bits chain, Bits eyes, Bits empty) {
  Bits liberties = beside(layout, chain);
  int vital = 0;
  for (Bits rest = eyes; rest && vital < 2;) {
    Bits eye = take_part(layout, &rest);
    vital += (eye & liberties) && !(eye & empty & ~liberties);
  }
  return vital == 2;
}

// Benson's test: the stones that live even if their owner only passes.
static Bits living_stones(const Layout *layout, const Position *position, Color color) {
  Bits alive = position->stones[color];
  Bits others = position->open & ~alive;
  Bits spoilt =
      position->touch[opponent(color)] | (empty_points(position) & ~beside(layout, alive));
  if (!has_room_for_two_eyes(layout, others & ~spoilt & ~beside(layout, spoilt & others))) return 0;
  Bits eyes = others & ~flood(layout, spoilt & others, others);
  if (flood(layout, lowest_bit(eyes), eyes) == eyes) return 0;
  while (has_several(eyes)) {
    Bits failed = 0;
    for (Bits rest = alive; rest;) {
      Bits chain = take_part(layout, &rest);
      if (!has_two_vital_eyes(layout, chain, eyes, empty_points(position))) failed |= chain;
    }
    if (!failed) return alive;
    alive &= ~failed;
    eyes &= ~flood(layout, beside(layout, failed) & eyes, eyes);
  }
  return 0;
}

static int settle_life(const Layout *layout, Position *position, Color color) {
  if (bit_count(position->stones[color]) < FEWEST_STONES_WITH_TWO_EYES) return 0;
  Bits alive = living_stones(layout, position, color);
  return alive ? make_safe(layout, position, color, alive) : 0;
}

// An area that only one colour's safe stones border is its territory if no invader can live there.
static int settle_territory(const Layout *layout, Position *position, Color owner) {
  Color invader = opponent(owner);
  Bits territory = 0;
  Bits sealed = position->open & ~flood(layout, position->touch[invader], position->open);
  while (sealed) {
    Bits part = take_part(layout, &sealed);
    if (!(part & position->touch[owner])) continue;
    if (is_assumed_territory(layout, position, owner, part) ||
        !has_room_for_two_eyes(layout, part & ~position->touch[owner]))
      territory |= part;
  }
  position_keep_only(position, ~territory);
  return bit_count(territory) * color_sign(owner);
}

int position_settle(const Layout *layout, Position *position) {
  int area = settle_life(layout, position, BLACK);
  area += settle_life(layout, position, WHITE);
  area += settle_territory(layout, position, BLACK);
  return area + settle_territory(layout, position, WHITE);
}

void position_drop_dame(const Layout *layout, Position *position) {
  Bits dame = position->touch[BLACK] & position->touch[WHITE];
  if (dame) position_keep_only(position, ~dame | beside(layout, position->open & ~dame));
}

static Bits captured_by(const Layout *layout, const Position *position, Color mover, int point) {
  Bits enemies = position->stones[opponent(mover)];
  Bits empty = empty_points(position);
  Bits captured = 0;
  for (Bits seeds = layout->neighbours[point] & enemies; seeds;) {
    Bits chain = flood(layout, lowest_bit(seeds), enemies);
    if (!(beside(layout, chain) & empty)) captured |= chain;
    seeds &= ~chain;
  }
  return captured;
}

bool position_play(const Layout *layout, const Position *from, Color mover, int point, Played *to) {
  Bits stone = bit_at((Bits)point);
  Position *position = &to->position;
  *position = *from;
  position->stones[mover] |= stone;
  Bits captured = captured_by(layout, position, mover, point);
  position->stones[opponent(mover)] &= ~captured;
  to->captures = captured != 0;
  to->ko = NO_KO;
  Bits chain = flood(layout, stone, position->stones[mover]);
  if (stone & position->touch[mover]) {
    to->area = make_safe(layout, position, mover, chain);
    to->area += settle_life(layout, position, mover);
    to->area += settle_territory(layout, position, mover);
    return true;
  }
  Bits liberties = beside(layout, chain) & empty_points(position);
  if (!liberties) return false;
  to->area = settle_life(layout, position, mover);
  if (to->area || captured) to->area += settle_territory(layout, position, mover);
  if (chain == stone && liberties == captured && !has_several(captured) && (position->open & stone))
    to->ko = __builtin_ctzll(captured);
  return true;
}

int position_final_area(const Layout *layout, const Position *position) {
  Bits empty = empty_points(position);
  Bits reach[2];
  for (Color color = BLACK; color <= WHITE; color++) {
    Bits borders = beside(layout, position->stones[color]) | position->touch[color];
    reach[color] = flood(layout, borders & empty, empty);
  }
  int area = 0;
  for (Color color = BLACK; color <= WHITE; color++) {
    Bits eyes = reach[color] & ~reach[opponent(color)];
    Bits group = eyes | position->stones[color];
    // By now only a seki still has dame, and its eyes are not territory.
    if (!layout->area_rules)
      eyes &= ~flood(layout, beside(layout, reach[BLACK] & reach[WHITE]) & group, group);
    area += bit_count(eyes | position->stones[color]) * color_sign(color);
  }
  return area;
}
