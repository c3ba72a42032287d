#include "go/status/quick_board.h"

#include <string.h>

// More than all the stones of a board could take away.
enum { IMMORTAL_CONTACTS = 4 * GRID_POINTS };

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
  int contacts = quick->contacts[kept] + quick->contacts[joining];
  if (contacts > IMMORTAL_CONTACTS) contacts = IMMORTAL_CONTACTS;
  quick->contacts[kept] = (int16_t)contacts;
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
  quick->contacts[point] = 0;
  for (int side = 0; side < 4; side++) {
    int near = point + GRID_STEPS[side];
    if (quick->at[near] == NOBODY) quick->contacts[quick->head[point]]++;
    if (quick->at[near] >= NOBODY) continue;
    quick->contacts[quick->head[near]]--;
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
      if (quick->at[near] == captor) quick->contacts[quick->head[near]]++;
    }
  }
}

void quick_init(QuickBoard *quick, const Board *board, PointSet immortal) {
  memset(quick, 0, sizeof *quick);
  memset(quick->at, OFF_BOARD, sizeof quick->at);
  FOR_EACH_POINT (point, board->points) vacate(quick, point);
  for (Color color = BLACK; color <= WHITE; color++)
    FOR_EACH_POINT (point, board->stones[color]) place(quick, color, point);
  FOR_EACH_POINT (point, immortal) quick->contacts[quick->head[point]] = IMMORTAL_CONTACTS;
}

void quick_play(QuickBoard *quick, Color player, int point) {
  place(quick, player, point);
  int vacant_before = quick->vacant_count;
  for (int side = 0; side < 4; side++) {
    int near = point + GRID_STEPS[side];
    if (quick->at[near] == opponent(player) && quick->contacts[quick->head[near]] == 0)
      take(quick, quick->head[near]);
  }
  int head = quick->head[point];
  bool is_ko = quick->vacant_count == vacant_before + 1 && quick->size[head] == 1 &&
               quick->contacts[head] == 1;
  quick->ko = is_ko ? quick->vacant[vacant_before] : NOWHERE;
}

static void note(Liberties *found, int point, int enough) {
  for (int i = 0; i < found->count; i++)
    if (found->points[i] == point) return;
  if (found->count < enough) found->points[found->count++] = point;
}

static void gather(const QuickBoard *quick, int first, int except, int enough, Liberties *found) {
  int stone = first;
  if (quick->contacts[quick->head[first]] > 4 * (enough - (except == NOWHERE)))
    found->count = enough;
  while (found->count < enough) {
    for (int side = 0; side < 4; side++) {
      int near = stone + GRID_STEPS[side];
      if (quick->at[near] == NOBODY && near != except) note(found, near, enough);
    }
    stone = quick->next[stone];
    if (stone == first) return;
  }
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
