#include "go/status/influence.h"

#include <string.h>

enum { PERCENT = 256 }; // fine enough for rounding not to matter

Leaning influence_spread(const PointSet stones[2], PointSet space, int steps) {
  int16_t now[GRID_POINTS] = {0};
  int16_t next[GRID_POINTS];
  uint8_t exits[GRID_POINTS] = {0};
  PointSet passable = set_or(space, set_or(stones[BLACK], stones[WHITE]));
  for (Color color = BLACK; color <= WHITE; color++)
    FOR_EACH_POINT (point, stones[color]) now[point] = (int16_t)(color_sign(color) * 100 * PERCENT);
  FOR_EACH_POINT (point, space)
    for (int side = 0; side < 4; side++)
      exits[point] += set_has(&passable, point + GRID_STEPS[side]);

  memcpy(next, now, sizeof next);
  for (int step = 0; step < steps; step++) {
    for (int at = GRID_STRIDE; at < GRID_POINTS - GRID_STRIDE; at++) {
      if (!exits[at]) continue;
      int around = now[at - 1] + now[at + 1] + now[at - GRID_STRIDE] + now[at + GRID_STRIDE];
      next[at] = (int16_t)(around / exits[at]);
    }
    memcpy(now, next, sizeof now);
  }
  Leaning leaning;
  for (int at = 0; at < GRID_POINTS; at++) leaning.percent[at] = (int8_t)(now[at] / PERCENT);
  return leaning;
}

PointSet leaning_towards(const Leaning *leaning, Color color, int percent, PointSet among) {
  FOR_EACH_POINT (point, among)
    if (color_sign(color) * leaning->percent[point] < percent) set_remove(&among, point);
  return among;
}
