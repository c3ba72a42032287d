// Benson's test: the stones that live even if their owner never moves again.
#ifndef YOSE_GO_STATUS_BENSON_H
#define YOSE_GO_STATUS_BENSON_H

#include "go/board.h"

// `anchored` are whole chains, of either colour, that are known to live.
PointSet benson_safe(const Board *board, Color color, PointSet anchored);

#endif
