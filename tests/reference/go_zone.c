#include "reference/go_zone.h"

#include <stdlib.h>
#include <string.h>

enum { FAR = 1 << 20, NONE = -1 };

// A position, its player to move, and the point that the ko rule bars him from.
typedef struct {
  int code, barred;
  Color mover;
  int area;
  int after_pass;
  int moves[REFERENCE_ZONE_POINTS], move_count;
} State;

struct ReferenceZone {
  ZoneMap map;
  int points[REFERENCE_ZONE_POINTS], size;
  int stone_lead; // Black's stones in the zone at the start, less White's
  int (*index)[2][REFERENCE_ZONE_POINTS + 1];
  State *states;
  int count;
};

static int neighbour(const ZoneMap *map, int point, int side) {
  int x = point % map->width + (side == 0) - (side == 1);
  int y = point / map->width + (side == 2) - (side == 3);
  return x < 0 || y < 0 || x >= map->width || y >= map->height ? NONE : y * map->width + x;
}

// Lists the connected points of the same kind, and returns a bit for each kind of cell around them.
static unsigned group(const ZoneMap *map, int start, int *points, int *count) {
  unsigned around = 0;
  points[0] = start;
  *count = 1;
  for (int i = 0; i < *count * 4; i++) {
    int next = neighbour(map, points[i / 4], i % 4);
    bool is_new = next != NONE;
    for (int k = 0; k < *count; k++) is_new &= points[k] != next;
    if (is_new && map->cells[next] == map->cells[start])
      points[(*count)++] = next;
    else if (is_new)
      around |= 1U << map->cells[next];
  }
  return around;
}

static unsigned around(const ZoneMap *map, int point) {
  int points[REFERENCE_ZONE_POINTS];
  int count = 0;
  return group(map, point, points, &count);
}

static bool breathes(const ZoneMap *map, int point) {
  Cell wall = map->cells[point] == CELL_BLACK ? CELL_BLACK_WALL : CELL_WHITE_WALL;
  return around(map, point) & (1U << CELL_EMPTY | 1U << wall);
}

static ZoneMap decode(const ReferenceZone *zone, int code) {
  ZoneMap map = zone->map;
  for (int i = 0; i < zone->size; i++, code /= 3)
    map.cells[zone->points[i]] = (uint8_t)(CELL_EMPTY + code % 3);
  return map;
}

static int encode(const ReferenceZone *zone, const ZoneMap *map) {
  int code = 0;
  for (int i = zone->size - 1; i >= 0; i--)
    code = code * 3 + map->cells[zone->points[i]] - CELL_EMPTY;
  return code;
}

// 1 for Black's point, -1 for White's and 0 for a dame.
static int owner(const ZoneMap *map, int point) {
  Cell cell = map->cells[point];
  unsigned kinds = cell == CELL_EMPTY ? around(map, point) : 1U << cell;
  return ((kinds & (1U << CELL_BLACK | 1U << CELL_BLACK_WALL)) != 0) -
         ((kinds & (1U << CELL_WHITE | 1U << CELL_WHITE_WALL)) != 0);
}

static bool joins_wall(const ZoneMap *map, int point) {
  Cell cell = map->cells[point];
  Cell wall = cell == CELL_BLACK ? CELL_BLACK_WALL : CELL_WHITE_WALL;
  return cell < CELL_EMPTY || (cell != CELL_EMPTY && around(map, point) & 1U << wall);
}

// Is there a way from this point to a dame, through its owner's eyes and loose stones?
static bool is_in_seki(const ZoneMap *map, int point, bool *seen) {
  if (point == NONE || seen[point] || joins_wall(map, point)) return false;
  seen[point] = true;
  for (int side = 0; side < 4; side++) {
    int next = neighbour(map, point, side);
    if (next == NONE) continue;
    if (owner(map, next) == 0) return true;
    if (owner(map, next) == owner(map, point) && is_in_seki(map, next, seen)) return true;
  }
  return false;
}

