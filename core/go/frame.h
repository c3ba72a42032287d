// The part of a board that is drawn, and the names of its points.
#ifndef YOSE_GO_FRAME_H
#define YOSE_GO_FRAME_H

#include <stddef.h>

#include "go/point_set.h"

// In the order of GRID_STEPS.
typedef enum { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT } Side;

typedef struct {
  int width, height;
  bool open[4];    // by Side: the board goes on beyond it
  int column, row; // of the bottom left point, from 0
} Frame;

enum { FRAME_NAME_SIZE = 4 };

PointSet frame_points(const Frame *frame);

// The line of points just past each open side.
PointSet frame_beyond(const Frame *frame);

// Writes a name such as "C3", with a closing NUL. Columns skip I.
void frame_name(const Frame *frame, int point, char out[FRAME_NAME_SIZE]);

// The drawn point of that name, in either case, or NOWHERE.
int frame_point(const Frame *frame, const char *name, size_t length);

#endif
