#include "go/status/benson.h"

// The chains with two of `eyes` whose every empty point is their liberty.
static PointSet with_two_eyes(const Board *board, PointSet chains, PointSet eyes) {
  PointSet vacant = board_vacant(board);
  PointSet once = {0};
  PointSet twice = {0};
  FOR_EACH_PART (eye, eyes) {
    PointSet space = set_and(eye, vacant);
    if (!set_within(space, set_beside(chains, space))) continue;
    FOR_EACH_PART (chain, set_flood(set_beside(eye, chains), chains)) {
      if (!set_within(space, set_beside(chain, space))) continue;
      set_include(set_meets(chain, once) ? &twice : &once, chain);
    }
  }
  return twice;
}

PointSet benson_safe(const Board *board, Color color, PointSet anchored) {
  PointSet chains = board->stones[color];
  PointSet eyes = set_minus(board->points, chains);
  PointSet lasting = set_or(board->beyond, set_and(anchored, eyes));
  PointSet spoilers = set_or(lasting, set_beside(lasting, eyes));
  do {
    set_exclude(&eyes, set_flood(spoilers, eyes));
    PointSet failed = set_minus(set_minus(chains, anchored), with_two_eyes(board, chains, eyes));
    set_exclude(&chains, failed);
    spoilers = set_beside(failed, eyes);
  } while (set_any(spoilers));
  return chains;
}
