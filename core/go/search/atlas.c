#include "go/search/atlas.h"

#include <stdlib.h>

#include "go/search/guarantee.h"

enum { NODES_PER_MOVE = 2 };

// A spot is asked many questions, so its moves are rated for none in particular.
static const Pressure WIDE_OPEN = {ZONE_MAX_OPEN_POINTS, ZONE_MAX_OPEN_POINTS};

typedef struct {
  Position position;
  int64_t ko;
} SpotKey;

// Most walls are a straight line through a whole score, and those are shared.
static Wall keep_wall(Atlas *atlas, Wall wall) {
  WallPiece line = wall.pieces[0];
  if (wall.count > 1 || line.intercept.den != 1 || abs(line.slope) > 1 ||
      llabs(line.intercept.num) > ZONE_MAX_OPEN_POINTS)
    return wall_keep(atlas->cx, wall);
  WallPiece *shared = &atlas->lines[line.slope + 1][line.intercept.num + ZONE_MAX_OPEN_POINTS];
  *shared = line;
  return (Wall){shared, 1};
}

static bool tighten(Atlas *atlas, Wall *wall, Color prover, Wall bound) {
  Wall best = wall_best(atlas->cx, &atlas->buffers[3], prover, *wall, bound);
  if (context_failed(atlas->cx) || wall_equal(best, *wall)) return false;
  best = keep_wall(atlas, best);
  if (best.count > 0) *wall = best;
  return true;
}

void atlas_tighten(Atlas *atlas, Spot *spot, Color prover, Color starter, Wall bound) {
  if (tighten(atlas, &spot->walls[prover][starter], prover, bound))
    spot->tightened_at[prover][starter] = atlas->clock;
}

// The prover answers every move, so he pays no more tax than the opponent, but for starting.
static void tighten_by_stop(Atlas *atlas, Spot *spot, Color prover, Color starter) {
  int sign = color_sign(prover);
  WallPiece line = {rational_whole(0),
                    rational_whole(spot->stops[PHASE_ANY][prover][starter].proved * sign),
                    starter == prover ? -sign : 0};
  atlas_tighten(atlas, spot, prover, prover, (Wall){&line, 1});
  if (starter != prover) atlas_tighten(atlas, spot, prover, starter, (Wall){&line, 1});
}

static Extent first_extent(const Atlas *atlas, const Spot *spot, Color prover) {
  int least = guarantee(atlas->layout, &spot->position, prover, false).value;
  int most = -guarantee(atlas->layout, &spot->position, opponent(prover), false).value;
  return (Extent){(int16_t)least, (int16_t)(most + 1)};
}

static Spot *find_spot(Atlas *atlas, SpotKey key) {
  int id = interner_add(atlas->cx, &atlas->index, &key, sizeof key);
  if (id == NOT_INTERNED) return NULL;
  if (id < atlas->spots.count) return atlas->spots.items[id].spot;
  Spot *spot = memory_keep(atlas->cx, 1, sizeof *spot);
  if (!spot || !LIST_PUSH(atlas->cx, atlas->spots, (SpotLink){spot})) return NULL;
  *spot = (Spot){.position = key.position, .id = id, .ko = (uint8_t)key.ko, .barred = NOBODY};
  for (Color prover = BLACK; prover <= WHITE; prover++) {
    spot->has_new_stops[prover] = true;
    Extent extent = first_extent(atlas, spot, prover);
    for (int i = 0; i < 4; i++) spot->stops[i / 2][prover][i % 2] = extent;
    WallPiece line = {rational_whole(0), rational_whole(extent.proved * color_sign(prover)), 0};
    spot->walls[prover][BLACK] = spot->walls[prover][WHITE] = keep_wall(atlas, (Wall){&line, 1});
  }
  atlas->cx->nodes += NODES_PER_MOVE;
  return context_failed(atlas->cx) ? NULL : spot;
}

Spot *atlas_spot(Atlas *atlas, const Position *position) {
  return find_spot(atlas, (SpotKey){*position, NO_KO});
}

