// A position as a sum of regions, however it was entered, and the parts of a report that trees and
// boards have in common.
#ifndef YOSE_REPORT_ANALYSIS_H
#define YOSE_REPORT_ANALYSIS_H

#include "report/json.h"
#include "report/request.h"
#include "thermo/thermograph.h"

typedef struct {
  GameId game;
  bool proved;   // its count, move value, type and stops rest on no guess
  bool complete; // its graph has every option that could matter in a sum
} Region;

enum { POINT_NAME_SIZE = 8 };

// The names of a board's points. Trees have none: `write` is NULL.
typedef struct {
  const void *board;
  void (*write)(const void *board, int point, char out[POINT_NAME_SIZE]);
} PointNames;

// A task fills in everything above `private`, zeroes the rest and leaves the struct in place.
typedef struct {
  const Request *request;
  Graph *graph;
  LIST(Region) regions;
  Rational settled;    // territory, prisoners and komi outside the regions
  bool settled_proved; // `settled` rests on no guess
  Color to_play;
  PointNames points;
  // private
  Thermography *thermography;
  struct Advice *advice;
  struct Lessons *lessons;
} Analysis;

// Works out values, then advice, then lessons, until the context pauses. True when all is done.
bool analysis_advance(Analysis *analysis);

// Writes a region's values and certainty as members of an open object.
void analysis_report_region(Analysis *analysis, int region, Json *json);

// Writes `version`, `count`, and whatever advice, graph and lessons the request asks for.
void analysis_report(Analysis *analysis, Json *json);

// Write the assumptions (the ko model) and warnings that come from the regions' graphs, as items
// of an open array.
void analysis_report_assumptions(Analysis *analysis, Json *json);
void analysis_report_warnings(Analysis *analysis, Json *json);

#endif
