// When discs meet each other.
#pragma once

#include "sim/crowd/grid.h"

// Keeps in the disc's meeting its collision with another, if that is sooner.
void collide_predict_pair(const Sim *sim, Body *body, const Body *other);
// The same with all in some cells. Members of clusters that touch are left to the ticks.
void collide_predict(Sim *sim, Body *body, Cells cells);
// Has the free discs round a member watch it.
void collide_alert(Sim *sim, Body *member);
// The discs that it touches now.
Found collide_find_touching(const Sim *sim, const Body *body);
// Whether two discs overlap now by more than rounding.
bool bodies_overlap(const Sim *sim, const Body *body, const Body *other);
