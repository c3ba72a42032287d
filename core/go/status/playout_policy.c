#include "go/status/playout_policy.h"

enum { LARGEST_NAKADE = 6 };

// Picks evenly among the sensible moves that it is offered.
typedef struct {
  const QuickBoard *quick;
  Color player;
  Random *random;
  int offers, move;
  PointSet *all; // if set, it collects them instead
} Choice;

typedef struct {
  int count;
  int points[LARGEST_NAKADE + 1];
} Shape;

static int colored_neighbours(const QuickBoard *quick, int point, int first_step, int color) {
  int count = 0;
  for (int i = first_step; i < first_step + 4; i++)
    count += quick->at[point + GRID_STEPS[i]] == color;
  return count;
}

static bool is_eye(const QuickBoard *quick, Color player, int point) {
  for (int side = 0; side < 4; side++) {
    int near = quick->at[point + GRID_STEPS[side]];
    if (near != (int)player && near != OFF_BOARD) return false;
  }
  bool on_edge = colored_neighbours(quick, point, 0, OFF_BOARD) > 0;
  return colored_neighbours(quick, point, 4, opponent(player)) + on_edge < 2;
}

// The point and all of one colour that is connected to it, cut off past the largest nakade.
static Shape shape_around(const QuickBoard *quick, int point, int color) {
  Shape shape = {1, {point}};
  PointSet seen = {0};
  set_add(&seen, point);
  for (int i = 0; i < shape.count; i++)
    for (int side = 0; side < 4; side++) {
      int near = shape.points[i] + GRID_STEPS[side];
      if (quick->at[near] != color || set_has(&seen, near)) continue;
      set_add(&seen, near);
      shape.points[shape.count++] = near;
      if (shape.count > LARGEST_NAKADE) return shape;
    }
  return shape;
}

// Where one stone leaves a space of this shape a single eye; NOWHERE if it makes two anyway.
static int vital_point(const Shape *shape) {
  if (shape->count > LARGEST_NAKADE) return NOWHERE;
  int vital = NOWHERE;
  int most = -1;
  int links = 0;
  for (int i = 0; i < shape->count; i++) {
    int degree = 0;
    for (int j = 0; j < shape->count; j++) {
      int step = shape->points[i] - shape->points[j];
      degree += step * step == 1 || step * step == GRID_STRIDE * GRID_STRIDE;
    }
    links += degree;
    if (degree <= most) continue;
    most = degree;
    vital = shape->points[i];
  }
  bool has_square = links / 2 >= shape->count;
  return most + has_square >= shape->count - 1 ? vital : NOWHERE;
}

static bool captures(const QuickBoard *quick, Color player, int point) {
  for (int side = 0; side < 4; side++) {
    int near = point + GRID_STEPS[side];
    if (quick->at[near] == opponent(player) && quick_liberties(quick, near, 2).count == 1)
      return true;
  }
  return false;
}

// Is the chain at `stone` short of liberties, with no eye among them?
static bool is_killable(const QuickBoard *quick, int stone) {
  Liberties found = quick_liberties(quick, stone, FEW_LIBERTIES);
  for (int i = 0; found.count < FEW_LIBERTIES && i < found.count; i++)
    if (is_eye(quick, quick->at[stone], found.points[i])) return false;
  return found.count < FEW_LIBERTIES;
}

// Stones are given away only in a shape that kills, and not if they have an eye or could connect.
static bool is_sacrifice(const QuickBoard *quick, Color player, int point, int last_liberty) {
  Shape stones = shape_around(quick, point, player);
  if (stones.count == 1) return true;
  if (vital_point(&stones) == NOWHERE ||
      colored_neighbours(quick, last_liberty, 0, opponent(player)) == 0)
    return false;
  if (quick_liberties_after(quick, player, last_liberty, 2).count > 1) return false;
  for (int i = 0; i < stones.count; i++)
    for (int side = 0; side < 4; side++) {
      int near = stones.points[i] + GRID_STEPS[side];
      if (quick->at[near] == opponent(player) && is_killable(quick, near)) return true;
    }
  return false;
}

// Offers the move if it is legal and leaves the stones that many liberties, or captures.
static void offer(Choice *choice, int point, int wanted) {
  const QuickBoard *quick = choice->quick;
  if (point == quick->ko || quick->at[point] != NOBODY) return;
  Liberties after = quick_liberties_after(quick, choice->player, point, wanted < 2 ? 2 : wanted);
  if (after.count == 0) return;
  if ((after.count == 1 || after.count < wanted) && !captures(quick, choice->player, point) &&
      (wanted > 1 || !is_sacrifice(quick, choice->player, point, after.points[0])))
    return;
  if (choice->all)
    set_add(choice->all, point);
  else if (random_below(choice->random, ++choice->offers) == 0)
    choice->move = point;
}

// Offers to take liberties from the chains around `first`'s that have no more than `most`.
static void offer_counterattacks(Choice *choice, int first, int most) {
  const QuickBoard *quick = choice->quick;
  int stone = first;
  do {
    for (int side = 0; side < 4; side++) {
      int near = stone + GRID_STEPS[side];
      if (quick->at[near] != opponent(choice->player)) continue;
      Liberties theirs = quick_liberties(quick, near, most + 1);
      for (int i = 0; theirs.count <= most && i < theirs.count; i++)
        offer(choice, theirs.points[i], 2);
    }
    stone = quick->next[stone];
  } while (stone != first);
}

