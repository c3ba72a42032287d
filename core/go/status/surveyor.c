#include "go/status/surveyor.h"

enum { PLAYOUTS = 256 };

void surveyor_begin(Surveyor *surveyor, Context *cx, const Board *board, const Marks *marks) {
  *surveyor = (Surveyor){.cx = cx};
  survey_begin(&surveyor->known, board, marks);
  surveyor->survey = surveyor->known;
  if (!survey_needs_playouts(&surveyor->known)) return;
  surveyor->playouts = memory_alloc(cx, 1, sizeof *surveyor->playouts);
  if (surveyor->playouts) survey_start_playouts(&surveyor->known, surveyor->playouts);
}

static void estimate(Surveyor *surveyor) {
  surveyor->survey = surveyor->known;
  survey_estimate(&surveyor->survey, &surveyor->forecast);
}

static bool make_first_survey(Surveyor *surveyor) {
  Survey *survey = &surveyor->survey;
  Playouts *playouts = surveyor->playouts;
  if (!playouts) {
    survey_estimate(survey, NULL);
    return true;
  }
  if (!playouts_run(surveyor->cx, playouts, PLAYOUTS)) return false;
  ownership_forecast(&playouts->ownership, playouts->points, &surveyor->forecast);
  estimate(surveyor);
  if (!set_any(survey->zone))
    arenas_begin(surveyor->cx, &surveyor->arenas, survey, &playouts->ownership);
  return true;
}

static bool read_arenas(Surveyor *surveyor) {
  if (!arenas_play_round(surveyor->cx, &surveyor->arenas)) return false;
  arenas_judge(surveyor->cx, &surveyor->arenas, &surveyor->forecast, &surveyor->fights);
  estimate(surveyor);
  return true;
}

bool surveyor_advance(Surveyor *surveyor) {
  bool has_news = surveyor->revision == 0 ? make_first_survey(surveyor) : read_arenas(surveyor);
  surveyor->revision += has_news;
  return has_news;
}

bool surveyor_is_done(const Surveyor *surveyor) {
  return surveyor->revision > 0 && arenas_are_read(&surveyor->arenas);
}
