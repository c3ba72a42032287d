#include "go/status/arenas.h"

enum { SEARCHES_BYTES = 16 << 20 };

// Leanings, in per cent. An arena is drawn around stones that are not firm, and is read until they
// are sure.
enum { FIRM = 97, LEAST_FIRM = 75, SURE = 80 };
enum { FEWEST_STONES = 3, MARGIN = 2, LARGE_ARENA = 100 };
// A liberty that is left empty in this share of the playouts may be a seki's.
enum { SEKI_PERCENT = 5 };

static const int ROUND_PLAYOUTS[] = {500, 2000, 8000};
enum { ROUNDS = sizeof ROUND_PLAYOUTS / sizeof *ROUND_PLAYOUTS };

static PointSet leaning_less(const Leaning *leaning, int percent, PointSet among) {
  return set_minus(among, set_or(leaning_towards(leaning, BLACK, percent, among),
                                 leaning_towards(leaning, WHITE, percent, among)));
}

static Board filled_outside(const Survey *survey, PointSet arena) {
  Board board = survey->board;
  PointSet outside = set_minus(board.points, arena);
  PointSet black = leaning_towards(&survey->leaning, BLACK, 0, outside);
  for (Color color = BLACK; color <= WHITE; color++) {
    set_exclude(&board.stones[color], outside);
    set_include(&board.stones[color], color == BLACK ? black : set_minus(outside, black));
  }
  return board;
}

static void add_arena(Context *cx, Arenas *arenas, const Survey *survey, PointSet points) {
  Arena arena = {.points = points, .cx = context_new_child(arenas->searches_cx, SIZE_MAX)};
  if (!arena.cx) return;
  Board board = filled_outside(survey, points);
  for (Color starter = BLACK; starter <= WHITE; starter++)
    arena.searches[starter] = tree_search_new(arena.cx, &board, points, starter);
  if (!context_failed(arena.cx)) (void)LIST_PUSH(cx, arenas->list, arena);
}

// A chain that always lives may do so in seki, and as a wall it would win the race instead.
static PointSet seki_partners(const Arenas *arenas, PointSet open, PointSet points) {
  const Board *board = arenas->board;
  PointSet chains = board_chains(board, set_beside(set_and(points, arenas->standoffs), open));
  return set_and(set_or(chains, board_liberties(board, chains)), open);
}

// The groups that lean less than `firm`, with the space around them. A search is lost in a large
// arena, so there only the weaker groups are read.
static void add_arenas(Context *cx, Arenas *arenas, const Survey *survey, PointSet open, int firm) {
  const Board *board = &survey->board;
  PointSet unclear = leaning_less(&survey->leaning, firm, open);
  PointSet endangered = board_chains(board, unclear);
  PointSet points = set_flood(endangered, set_or(unclear, endangered));
  PointSet space = set_and(open, survey_space(survey));
  for (int step = 0; step < MARGIN; step++) set_include(&points, set_beside(points, space));
  set_include(&points, board_chains(board, points));
  set_include(&points, seki_partners(arenas, open, points));
  // Dead stones need their liberties.
  set_include(&points, set_beside(set_and(points, survey->dead), space));
  FOR_EACH_PART (arena, points) {
    if (set_count(set_and(arena, endangered)) < FEWEST_STONES) continue;
    if (set_count(arena) > LARGE_ARENA && firm > LEAST_FIRM)
      add_arenas(cx, arenas, survey, arena, firm - (100 - firm));
    else
      add_arena(cx, arenas, survey, arena);
  }
}

void arenas_begin(Context *cx, Arenas *arenas, const Survey *survey, const Ownership *playouts) {
  const Board *board = &survey->board;
  *arenas = (Arenas){.board = board,
                     .standoffs = ownership_standoffs(playouts, board->points, SEKI_PERCENT),
                     .searches_cx = context_new_child(cx, SEARCHES_BYTES)};
  PointSet open = set_minus(board->points, set_or(survey->certain, survey->enclosed));
  set_exclude(&open, set_beside(board->beyond, open));
  if (arenas->searches_cx) add_arenas(cx, arenas, survey, open, FIRM);
}

bool arenas_play_round(Context *cx, Arenas *arenas) {
  for (int i = 0; i < arenas->list.count; i++) {
    Arena *arena = &arenas->list.items[i];
    for (Color starter = BLACK; arena->cx && starter <= WHITE; starter++)
      if (!tree_search_run(cx, arena->searches[starter], ROUND_PLAYOUTS[arenas->rounds]))
        return false;
  }
  return true;
}

// The forecast becomes the mean of the two searches'.
static void judge_arena(const Board *board, Arena *arena, Forecast *forecast) {
  int moves[2];
  Leaning after[2];
  PointSet standoffs = board->points;
  for (Color starter = BLACK; starter <= WHITE; starter++) {
    Forecast own = *forecast;
    ownership_forecast(tree_search_ownership(arena->searches[starter]), arena->points, &own);
    moves[starter] = tree_search_move(arena->searches[starter]);
    after[starter] = own.leaning;
    standoffs = set_and(standoffs, own.standoffs);
  }
  forecast->standoffs = standoffs;
  FOR_EACH_POINT (point, arena->points)
    forecast->leaning.percent[point] =
        (int8_t)((after[BLACK].percent[point] + after[WHITE].percent[point]) / 2);
  arena->fight = fight_find(board, arena->points, moves, after);
}

void arenas_judge(Context *cx, Arenas *arenas, Forecast *forecast, FightList *fights) {
  arenas->rounds++;
  fights->count = 0;
  for (int i = 0; i < arenas->list.count; i++) {
    Arena *arena = &arenas->list.items[i];
    if (arena->cx) judge_arena(arenas->board, arena, forecast);
    if (set_any(arena->fight.zone)) (void)LIST_PUSH(cx, *fights, arena->fight);
    PointSet stones = set_and(arena->points, board_stones(arenas->board));
    int unsure = set_count(leaning_less(&forecast->leaning, SURE, stones));
    // A short search may see a fight where there is none.
    bool is_open = unsure >= FEWEST_STONES || set_any(arena->fight.zone);
    if (is_open && arenas->rounds < ROUNDS) continue;
    context_free_child(arena->cx);
    arena->cx = NULL;
  }
}

bool arenas_are_read(const Arenas *arenas) {
  for (int i = 0; i < arenas->list.count; i++)
    if (arenas->list.items[i].cx) return false;
  return true;
}