// Attacks the last move's chain, and defends those beside it, if they have just that many
// liberties.
static void offer_tactics(Choice *choice, int last, int liberties) {
  const QuickBoard *quick = choice->quick;
  for (int side = -1; side < 4; side++) {
    int stone = side < 0 ? last : last + GRID_STEPS[side];
    bool is_own = quick->at[stone] == choice->player;
    if (side >= 0 && !is_own) continue;
    Liberties found = quick_liberties(quick, stone, liberties + 1);
    if (found.count != liberties) continue;
    if (is_own) offer_counterattacks(choice, stone, liberties);
    for (int i = 0; i < liberties; i++)
      if (liberties == 1 || !is_eye(quick, choice->player, found.points[i]))
        offer(choice, found.points[i], is_own ? liberties + 1 : 2);
  }
}

static void offer_vital_points(Choice *choice, int last) {
  const QuickBoard *quick = choice->quick;
  for (int side = 0; side < 4; side++) {
    if (quick->at[last + GRID_STEPS[side]] != NOBODY) continue;
    Shape space = shape_around(quick, last + GRID_STEPS[side], NOBODY);
    if (space.count < 3 || space.count > LARGEST_NAKADE) continue;
    int vital = vital_point(&space);
    if (vital != NOWHERE) offer(choice, vital, 2);
  }
}

// A hane, a block, a cut or a connection: a stone beside the point touches an enemy diagonal to it.
static bool is_contact_point(const QuickBoard *quick, Color player, int point) {
  for (int side = 0; side < 4; side++) {
    int corner = quick->at[point + GRID_STEPS[side + 4]];
    int one = quick->at[point + GRID_STEPS[side]];
    int other = quick->at[point + GRID_STEPS[(side + 1) % 4]];
    if (corner >= NOBODY) continue;
    int enemy = opponent(corner);
    if (one == enemy && other == enemy) return true;
    if (corner == (int)player && (one == enemy || other == enemy)) return true;
  }
  return false;
}

static void offer_contact_play(Choice *choice, int last) {
  for (int i = 0; i < 8; i++) {
    int point = last + GRID_STEPS[i];
    if (choice->quick->at[point] == NOBODY &&
        is_contact_point(choice->quick, choice->player, point))
      offer(choice, point, 2);
  }
}

// The move that would make an eye of an empty point for `owner`, or spoil it; else NOWHERE.
static int eye_point(const QuickBoard *quick, Color owner, int eye) {
  int gap = NOWHERE;
  for (int side = 0; side < 4; side++) {
    int near = eye + GRID_STEPS[side];
    if (quick->at[near] == opponent(owner) || (quick->at[near] == NOBODY && gap != NOWHERE))
      return NOWHERE;
    if (quick->at[near] == NOBODY) gap = near;
  }
  int flaws = colored_neighbours(quick, eye, 4, opponent(owner)) +
              (colored_neighbours(quick, eye, 0, OFF_BOARD) > 0);
  if (flaws > 1) return NOWHERE;
  for (int corner = 4; corner < 8 && gap == NOWHERE && flaws == 1; corner++) {
    int near = eye + GRID_STEPS[corner];
    if (quick->at[near] == NOBODY && !is_eye(quick, owner, near)) return near;
  }
  return gap;
}

static void offer_eye_points(Choice *choice, int last) {
  for (int i = 0; i < 8; i++) {
    int eye = last + GRID_STEPS[i];
    if (choice->quick->at[eye] != NOBODY) continue;
    int point = eye_point(choice->quick, choice->player, eye);
    if (point != NOWHERE) offer(choice, point, 2);
  }
}

// Now and then a reflex is left out, so that playouts do not all make the same mistake.
static bool tries(Choice *choice, int percent) {
  return choice->offers == 0 && random_below(choice->random, 100) < percent;
}

PointSet policy_reflexes(const QuickBoard *quick, Color player, int last) {
  PointSet all = {0};
  Choice choice = {.quick = quick, .player = player, .all = &all};
  if (last == NOWHERE) return all;
  offer_tactics(&choice, last, 1);
  offer_tactics(&choice, last, 2);
  offer_vital_points(&choice, last);
  offer_eye_points(&choice, last);
  offer_contact_play(&choice, last);
  return all;
}

MoveSense policy_sense(const QuickBoard *quick, Color player, int point) {
  int liberties = quick_liberties_after(quick, player, point, 2).count;
  if (point == quick->ko || liberties == 0 || is_eye(quick, player, point)) return MOVE_SENSELESS;
  return liberties == 1 && !captures(quick, player, point) ? MOVE_RECKLESS : MOVE_SENSIBLE;
}

int policy_move(const QuickBoard *quick, Color player, int last, Random *random) {
  Choice choice = {quick, player, random, 0, NOWHERE, NULL};
  if (last != NOWHERE) {
    if (tries(&choice, 97)) offer_tactics(&choice, last, 1);
    if (tries(&choice, 85)) offer_tactics(&choice, last, 2);
    if (tries(&choice, 85)) offer_vital_points(&choice, last);
    if (tries(&choice, 80)) offer_eye_points(&choice, last);
    if (tries(&choice, 90)) offer_contact_play(&choice, last);
  }
  int at = random_below(random, quick->vacant_count);
  for (int tried = 0; tried < quick->vacant_count && choice.offers == 0; tried++) {
    int point = quick->vacant[at];
    // Where his own space is being filled, he makes an eye rather than a lump.
    int better = eye_point(quick, player, point);
    if (better != NOWHERE) offer(&choice, better, 2);
    if (choice.offers == 0 && !is_eye(quick, player, point)) offer(&choice, point, 1);
    if (++at == quick->vacant_count) at = 0;
  }
  return choice.move;
}
