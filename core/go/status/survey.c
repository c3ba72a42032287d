#include "go/status/survey.h"

#include <limits.h>

#include "go/search/zone_search.h"
#include "go/status/benson.h"

enum { STONES_AN_EFFORT = 3, ENCLOSED_EFFORT = 18 };

// A game is open while this much of the board, in points and in per cent, leans to nobody.
enum { OPEN_POINTS = 36, OPEN_PERCENT = 27, STAGE_STEPS = 24, DECIDED = 60 };
// Space that one side has to itself is decided too, if there are enough stones to call a wall.
enum { POINTS_A_WALL_STONE = 12 };

// Leanings, in per cent.
enum { CLEAR_STATUS = 50, CLEAR_OWNER = 20, CLEAR_RIM = 60 };
enum { SURROUNDING_STEPS = 120, OPEN_BORDER_POINTS = 5, LARGEST_SEKI_EYE = 4 };

int survey_effort(const Survey *survey, PointSet zone) {
  int points = set_count(zone);
  int stones = set_count(set_and(zone, board_stones(&survey->board)));
  return points > ZONE_MAX_OPEN_POINTS ? INT_MAX / 2 : points - stones + stones / STONES_AN_EFFORT;
}

PointSet survey_living(const Survey *survey, Color color) {
  return set_minus(survey->board.stones[color], survey->dead);
}

PointSet survey_space(const Survey *survey) {
  return set_or(board_vacant(&survey->board), survey->dead);
}

// The parts of `space` that touch stones of `color` and none of the other's.
static PointSet surrounded_by(const PointSet stones[2], Color color, PointSet space) {
  return set_minus(set_flood(set_beside(stones[color], space), space),
                   set_flood(set_beside(stones[opponent(color)], space), space));
}

// A chain in the other side's territory is dead too, unless it is marked alive.
static PointSet marked_dead(const Board *board, const Marks *marks) {
  PointSet intruders = set_or(set_and(marks->territory[BLACK], board->stones[WHITE]),
                              set_and(marks->territory[WHITE], board->stones[BLACK]));
  set_exclude(&intruders, board_chains(board, marks->alive));
  return set_or(board_chains(board, set_or(marks->dead, intruders)), board_breathless(board));
}

// Returns the stones that live by a mark, or by reaching out of the diagram.
static PointSet apply_marks(Board *marked, const Marks *marks) {
  PointSet dead = marked_dead(marked, marks);
  PointSet anchors = set_or(marks->alive, set_beside(marked->beyond, marked->points));
  PointSet given[2];
  for (Color color = BLACK; color <= WHITE; color++) {
    PointSet theirs = marked->stones[opponent(color)];
    given[color] = set_minus(marks->territory[color], set_or(dead, theirs));
    set_include(&given[color], set_and(dead, theirs));
  }
  for (Color color = BLACK; color <= WHITE; color++) {
    FOR_EACH_POINT (point, given[color]) board_set(marked, point, color);
    set_include(&anchors, given[color]);
  }
  return board_chains(marked, set_or(anchors, board_breathless(marked)));
}

// An invader needs two eyes, which cannot touch a safe stone or each other.
static bool is_proof_against(const Survey *survey, Color invader, PointSet area) {
  const Board *board = &survey->board;
  if (set_meets(area, board->stones[opponent(invader)])) return false;
  if (set_any(set_beside(area, set_and(survey->safe, board->stones[invader])))) return false;
  PointSet inner = set_minus(area, set_beside(survey->safe, area));
  int count = set_count(inner);
  return count < 2 || (count == 2 && set_any(set_beside(inner, inner)));
}

static void find_enclosures(Survey *survey) {
  const Board *board = &survey->board;
  FOR_EACH_PART (area, set_minus(board->points, survey->safe)) {
    if (set_any(set_beside(area, board->beyond)) || !set_any(set_beside(area, survey->safe)))
      continue;
    if (survey_effort(survey, area) <= ENCLOSED_EFFORT) set_include(&survey->enclosed, area);
    for (Color invader = BLACK; invader <= WHITE; invader++) {
      if (!is_proof_against(survey, invader, area)) continue;
      set_include(&survey->certain, area);
      set_include(&survey->dead, set_and(area, board->stones[invader]));
    }
  }
  set_exclude(&survey->enclosed, survey->certain);
}

static bool is_open(const Survey *survey) {
  const Board *board = &survey->board;
  PointSet space = set_minus(board_vacant(board), set_or(survey->certain, survey->enclosed));
  Leaning leaning = influence_spread(board->stones, space, STAGE_STEPS);
  PointSet undecided = space;
  for (Color color = BLACK; color <= WHITE; color++) {
    set_exclude(&undecided, leaning_towards(&leaning, color, DECIDED, space));
    FOR_EACH_PART (area, surrounded_by(board->stones, color, space))
      if (set_count(area) <=
          POINTS_A_WALL_STONE * set_count(set_beside(area, board->stones[color])))
        set_exclude(&undecided, area);
  }
  int count = set_count(undecided);
  return count >= OPEN_POINTS && 100 * count >= OPEN_PERCENT * set_count(board->points);
}

void survey_begin(Survey *survey, const Board *board, const Marks *marks) {
  *survey = (Survey){.board = *board, .zone = marks->zone};
  PointSet anchored = apply_marks(&survey->board, marks);
  for (Color color = BLACK; color <= WHITE; color++)
    set_include(&survey->safe, benson_safe(&survey->board, color, anchored));
  survey->certain = survey->safe;
  find_enclosures(survey);
  survey->stage = board->passes >= 2 && !set_any(marks->zone) ? STAGE_FINISHED : STAGE_ENDGAME;
  if (is_open(survey)) survey->stage = STAGE_OPEN;
}

