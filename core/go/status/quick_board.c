#include "go/status/quick_board.h"

#include <string.h>

// More than all the stones of a board could take away.
enum { IMMORTAL_CONTACTS = 4 * GRID_POINTS };

static void add_contact(Contacts *contacts, int point, int times) {
  contacts->count += times;
  contacts->sum += times * point;
  contacts->squares += times * point * point;
}

static void vacate(QuickBoard *quick, int point) {
  quick->at[point] = NOBODY;
  quick->vacant_index[point] = (int16_t)quick->vacant_count;
  quick->vacant[quick->vacant_count++] = (int16_t)point;
}

static void join(QuickBoard *quick, int kept, int joining) {
  if (quick->size[kept] < quick->size[joining]) {
    int larger = joining;
    joining = kept;
    kept = larger;
  }
  quick->contacts[kept].count += quick->contacts[joining].count;
  quick->contacts[kept].sum += quick->contacts[joining].sum;
  quick->contacts[kept].squares += quick->contacts[joining].squares;
  quick->size[kept] = (int16_t)(quick->size[kept] + quick->size[joining]);
  for (int stone = joining; quick->head[stone] != kept; stone = quick->next[stone])
    quick->head[stone] = (int16_t)kept;
  int16_t after = quick->next[kept];
  quick->next[kept] = quick->next[joining];
  quick->next[joining] = after;
}

static void place(QuickBoard *quick, Color color, int point) {
  int16_t moved = quick->vacant[--quick->vacant_count];
  quick->vacant_index[moved] = quick->vacant_index[point];
  quick->vacant[quick->vacant_index[point]] = moved;
  quick->at[point] = color;
  quick->head[point] = quick->next[point] = (int16_t)point;
  quick->size[point] = 1;
  quick->contacts[point] = (Contacts){0};
  for (int side = 0; side < 4; side++) {
    int near = point + GRID_STEPS[side];
    if (quick->at[near] == NOBODY) add_contact(&quick->contacts[quick->head[point]], near, 1);
    if (quick->at[near] >= NOBODY) continue;
    add_contact(&quick->contacts[quick->head[near]], point, -1);
    if (quick->at[near] == color && quick->head[near] != quick->head[point])
      join(quick, quick->head[near], quick->head[point]);
  }
}

static void take(QuickBoard *quick, int head) {
  int captor = opponent(quick->at[head]);
  for (int stone = head; quick->at[stone] != NOBODY; stone = quick->next[stone]) {
    vacate(quick, stone);
    for (int side = 0; side < 4; side++) {
      int near = stone + GRID_STEPS[side];
      if (quick->at[near] == captor) add_contact(&quick->contacts[quick->head[near]], stone, 1);
    }
  }
}

void quick_init(QuickBoard *quick, const Board *board, PointSet immortal) {
  memset(quick, 0, sizeof *quick);
  memset(quick->at, OFF_BOARD, sizeof quick->at);
  FOR_EACH_POINT (point, board->points) vacate(quick, point);
  for (Color color = BLACK; color <= WHITE; color++)
    FOR_EACH_POINT (point, board->stones[color]) place(quick, color, point);
  FOR_EACH_POINT (point, immortal) quick->contacts[quick->head[point]].count = IMMORTAL_CONTACTS;
}

void quick_play(QuickBoard *quick, Color player, int point) {
  place(quick, player, point);
  int vacant_before = quick->vacant_count;
  for (int side = 0; side < 4; side++) {
    int near = point + GRID_STEPS[side];
    if (quick->at[near] == opponent(player) && quick->contacts[quick->head[near]].count == 0)
      take(quick, quick->head[near]);
  }
  int head = quick->head[point];
  bool is_ko = quick->vacant_count == vacant_before + 1 && quick->size[head] == 1 &&
               quick->contacts[head].count == 1;
  quick->ko = is_ko ? quick->vacant[vacant_before] : NOWHERE;
}

static void note(Liberties *found, int point, int enough) {
  for (int i = 0; i < found->count; i++)
    if (found->points[i] == point) return;
  if (found->count < enough) found->points[found->count++] = point;
}

static Contacts without(const QuickBoard *quick, int head, Contacts contacts, int liberty) {
  int stones = 0;
  for (int side = 0; side < 4; side++) {
    int near = liberty + GRID_STEPS[side];
    stones += (quick->at[near] < NOBODY) & (quick->head[near] == head);
  }
  add_contact(&contacts, liberty, -stones);
  return contacts;
}

static bool is_one_point(Contacts contacts) {
  return contacts.count <= 4 && contacts.count * contacts.squares == contacts.sum * contacts.sum;
}

// The chain must have one.
static int first_liberty(const QuickBoard *quick, int stone, int except) {
  for (;; stone = quick->next[stone])
    for (int side = 0; side < 4; side++) {
      int near = stone + GRID_STEPS[side];
      if (quick->at[near] == NOBODY && near != except) return near;
    }
}

static void gather(const QuickBoard *quick, int stone, int except, int enough, Liberties *found) {
  int head = quick->head[stone];
  Contacts rest = quick->contacts[head];
  if (except != NOWHERE) rest = without(quick, head, rest, except);
  if (enough > 2 && rest.count <= 2 * 4 && !is_one_point(rest)) {
    int first = first_liberty(quick, stone, except);
    note(found, first, enough);
    rest = without(quick, head, rest, first);
  }
  if (!is_one_point(rest))
    found->count = enough;
  else if (rest.count > 0)
    note(found, (int)(rest.sum / rest.count), enough);
}

Liberties quick_liberties(const QuickBoard *quick, int stone, int enough) {
  Liberties found = {0};
  gather(quick, stone, NOWHERE, enough, &found);
  return found;
}

Liberties quick_liberties_after(const QuickBoard *quick, Color player, int point, int enough) {
  Liberties found = {0};
  for (int side = 0; side < 4; side++)
    if (quick->at[point + GRID_STEPS[side]] == NOBODY)
      note(&found, point + GRID_STEPS[side], enough);
  for (int side = 0; side < 4 && found.count < enough; side++) {
    int near = point + GRID_STEPS[side];
    if (quick->at[near] == player)
      gather(quick, near, point, enough, &found);
    else if (quick->at[near] == opponent(player) && quick_liberties(quick, near, 2).count == 1)
      note(&found, near, enough);
  }
  return found;
}
