// The first step of any touch: all the walls that a ball touches at the start of its leg.
#pragma once

#include "sim/search/distance.h"

// ---- gather.c ----

// Finds those within `range`. A point finds only what it touches.
void gather_walls(const Sim *sim, const Body *body, double range, Contacts *found);

// ---- prune.c ----

// The way that a ball is going, or is about to.
Vec contacts_heading(const Sim *sim, const Body *body);
// Leaves a shape one contact with each edge: that which hinders it least.
void contacts_choose_sides(const Sim *sim, Contacts *contacts, Vec heading);
// Copies the contacts that matter to the ball as it now moves. It leaves out those that it is
// sliding off, and those that are hidden behind another.
void contacts_prune(const Sim *sim, const Body *body, const Contacts *all, Contacts *kept);
// Whether a ball that slid along `front` would sink no more than `depth` into `back`.
bool contact_is_hidden(const Contact *back, const Contact *front, double depth);
