// The work on one site: it is searched, and widened while its value keeps changing.
#ifndef YOSE_GO_REGIONS_INQUIRY_H
#define YOSE_GO_REGIONS_INQUIRY_H

#include "go/regions/archive.h"
#include "go/regions/sites.h"
#include "thermo/thermograph.h"

// What the inquiries of a board have in common.
typedef struct {
  const Survey *survey;
  Graph *graph;
  Thermography *thermography;
  Archive *archive; // may be NULL
  bool area_rules;
} Setting;

// The best that is known of a site.
typedef struct {
  PointSet zone;
  Finding finding;
  GameId game;               // in the setting's graph
  const Thermograph *values; // NULL while the site is unread
} Reading;

// The work on one zone of a site.
typedef struct {
  int width;
  ZoneMap map;
  ZoneSearch *search;
  int64_t nodes;
  Finding latest;
  GameId latest_game; // NO_GAME until the news is taken
  bool has_news;
  int borrower; // see loans.h; 0 for none
  bool is_away; // the borrower is at work on it
} Attempt;

typedef struct {
  Site site;
  Reading reading;
  Attempt attempt; // on the reading's zone, or the next wider one
  int steady_widths;
  int64_t nodes;
  bool done;
} Inquiry;

// Fails the graph's context if the site is too large.
Inquiry inquiry_new(const Setting *setting, const Site *site);

// Takes on a site of a later survey, and returns true, if the work so far holds for it.
bool inquiry_renew(Inquiry *inquiry, const Setting *setting, const Site *site);

// Takes what a search of the attempt's map has found. The text must last.
void inquiry_hear(Inquiry *inquiry, const Setting *setting, Finding finding);

// Values the news, and goes on to the next zone if it is time. True if the reading has changed.
bool inquiry_take_news(Inquiry *inquiry, const Setting *setting);

void inquiry_drop_search(Inquiry *inquiry);

// Has the site, or the whole of its room, no better reading yet than a sketch?
bool inquiry_awaits_first_look(const Inquiry *inquiry);

// The inquiry with the lowest rank has the next turn.
int64_t inquiry_rank(const Inquiry *inquiry);

#endif
