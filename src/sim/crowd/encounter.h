// A touch that involves other discs or a mover: gather, impact and support for all that it reaches.
#pragma once

#include "sim/state.h"

// `other` is the disc that the ball was to meet, or NULL. What happens is added to the news, and
// all the balls are planned and scheduled anew.
void encounter(Sim *sim, Body *body, Body *other);