static Spot *spot_after(Atlas *atlas, Played *played, Color mover) {
  position_drop_dame(atlas->layout, &played->position);
  Spot *spot = atlas_spot(atlas, &played->position);
  if (!spot || played->ko == NO_KO) return spot;
  Spot *barred = find_spot(atlas, (SpotKey){played->position, played->ko});
  if (!barred) return NULL;
  barred->unbarred = spot;
  barred->barred = opponent(mover);
  return barred;
}

static void list_moves(Atlas *atlas, Spot *spot, Color mover) {
  Bits points = moves_in_scope(atlas->layout, &spot->position, mover);
  if (spot->unbarred) points &= ~bit_at(spot->ko);
  MoveList list;
  Scene scene = scene_of(atlas->layout, &spot->position, mover, PASS, WIDE_OPEN);
  moves_rate(&list, &scene, points, &atlas->stops.history);
  Edges *edges = &spot->edges[mover];
  edges->items = memory_keep(atlas->cx, (size_t)list.count, sizeof(Edge));
  for (int i = 0; i < list.count && !context_failed(atlas->cx); i++) {
    int point = moves_pick(&list, i);
    Played played;
    if (point == PASS || !position_play(atlas->layout, &spot->position, mover, point, &played))
      continue;
    edges->items[edges->count++] = (Edge){.to = spot_after(atlas, &played, mover),
                                          .score = (int16_t)(played.area - color_sign(mover)),
                                          .point = (uint8_t)point};
  }
}

bool atlas_expand(Atlas *atlas, Spot *spot) {
  for (Color mover = BLACK; mover <= WHITE && !spot->expanded; mover++)
    if (!spot->unbarred || mover == spot->barred) list_moves(atlas, spot, mover);
  spot->expanded = true;
  return !context_failed(atlas->cx);
}

void spot_lead_with(Spot *spot, Color mover, int point) {
  Edge *edges = spot->edges[mover].items;
  for (int i = spot->edges[mover].count - 1; i > 0; i--) {
    if (edges[i].point != point) continue;
    Edge edge = edges[i];
    edges[i] = edges[i - 1];
    edges[i - 1] = edge;
  }
}

static void note_proof(Spot *spot, Phase phase, Claim claim) {
  Extent *own = &spot->stops[phase][claim.prover][claim.starter];
  Extent *rival = &spot->stops[phase][opponent(claim.prover)][claim.starter];
  if (claim.score > own->proved) own->proved = (int16_t)claim.score;
  if (1 - claim.score < rival->unproved) rival->unproved = (int16_t)(1 - claim.score);
}

bool atlas_prove(Atlas *atlas, Spot *spot, Claim claim) {
  Extent *extent = &spot->stops[claim.phase][claim.prover][claim.starter];
  if (claim.score <= extent->proved) return true;
  if (claim.score >= extent->unproved) return false;
  if (!stops_prove(&atlas->stops, &spot->position, claim)) {
    if (!context_paused(atlas->cx)) extent->unproved = (int16_t)claim.score;
    return false;
  }
  note_proof(spot, PHASE_LAST, claim);
  spot->has_new_stops[claim.prover] = true;
  if (claim.phase == PHASE_LAST) return true;
  note_proof(spot, PHASE_ANY, claim);
  tighten_by_stop(atlas, spot, claim.prover, claim.starter);
  // Having the move is no burden, since he may pass.
  claim.starter = claim.prover;
  note_proof(spot, PHASE_ANY, claim);
  note_proof(spot, PHASE_LAST, claim);
  return true;
}

bool atlas_find_stops(Atlas *atlas, Spot *spot, Phase phase) {
  for (int i = 0; i < 4; i++) {
    Claim claim = {(Color)(i % 2), (Color)(i / 2), 0, phase, phase == PHASE_ANY ? NO_KO : spot->ko};
    if (spot->unbarred && claim.starter != spot->barred) continue;
    const Extent *extent = &spot->stops[phase][claim.prover][claim.starter];
    while (extent->proved + 1 < extent->unproved) {
      // Once Black has proved all he can, White can mostly prove the rest.
      int step = claim.prover == WHITE ? 1 : (extent->unproved - extent->proved) / 2;
      claim.score = extent->unproved - step;
      atlas_prove(atlas, spot, claim);
      if (context_paused(atlas->cx)) return false;
    }
  }
  return true;
}

