// Writes a node back as tree notation.
#ifndef YOSE_GAME_WRITER_H
#define YOSE_GAME_WRITER_H

#include "game/graph.h"

typedef enum {
  WRITE_TREES, // braces and numbers only, and a line for each name
  WRITE_SHORT, // with the usual names (±2, ↑*, tiny(1)), on one line
} WriteStyle;

// Kos and large shared positions get names. The text is kept in `cx`, which need not be the
// graph's. NULL if it would be longer than `limit` bytes, or nested too deep to be read again.
const char *notation_write(Context *cx, const Graph *graph, GameId game, WriteStyle style,
                           int limit);

#endif
