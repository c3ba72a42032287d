// The moves of a playout: random, but with the reflexes that keep living groups alive and sekis
// standing.
#ifndef YOSE_GO_STATUS_PLAYOUT_POLICY_H
#define YOSE_GO_STATUS_PLAYOUT_POLICY_H

#include "base/random.h"
#include "go/status/quick_board.h"

// A legal answer to the move at `last`. Either may be NOWHERE, for a pass.
int policy_move(const QuickBoard *quick, Color player, int last, Random *random);

// All the answers to `last` that a playout would choose from before it plays at random.
PointSet policy_reflexes(const QuickBoard *quick, Color player, int last);

typedef enum {
  MOVE_SENSELESS, // illegal, or it fills the player's own eye
  MOVE_RECKLESS,  // self-atari
  MOVE_SENSIBLE,
} MoveSense;

MoveSense policy_sense(const QuickBoard *quick, Color player, int point);

#endif
