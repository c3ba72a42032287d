// The moves of a playout: random, but with the reflexes that keep living groups alive and sekis
// standing.
#ifndef YOSE_GO_STATUS_PLAYOUT_POLICY_H
#define YOSE_GO_STATUS_PLAYOUT_POLICY_H

#include "base/random.h"
#include "go/status/quick_board.h"

// A legal answer to the move at `last`. Either may be NOWHERE, for a pass.
int policy_move(const QuickBoard *quick, Color player, int last, Random *random);

#endif
