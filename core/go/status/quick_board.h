// A board for playouts. It keeps its chains up to date, so a move costs a small part of what it
// does on a Board.
#ifndef YOSE_GO_STATUS_QUICK_BOARD_H
#define YOSE_GO_STATUS_QUICK_BOARD_H

#include "go/board.h"

enum { OFF_BOARD = NOBODY + 1, FEW_LIBERTIES = 3 };

// The liberties of a chain, counted once for each stone beside them. The two sums, of the points
// and of their squares, tell at once whether they are all one point, and which.
typedef struct {
  uint32_t count, sum, squares;
} Contacts;

typedef struct {
  uint8_t at[GRID_POINTS];        // a Color, or OFF_BOARD
  int16_t head[GRID_POINTS];      // the stone that stands for the chain
  int16_t next[GRID_POINTS];      // links each chain into a ring
  int16_t size[GRID_POINTS];      // by head
  Contacts contacts[GRID_POINTS]; // by head
  int16_t vacant[MAX_BOARD_SIDE * MAX_BOARD_SIDE];
  int16_t vacant_index[GRID_POINTS];
  int vacant_count;
  int ko; // forbidden for the next move
} QuickBoard;

// Up to FEW_LIBERTIES of them.
typedef struct {
  int count;
  int points[FEW_LIBERTIES];
} Liberties;

// The chains in `immortal`, and whatever joins them, can never be captured.
void quick_init(QuickBoard *quick, const Board *board, PointSet immortal);

// The point must be empty, and the move no suicide.
void quick_play(QuickBoard *quick, Color player, int point);

// Counts no further than `enough`, which is 2 or 3. With that many, the points are not given.
Liberties quick_liberties(const QuickBoard *quick, int stone, int enough);

// The liberties that a move would have, but for the second and later stones of a capture.
Liberties quick_liberties_after(const QuickBoard *quick, Color player, int point, int enough);

#endif
