#include "go/frame.h"

#include <string.h>

static const char COLUMNS[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

static PointSet rectangle(int left, int top, int right, int bottom) {
  PointSet points = {0};
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++) set_add(&points, point_at(x, y));
  return points;
}

PointSet frame_points(const Frame *frame) {
  return rectangle(0, 0, frame->width, frame->height);
}

PointSet frame_beyond(const Frame *frame) {
  const bool *open = frame->open;
  PointSet widened = rectangle(-open[SIDE_LEFT], -open[SIDE_TOP], frame->width + open[SIDE_RIGHT],
                               frame->height + open[SIDE_BOTTOM]);
  return set_minus(widened, frame_points(frame));
}

void frame_name(const Frame *frame, int point, char out[FRAME_NAME_SIZE]) {
  int row = frame->row + frame->height - point_y(point);
  *out++ = COLUMNS[frame->column + point_x(point)];
  if (row >= 10) *out++ = (char)('0' + row / 10);
  *out++ = (char)('0' + row % 10);
  *out = '\0';
}

int frame_point(const Frame *frame, const char *name, size_t length) {
  if (length < 2 || length >= FRAME_NAME_SIZE) return NOWHERE;
  const char *column =
      memchr(COLUMNS, name[0] >= 'a' ? name[0] - 'a' + 'A' : name[0], MAX_BOARD_SIDE);
  if (!column) return NOWHERE;
  int row = 0;
  for (size_t at = 1; at < length; at++) {
    if (name[at] < '0' || name[at] > '9') return NOWHERE;
    row = row * 10 + name[at] - '0';
  }
  int x = (int)(column - COLUMNS) - frame->column;
  int y = frame->row + frame->height - row;
  return x >= 0 && x < frame->width && y >= 0 && y < frame->height ? point_at(x, y) : NOWHERE;
}
