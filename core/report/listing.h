// The `graph` of a report: the nodes nearest to some roots, numbered breadth first.
#ifndef YOSE_REPORT_LISTING_H
#define YOSE_REPORT_LISTING_H

#include "report/json.h"
#include "thermo/thermograph.h"

enum { NOT_LISTED = NOT_INTERNED };
// The options of a longer sum are too many to show.
enum { MAX_UNFOLDED_PARTS = 64 };

typedef struct {
  GameId game;
  bool has_moves; // false where the listing is cut short
} ListedNode;

// The owner sets what comes before `indexes`, and zeroes the rest.
typedef struct {
  Graph *graph;
  Thermography *thermography;
  // Adds members to the open object of a move. It may be NULL.
  void (*annotate)(const void *owner, GameId from, Color mover, int option, Json *json);
  const void *owner;
  Interner indexes;
  LIST(ListedNode) nodes;
  int valued; // how many nodes have their thermograph
} Listing;

void listing_add_root(Listing *listing, GameId root);
// Lists what the roots lead to, as far as a page could show it.
void listing_expand(Listing *listing);
// Works out the listed nodes until the context pauses. True when all are done.
bool listing_advance(Listing *listing);

// Writes the node's index as a member of an open object, unless it is not listed.
void listing_report_index(const Listing *listing, Json *json, const char *key, GameId game);
// Writes `graph` and `graphCut`.
void listing_report(const Listing *listing, Json *json);

#endif
