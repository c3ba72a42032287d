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
  const Thermograph *values; // NULL until there is a graph
} Reading;

typedef struct {
  Site site;
  Reading reading;
  // The zone being searched: the reading's, or the next wider one.
  int width, steady_widths;
  ZoneMap map;
  ZoneSearch *search;
  ZoneGraph latest;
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
  LIST(Inquiry) inquiries;
  int revision; // grows whenever a reading changes
} Study;

// The fields above `private` must be set, and the rest zeroed. False if the context fails.
bool study_begin(Study *study);

// Works until the context pauses or a reading changes. True when nothing is left to do.
bool study_advance(Study *study);

// Has every site a reading? And has each been searched to the end?
bool study_is_read(const Study *study);
bool study_is_proved(const Study *study);

#endif
