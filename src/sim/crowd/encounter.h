// A touch that involves other discs or a mover: gather, impact and support for all that it reaches.
#pragma once

#include "sim/state.h"

// What happens is added to the pending events, and all the balls are planned and scheduled anew.
void encounter(Sim *sim, Body *body);
// The same, for two discs that were due to meet.
void encounter_pair(Sim *sim, Body *body, Body *other);