static int area(const ReferenceZone *zone, const ZoneMap *map) {
  int total = 0;
  for (int i = 0; i < zone->size; i++) {
    int point = zone->points[i];
    bool seen[ZONE_MAP_SIDE * ZONE_MAP_SIDE] = {false};
    if (map->area_rules || map->cells[point] != CELL_EMPTY || !is_in_seki(map, point, seen))
      total += owner(map, point);
  }
  return total;
}

// Returns the code after the move, or NONE if it is not legal.
static int play(const ReferenceZone *zone, int code, Color mover, int index) {
  ZoneMap map = decode(zone, code);
  int point = zone->points[index];
  if (map.cells[point] != CELL_EMPTY) return NONE;
  map.cells[point] = (uint8_t)(CELL_BLACK + mover);
  for (int side = 0; side < 4; side++) {
    int next = neighbour(&map, point, side);
    if (next == NONE || map.cells[next] != CELL_BLACK + opponent(mover) || breathes(&map, next))
      continue;
    int stones[REFERENCE_ZONE_POINTS];
    int count = 0;
    group(&map, next, stones, &count);
    for (int i = 0; i < count; i++) map.cells[stones[i]] = CELL_EMPTY;
  }
  return breathes(&map, point) ? encode(zone, &map) : NONE;
}

static int state_index(ReferenceZone *zone, int code, Color mover, int barred) {
  int *index = &zone->index[code][mover][barred + 1];
  if (*index == 0) {
    zone->states[zone->count++] = (State){.code = code, .barred = barred, .mover = mover};
    *index = zone->count;
  }
  return *index - 1;
}

static void add_moves(ReferenceZone *zone, State *state) {
  ZoneMap map = decode(zone, state->code);
  Color other = opponent(state->mover);
  state->area = area(zone, &map);
  state->after_pass = state_index(zone, state->code, other, NONE);
  for (int i = 0; i < zone->size; i++) {
    int next = i == state->barred ? NONE : play(zone, state->code, state->mover, i);
    if (next == NONE) continue;
    int barred = NONE;
    ZoneMap after = decode(zone, next);
    for (int k = 0; k < zone->size; k++)
      if (after.cells[zone->points[k]] != map.cells[zone->points[k]] &&
          play(zone, next, other, k) == state->code)
        barred = k;
    state->moves[state->move_count++] = state_index(zone, next, other, barred);
  }
}

ReferenceZone *reference_zone_new(const ZoneMap *map) {
  ReferenceZone *zone = calloc(1, sizeof *zone);
  if (!zone) abort();
  zone->map = *map;
  for (int point = 0; point < map->width * map->height; point++) {
    if (map->cells[point] >= CELL_EMPTY) zone->points[zone->size++] = point;
    zone->stone_lead += (map->cells[point] == CELL_BLACK) - (map->cells[point] == CELL_WHITE);
  }
  size_t codes = 1;
  for (int i = 0; i < zone->size; i++) codes *= 3;
  zone->index = calloc(codes, sizeof *zone->index);
  zone->states = calloc(codes * 2 * 4, sizeof *zone->states);
  if (!zone->index || !zone->states) abort();
  // A state's index is then its player's, for the start.
  state_index(zone, encode(zone, map), BLACK, NONE);
  state_index(zone, encode(zone, map), WHITE, NONE);
  for (int i = 0; reference_zone_is_legal(zone) && i < zone->count; i++)
    add_moves(zone, &zone->states[i]);
  return zone;
}

void reference_zone_free(ReferenceZone *zone) {
  free(zone->index);
  free(zone->states);
  free(zone);
}

bool reference_zone_is_legal(const ReferenceZone *zone) {
  for (int i = 0; i < zone->size; i++)
    if (zone->map.cells[zone->points[i]] != CELL_EMPTY && !breathes(&zone->map, zone->points[i]))
      return false;
  return true;
}

static int *new_values(const ReferenceZone *zone, int value) {
  int *values = calloc(2 * (size_t)zone->count + 2, sizeof *values);
  if (!values) abort();
  for (int i = 0; i < 2 * zone->count; i++) values[i] = value;
  return values;
}

static int better(Color player, int a, int b) {
  return (a - b) * color_sign(player) > 0 ? a : b;
}

