// Cooling: a tax on every move, which freezes a game to its count once it passes the move value.
// Cooling by 1 is chilling.
#ifndef YOSE_THERMO_COOLING_H
#define YOSE_THERMO_COOLING_H

#include "game/canonical.h"
#include "thermo/thermograph.h"

// The caller sets all but `cooled`, which starts zeroed. The tax must not be negative.
typedef struct {
  Forms *forms;
  Thermography *thermography;
  Rational tax;
  PairTable cooled;
} Cooling;

// The canonical form of any game without cycles, cooled. It pauses as game/forms.h describes.
GameId cooling_apply(Cooling *cooling, GameId game);

#endif
