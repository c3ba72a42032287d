// The two players. Scores are positive for Black.
#ifndef YOSE_BASE_COLOR_H
#define YOSE_BASE_COLOR_H

typedef enum { BLACK, WHITE, NOBODY } Color;

static inline Color opponent(Color player) {
  return player == BLACK ? WHITE : BLACK;
}

// Turns a score for Black into a score for `player`, and back.
static inline int color_sign(Color player) {
  return player == BLACK ? 1 : -1;
}

static inline const char *color_name(Color color) {
  if (color == NOBODY) return "none";
  return color == BLACK ? "black" : "white";
}

#endif