bool survey_needs_playouts(const Survey *survey) {
  if (survey->stage == STAGE_OPEN) return false;
  PointSet unknown = set_minus(survey->board.points, survey->certain);
  if (set_any(survey->zone))
    return !set_within(set_and(unknown, board_stones(&survey->board)), survey->zone);
  return survey->stage == STAGE_FINISHED ? set_any(unknown)
                                         : !set_within(unknown, survey->enclosed);
}

// A playout cannot leave the diagram, so the open sides are closed with their owners' stones.
void survey_start_playouts(const Survey *survey, Playouts *playouts) {
  Board board = survey->board;
  PointSet vacant = board_vacant(&board);
  PointSet rim = set_beside(board.beyond, vacant);
  if (set_any(rim)) {
    Leaning leaning = influence_spread(board.stones, vacant, SURROUNDING_STEPS);
    for (Color color = BLACK; color <= WHITE; color++)
      set_include(&board.stones[color], leaning_towards(&leaning, color, CLEAR_RIM, rim));
  }
  PointSet immortal = set_or(survey->safe, set_and(rim, board_stones(&board)));
  playouts_init(playouts, &board, immortal);
}

static void judge_chains(Survey *survey, Color color) {
  bool has_zone = set_any(survey->zone);
  FOR_EACH_PART (chain, set_minus(survey->board.stones[color], survey->certain)) {
    int lead = 0;
    FOR_EACH_POINT (stone, chain) lead += color_sign(color) * survey->leaning.percent[stone];
    lead /= set_count(chain);
    if (lead > -CLEAR_STATUS && lead < CLEAR_STATUS) set_include(&survey->doubtful, chain);
    // Around a given zone, stones have the benefit of the doubt.
    if (has_zone ? lead <= -CLEAR_STATUS && !set_meets(chain, survey->zone) : lead < 0)
      set_include(&survey->dead, chain);
  }
}

// Points that are neither territory nor dame.
static int unclaimed_points(const Survey *survey) {
  PointSet living[2] = {survey_living(survey, BLACK), survey_living(survey, WHITE)};
  PointSet space = survey_space(survey);
  PointSet territory =
      set_or(surrounded_by(living, BLACK, space), surrounded_by(living, WHITE, space));
  PointSet dame = set_beside(living[BLACK], set_beside(living[WHITE], space));
  return set_count(set_minus(space, set_or(territory, dame)));
}

// Players pass when the borders are closed, so a doubtful group has the status that closes them.
static void trust_the_players(Survey *survey, Color color) {
  PointSet doubtful = set_and(survey->doubtful, survey->board.stones[color]);
  FOR_EACH_PART (area, set_flood(doubtful, set_or(doubtful, survey_space(survey)))) {
    PointSet group = set_and(area, doubtful);
    PointSet dead = survey->dead;
    int unclaimed = unclaimed_points(survey);
    survey->dead = set_within(group, dead) ? set_minus(dead, group) : set_or(dead, group);
    if (unclaimed_points(survey) > unclaimed - OPEN_BORDER_POINTS) survey->dead = dead;
  }
}

static void find_sekis(Survey *survey, PointSet standoffs) {
  const Board *board = &survey->board;
  PointSet space = survey_space(survey);
  PointSet unsafe = set_minus(board_stones(board), set_or(survey->safe, survey->dead));
  PointSet shared = set_and(standoffs, board_vacant(board));
  for (Color color = BLACK; color <= WHITE; color++)
    shared = set_beside(survey_living(survey, color), shared);
  survey->seki = board_chains(board, set_beside(shared, unsafe));
  set_exclude(&survey->doubtful, survey->seki);
  // A liberty that only one side cares to fill leans to him, but is no territory.
  PointSet dame = set_flood(shared, board_liberties(board, survey->seki));
  for (Color color = BLACK; color <= WHITE; color++) set_exclude(&survey->owned[color], dame);
  survey->seki_points = shared;
  FOR_EACH_PART (eye, set_flood(set_beside(survey->seki, space), survey->surrounded))
    if (survey_effort(survey, eye) <= LARGEST_SEKI_EYE) set_include(&survey->seki_points, eye);
}

void survey_estimate(Survey *survey, const Forecast *forecast) {
  if (forecast) {
    survey->leaning = forecast->leaning;
    for (Color color = BLACK; color <= WHITE; color++) judge_chains(survey, color);
    for (Color color = BLACK; color <= WHITE && survey->stage == STAGE_FINISHED; color++)
      trust_the_players(survey, color);
  }
  PointSet living[2] = {survey_living(survey, BLACK), survey_living(survey, WHITE)};
  PointSet space = set_minus(survey_space(survey), survey->zone);
  if (set_any(survey->zone)) survey->leaning = influence_spread(living, space, SURROUNDING_STEPS);
  for (Color color = BLACK; color <= WHITE; color++) {
    PointSet territory = surrounded_by(living, color, space);
    set_include(&survey->surrounded, territory);
    survey->owned[color] = set_or(living[color], territory);
    set_include(&survey->owned[color],
                set_and(survey->dead, survey->board.stones[opponent(color)]));
  }
  PointSet disputed = set_minus(set_minus(space, survey->surrounded), survey->dead);
  for (Color color = BLACK; color <= WHITE && survey->stage != STAGE_FINISHED; color++)
    set_include(&survey->owned[color],
                leaning_towards(&survey->leaning, color, CLEAR_OWNER, disputed));
  if (forecast) find_sekis(survey, forecast->standoffs);
}
