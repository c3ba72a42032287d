#include "go/status/surveyor.h"

// The status of a finished game is all that there is to find, so a doubt gets many more playouts.
enum { PLAYOUTS = 256, FINAL_PLAYOUTS = 2048 };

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

// Returns false if the context pauses first.
static bool play_out(Surveyor *surveyor, int total) {
  Playouts *playouts = surveyor->playouts;
  if (playouts->ownership.played > total) return true;
  if (!playouts_run(surveyor->cx, playouts, total)) return false;
  ownership_forecast(&playouts->ownership, playouts->points, &surveyor->forecast);
  estimate(surveyor);
  return true;
}

static bool make_first_survey(Surveyor *surveyor) {
  const Survey *survey = &surveyor->survey;
  if (!surveyor->playouts) {
    survey_estimate(&surveyor->survey, NULL);
    return true;
  }
  if (!play_out(surveyor, PLAYOUTS)) return false;
  if (!set_any(survey->zone) && survey->stage == STAGE_ENDGAME)
    arenas_begin(surveyor->cx, &surveyor->arenas, survey);
  if (survey->stage != STAGE_FINISHED || !set_any(survey->doubtful)) return true;
  return play_out(surveyor, FINAL_PLAYOUTS);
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
