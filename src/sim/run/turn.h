// What a ball does when its turn comes.
#pragma once

#include "sim/state.h"

// Ends a leg that has run its course, with all that the ball touches there.
void turn_finish_leg(Sim *sim, Body *body, Event *event);