Wall atlas_offer(Atlas *atlas, WallBuffer *out, Edge edge, Color mover, Color prover) {
  return wall_shift(atlas->cx, out, edge.to->walls[prover][opponent(mover)],
                    rational_whole(edge.score), -color_sign(mover));
}

// Most moves are hopeless, and this shows it without building their walls: the offer starts no
// better than the scaffold, and gains on it nowhere.
static bool adds_nothing(Wall scaffold, Edge edge, Color mover, Color prover) {
  Wall wall = edge.to->walls[prover][opponent(mover)];
  int sign = color_sign(mover);
  for (int i = 0; i < wall.count; i++)
    for (int k = 0; k < scaffold.count; k++)
      if ((wall.pieces[i].slope - sign - scaffold.pieces[k].slope) * sign > 0) return false;
  Rational start = wall.pieces[0].intercept;
  start.num += edge.score * start.den;
  return scaffold.count > 0 && rational_compare(start, scaffold.pieces[0].intercept) * sign <= 0;
}

// Returns false if no option's bound has changed since the last time.
static bool update_scaffold(Atlas *atlas, Spot *spot, Color prover, Color mover) {
  Edges edges = spot->edges[mover];
  bool has_news = false;
  for (int i = 0; i < edges.count; i++)
    has_news |= edges.items[i].to->tightened_at[prover][opponent(mover)] >= spot->updated_at;
  if (!has_news) return false;
  Wall scaffold = {0};
  for (int i = 0, merged = 0; i < edges.count; i++) {
    if (adds_nothing(scaffold, edges.items[i], mover, prover)) continue;
    Wall offer = atlas_offer(atlas, &atlas->buffers[2], edges.items[i], mover, prover);
    scaffold = wall_best(atlas->cx, &atlas->buffers[merged++ % 2], mover, scaffold, offer);
    atlas->cx->nodes++;
  }
  return tighten(atlas, &spot->scaffolds[prover][mover], prover, scaffold);
}

// The barred player moves elsewhere in the zone, or takes a coupon and so lifts the ban.
static void update_barred(Atlas *atlas, Spot *spot, Color prover) {
  Color mover = spot->barred;
  Wall wall = wall_best(atlas->cx, &atlas->buffers[0], mover, spot->scaffolds[prover][mover],
                        spot->unbarred->walls[prover][opponent(mover)]);
  atlas_tighten(atlas, spot, prover, mover, wall);
}

static void update_walls(Atlas *atlas, Spot *spot, Color prover) {
  int at_rest = spot->stops[PHASE_LAST][prover][opponent(prover)].proved * color_sign(prover);
  walls_from_scaffolds(atlas->cx, atlas->buffers, spot->scaffolds[prover], rational_whole(at_rest));
  for (Color starter = BLACK; starter <= WHITE; starter++)
    atlas_tighten(atlas, spot, prover, starter, wall_in(&atlas->buffers[starter]));
  atlas->cx->nodes += 2;
}

void atlas_update(Atlas *atlas, Spot *spot) {
  atlas->clock++;
  atlas->cx->nodes++;
  for (Color prover = BLACK; prover <= WHITE && !context_failed(atlas->cx); prover++) {
    bool has_news = spot->has_new_stops[prover];
    spot->has_new_stops[prover] = false;
    has_news |= update_scaffold(atlas, spot, prover, BLACK);
    has_news |= update_scaffold(atlas, spot, prover, WHITE);
    spot->tightenings += has_news;
    if (spot->unbarred)
      update_barred(atlas, spot, prover);
    else if (has_news)
      update_walls(atlas, spot, prover);
  }
  spot->updated_at = atlas->clock;
}
