// The scene in a workshop, written as a level.
#pragma once

#include "game/workshop/workshop.h"

// The text of a level that starts where the run is now, to free(). `original` is the text that the
// workshop's level was read from: what was not changed stays as it is written there.
// Movers are back at their starts, and balls that have left are left out.
char *workshop_snapshot(const Workshop *shop, const char *original);
