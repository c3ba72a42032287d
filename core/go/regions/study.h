// Searches all the sites of a board side by side, and widens each while its value keeps changing.
#ifndef YOSE_GO_REGIONS_STUDY_H
#define YOSE_GO_REGIONS_STUDY_H

#include "go/regions/archive.h"
#include "go/regions/sites.h"
#include "thermo/thermograph.h"

// The best that is known of a site.
typedef struct {
  PointSet zone;
  ZoneGraph finding;
  GameId game;               // in the study's graph
  const Thermograph *values; // NULL while the site is unread
} Reading;

typedef struct {
  Site site;
  Reading reading;
  // The zone being searched: the reading's, or the next wider one.
  int width, steady_widths;
  ZoneMap map;
  ZoneSearch *search;
  ZoneGraph latest;
  GameId latest_game; // NO_GAME until the news is taken
  bool has_news, done;
  int64_t nodes;
} Inquiry;

typedef struct {
  const Survey *survey;
  Graph *graph;
  Thermography *thermography;
  Archive *archive; // may be NULL
  bool area_rules;
  // private
  Context *search_cx; // the searches may run out of memory without ending the request
  LIST(Inquiry) inquiries;
  int revision; // grows whenever a reading changes
} Study;

// The fields above `private` must be set, and the rest zeroed. False if the context fails.
bool study_begin(Study *study);

// Works until the context pauses or a reading changes. True when nothing is left to do.
bool study_advance(Study *study);

// Ends the searches and gives back their memory. The readings stay. False if they had been ended.
bool study_stop(Study *study);

// Is a site, or a whole room, still waiting for its first graph?
bool study_is_rough(const Study *study);

// Is every reading proved for the zone that it has?
bool study_is_proved(const Study *study);

#endif
