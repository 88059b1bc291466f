// A world with straight walls in place of its curves, for asking what is joined to what.
//
// The engine's mesh covers a curve only roughly, so its triangles do not show which side of a curve
// anything is on. Here chords are the walls, and are cut finer wherever something comes near.
#pragma once

#include "level/world.h"

typedef struct {
    const World *world; // its walls, zones and balls have the numbers that they had
    World *own;         // the same, or NULL if the world as it was given serves
    Level level;
} Flat;

// The world must outlive it.
Flat *flat_new(const World *world);
void flat_free(Flat *flat);
// What is nearer than this touches.
double flat_resolution(const World *world);