static int best_move(const State *state, const int *values, int tax) {
  int best = -FAR * color_sign(state->mover);
  for (int i = 0; i < state->move_count; i++) {
    int value = values[state->moves[i]];
    if (abs(value) < FAR) value -= tax * color_sign(state->mover);
    best = better(state->mover, best, value);
  }
  return best;
}

// Plays until two passes in a row, which lead to `ends`. While stones are taxed, a pass that lifts
// a ko ban is not one of them. `elsewhere`, if given, is what each state is worth when its player
// moves outside the zone. The result has a value for each state, then for each state just after a
// pass. Endless play is worth `endless`.
static int *play_phase(const ReferenceZone *zone, int tax, const int *ends, const int *elsewhere,
                       int endless) {
  int count = zone->count;
  int *values = new_values(zone, endless);
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = count - 1; i >= 0; i--) {
      const State *state = &zone->states[i];
      int move = best_move(state, values, tax);
      if (elsewhere) move = better(state->mover, move, elsewhere[i]);
      bool lifts_ban = state->barred != NONE && tax > 0;
      int fresh = better(state->mover, move, values[(lifts_ban ? 0 : count) + state->after_pass]);
      int passed = better(state->mover, move, ends[state->after_pass]);
      changed |= fresh != values[i] || passed != values[count + i];
      values[i] = fresh;
      values[count + i] = passed;
    }
  }
  return values;
}

// Stones cost 1 until both pass, and nothing from then until both pass again. While a gote is left,
// passing is no option worth having, so the passes that would end the game are ruled out.
static int *stops(const ReferenceZone *zone, const int *gotes, int count, int endless) {
  int *ends = new_values(zone, 0);
  int *elsewhere = NULL;
  if (count == 0) {
    for (int i = 0; i < zone->count; i++) ends[i] = zone->states[i].area;
    int *cleanup = play_phase(zone, 0, ends, NULL, endless);
    free(ends);
    ends = cleanup;
  } else {
    int *later = stops(zone, gotes + 1, count - 1, endless);
    elsewhere = new_values(zone, 0);
    for (int i = 0; i < zone->count; i++) {
      int sign = color_sign(zone->states[i].mover);
      int value = later[zone->states[i].after_pass];
      elsewhere[i] = abs(value) < FAR ? value + gotes[0] * sign : value;
      ends[i] = FAR * sign;
    }
    free(later);
  }
  int *values = play_phase(zone, 1, ends, elsewhere, endless);
  free(ends);
  free(elsewhere);
  return values;
}

bool reference_zone_score(ReferenceZone *zone, Color starter, const int *gotes, int count,
                          int *score) {
  int *low = stops(zone, gotes, count, -FAR);
  int *high = stops(zone, gotes, count, FAR);
  bool agree = low[starter] == high[starter];
  *score = low[starter] - zone->stone_lead;
  free(low);
  free(high);
  return agree;
}

static void climb(const ReferenceZone *zone, int endless, int walls[TOP_COUPON + 1][2]) {
  const int unit = 2 * COUPONS_PER_POINT;
  int *below = stops(zone, NULL, 0, endless);
  for (int i = 0; i < zone->count; i++)
    if (abs(below[i]) < FAR) below[i] *= unit;
  for (int coupon = 0; coupon <= TOP_COUPON; coupon++) {
    for (int i = 0; i < 2; i++) walls[coupon][i] = below[i] - zone->stone_lead * unit;
    int *values = new_values(zone, endless);
    for (bool changed = true; changed;) {
      changed = false;
      for (int i = zone->count - 1; i >= 0; i--) {
        const State *state = &zone->states[i];
        int waiting = below[state->after_pass];
        if (abs(waiting) < FAR) waiting += color_sign(state->mover);
        int value =
            better(state->mover, waiting, best_move(state, values, unit + 2 * (coupon + 1)));
        changed |= value != values[i];
        values[i] = value;
      }
    }
    free(below);
    below = values;
  }
  free(below);
}

bool reference_zone_walls(ReferenceZone *zone, int walls[TOP_COUPON + 1][2]) {
  int high[TOP_COUPON + 1][2];
  climb(zone, -FAR, walls);
  climb(zone, FAR, high);
  return memcmp(walls, high, sizeof high) == 0;
}
