#include "go/search/cycle.h"

#include "thermo/loop.h"

enum { MAX_MEMBERS = 96, NO_MEMBER = -1 };

typedef struct {
  Spot *items[MAX_MEMBERS];
  int count;
} Members;

static int member_index(const Members *members, const Spot *spot) {
  for (int i = 0; i < members->count; i++)
    if (members->items[i] == spot) return i;
  return NO_MEMBER;
}

// A spot whose question is still open has not been marked yet.
static void gather(Members *members, Spot *spot) {
  bool is_asked = spot->asked_at[BLACK] != 0 || spot->asked_at[WHITE] != 0;
  if (!(spot->in_cycle || is_asked) || members->count == MAX_MEMBERS ||
      member_index(members, spot) != NO_MEMBER)
    return;
  members->items[members->count++] = spot;
  if (spot->unbarred) gather(members, spot->unbarred);
  for (Color mover = BLACK; mover <= WHITE; mover++)
    for (int i = 0; i < spot->edges[mover].count; i++)
      gather(members, spot->edges[mover].items[i].to);
}

static Term wall_term(const Members *members, const Spot *spot, Color prover, Color starter) {
  int index = member_index(members, spot);
  if (index == NO_MEMBER)
    return (Term){.unknown = KNOWN_WALL, .wall = spot->walls[prover][starter]};
  return (Term){.unknown = 2 * index + (int)starter};
}

static void add_wall(Loop *loop, const Members *members, Spot *spot, Color prover, Color mover) {
  int unknown = loop_add_unknown(loop, mover);
  Term coupon = wall_term(members, spot_unbarred(spot), prover, opponent(mover));
  coupon.waits = true;
  loop_add_term(loop, unknown, coupon);
  for (int i = 0; i < spot->edges[mover].count; i++) {
    Edge edge = spot->edges[mover].items[i];
    Term move = wall_term(members, edge.to, prover, opponent(mover));
    move.offset = edge.score;
    move.slope = -color_sign(mover);
    loop_add_term(loop, unknown, move);
  }
  if (context_failed(loop->cx)) return;
  int stop = spot->stops[PHASE_LAST][prover][mover].proved * color_sign(prover);
  loop->unknowns.items[unknown].stop = rational_whole(stop);
}

static void tighten_for(Atlas *atlas, const Members *members, Color prover) {
  Loop loop = {.cx = atlas->cx};
  for (int i = 0; i < 2 * members->count; i++)
    add_wall(&loop, members, members->items[i / 2], prover, (Color)(i % 2));
  bool solved =
      !context_failed(atlas->cx) && loop_settle_bounds(&loop, prover) && loop_find_walls(&loop);
  for (int i = 0; solved && i < 2 * members->count; i++)
    atlas_tighten(atlas, members->items[i / 2], prover, (Color)(i % 2),
                  wall_in(&loop.unknowns.items[i].wall));
  loop_free(&loop);
}

void cycle_tighten(Atlas *atlas, Spot *head) {
  Members members = {0};
  gather(&members, head);
  for (int i = 0; i < members.count; i++)
    if (!atlas_find_stops(atlas, members.items[i], PHASE_LAST)) return;
  tighten_for(atlas, &members, BLACK);
  tighten_for(atlas, &members, WHITE);
}
