// The rules, the status of stones and the drawing of sites, on drawn and on random boards.
#include "core/check.h"
#include "go/regions/sites.h"
#include "go/regions/zone_map.h"
#include "go/status/benson.h"
#include "go/status/ladder.h"
#include "go/status/surveyor.h"

// Rows of X, O and dots, each ended by a slash.
static Board drawn(const char *rows) {
  int width = (int)strcspn(rows, "/");
  Board board = board_empty((Frame){.width = width, .height = (int)strlen(rows) / (width + 1)});
  FOR_EACH_POINT (point, board.points) {
    char cell = rows[point_y(point) * (width + 1) + point_x(point)];
    if (cell != '.') board_set(&board, point, cell == 'X' ? BLACK : WHITE);
  }
  return board;
}

static int named(const Board *board, const char *name) {
  return frame_point(&board->frame, name, strlen(name));
}

static bool same(PointSet a, PointSet b) {
  return set_within(a, b) && set_within(b, a);
}

// Plays a playout's moves on both kinds of board, which must agree all the way.
static Board random_position(Random *random, int side, int moves) {
  Board board = board_empty((Frame){.width = side, .height = side});
  QuickBoard quick;
  quick_init(&quick, &board, (PointSet){0});
  int last = NOWHERE;
  for (int move = 0; move < moves; move++) {
    Color player = move % 2 ? WHITE : BLACK;
    last = policy_move(&quick, player, last, random);
    CHECK(board_play(&board, player, last) == MOVE_LEGAL);
    if (last == NOWHERE)
      quick.ko = NOWHERE;
    else
      quick_play(&quick, player, last);
    CHECK(quick.ko == board.ko);
  }
  FOR_EACH_POINT (point, board.points) {
    CHECK(quick.at[point] == board_color(&board, point));
    if (quick.at[point] == NOBODY) continue;
    int liberties = set_count(board_liberties(&board, board_chains(&board, set_of(point))));
    CHECK(quick_liberties(&quick, point, FEW_LIBERTIES).count ==
          (liberties < FEW_LIBERTIES ? liberties : FEW_LIBERTIES));
  }
  board.passes = 0;
  board.ko = NOWHERE;
  return board;
}

// Takes out of `survivors` whatever White can capture while Black only passes.
static void capture_all_ways(Context *cx, Interner *seen, const Board *board, PointSet *survivors) {
  int known = seen->keys.count;
  if (interner_add(cx, seen, board->stones, sizeof board->stones) < known) return;
  *survivors = set_and(*survivors, board->stones[BLACK]);
  PointSet vacant = board_vacant(board);
  FOR_EACH_POINT (point, vacant) {
    Board after = *board;
    if (set_any(*survivors) && board_play(&after, WHITE, point) == MOVE_LEGAL)
      capture_all_ways(cx, seen, &after, survivors);
  }
}

static void benson_finds_just_the_stones_that_cannot_be_captured(void) {
  Random random = {1};
  int with_life = 0;
  for (int trial = 0; trial < 150; trial++) {
    Board board = random_position(&random, 4, 12 + trial % 12);
    if (set_count(set_minus(board.points, board.stones[BLACK])) > 9) continue;
    Context cx;
    context_init(&cx, TEST_MEMORY);
    PointSet survivors = board.stones[BLACK];
    capture_all_ways(&cx, &(Interner){0}, &board, &survivors);
    CHECK(same(benson_safe(&board, BLACK, (PointSet){0}), survivors));
    with_life += set_any(survivors);
    context_release(&cx);
  }
  CHECK(with_life >= 10);
}

static void a_ladder_works_unless_it_is_broken(void) {
  Board board = drawn("......./..XX.../.XO..../..X..../......./......./......./");
  int stone = named(&board, "C5");
  board_set(&board, named(&board, "C4"), NOBODY);
  CHECK(set_has((PointSet[]){ladder_capture(&board, stone)}, stone));
  board_set(&board, named(&board, "E2"), WHITE);
  board_set(&board, named(&board, "F3"), WHITE);
  CHECK(!set_any(ladder_capture(&board, stone)));
}

static void check_site(const Survey *survey, const Site *site) {
  for (int width = 0; width < site->width_count; width++) {
    PointSet zone = site->zones[width];
    ZoneMap map = zone_map_draw(survey, zone, false);
    CHECK(site->kind == SITE_FIGHT || zone_open_points(&map) <= ZONE_MAX_OPEN_POINTS);
    CHECK(set_within(board_chains(&survey->board, zone), zone));
    CHECK(set_any(zone) && !set_meets(zone, survey->certain));
    CHECK(width == 0 || set_within(site->zones[width - 1], zone));
  }
}

static void sites_hold_whole_chains_and_never_overlap(void) {
  Random random = {2};
  enum { LARGEST_WITH_FIGHTS = 11 };
  static Surveyor surveyor;
  int fights = 0;
  int found = 0;
  for (int trial = 0; trial < 38; trial++) {
    int side = 7 + trial % 19;
    Board board = random_position(&random, side, side * side * (55 + trial % 40) / 100);
    Context cx;
    context_init(&cx, TEST_MEMORY);
    const Survey *survey = &surveyor.survey;
    surveyor_begin(&surveyor, &cx, &board, &(Marks){0});
    CHECK(surveyor_advance(&surveyor));
    if (side <= LARGEST_WITH_FIGHTS && !surveyor_is_done(&surveyor)) surveyor_advance(&surveyor);
    fights += surveyor.fights.count;
    CHECK(!set_meets(survey->owned[BLACK], survey->owned[WHITE]));
    SiteList sites = {0};
    CHECK(sites_find(&cx, survey, &surveyor.fights, &sites));
    PointSet taken = {0};
    for (int i = 0; i < sites.count; i++, found++) {
      PointSet widest = sites.items[i].zones[sites.items[i].width_count - 1];
      check_site(survey, &sites.items[i]);
      CHECK(!set_meets(widest, taken));
      set_include(&taken, widest);
    }
    context_release(&cx);
  }
  CHECK(found > 200 && fights > 2);
}

int main(void) {
  benson_finds_just_the_stones_that_cannot_be_captured();
  a_ladder_works_unless_it_is_broken();
  sites_hold_whole_chains_and_never_overlap();
  return 0;
}
