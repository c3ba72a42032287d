#include "go/search/threats.h"

#include "go/search/guarantee.h"

static Guarantee after_solid_move(const Layout *layout, const Position *position, Color mover,
                                  int point) {
  Played played;
  position_play(layout, position, mover, point, &played);
  Guarantee result = guarantee(layout, &played.position, mover, false);
  result.value += played.area * color_sign(mover) - 1;
  return result;
}

// A move that the threat's guarantee can ignore might as well have come after the threat, so it is
// no defence. That fails only where the order changes what is captured. A threat that is one point
// short still beats the moves that cost a point.
Defences threats_defences(const Layout *layout, const Position *position, Color mover,
                          Defences moves, int need) {
  Color other = opponent(mover);
  Bits empty = empty_points(position);
  Bits captures = shortage(layout, position->stones[other], empty).last;
  Bits ataris = shortage(layout, position->stones[mover], empty).last_two;
  FOR_EACH_BIT (point, empty & position->touch[other]) {
    Guarantee threat = after_solid_move(layout, position, other, (int)point);
    int lack = 1 - need - threat.value;
    if (lack > 1) continue;
    Bits defences = bit_at(point) | threat.answered | captures;
    if (ataris & bit_at(point)) defences |= ataris;
    moves.points &= lack == 1 ? defences | threat.dame : defences;
    moves.pass &= lack == 1;
    if (!moves.points && !moves.pass) break;
  }
  return moves;
}
