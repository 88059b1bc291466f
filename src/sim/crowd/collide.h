// Discs against each other.
#pragma once

#include "sim/crowd/grid.h"

// ---- collide.c ----

// Keeps in the disc's meeting the first collision with those in some cells, if that is sooner.
void collide_predict(const Sim *sim, Body *body, Cells cells);
// Makes two discs that touch now bounce off each other, and plans their next pieces.
void collide(Sim *sim, Body *one, Body *other, Event *event);

// ---- heap.c: what keeps time going when discs pile up ----

// Counts a collision of a disc that has just been interrupted. `travel` is how far the busier of
// the two has gone since its last one.
void heap_note_knock(const Sim *sim, Body *body, double travel);
// Whether a disc stands firm against another that comes at this speed.
bool heap_stands_firm(const Sim *sim, const Body *body, double approach);
// Changes a collision so that the two part fast enough. `pressing` is how hard they were
// accelerating towards each other.
void heap_keep_apart(const Sim *sim, const Body *one, const Body *other, double approach,
                     double pressing, Surface *surface);
// Puts a disc to sleep, instead of giving it this velocity, if the heap has long held it still.
bool heap_try_sleep(Sim *sim, Body *body, Vec velocity);
// Once a disc has moved off, wakes those that slept against it.
void heap_check_anchor(Sim *sim, Body *body);
