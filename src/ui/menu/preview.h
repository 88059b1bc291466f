// A level running by itself, over and over.
#pragma once

#include "check/load.h"
#include "draw/canvas.h"
#include "draw/trail.h"

// A zeroed preview shows nothing.
typedef struct {
    Loaded *loaded;
    Sim *sim; // NULL if the level has errors
    Trail trail;
    double age, stillness; // in real seconds
} Preview;

// Owns `loaded`, which may have errors.
void preview_open(Preview *preview, Loaded *loaded);
void preview_close(Preview *preview);
// Returns whether there is anything to animate.
bool preview_run(Preview *preview, double seconds);
// The level in a frame, with its description below; or its first error.
// `about`, unless it is NULL, takes the place of the level's description.
void preview_draw(const Preview *preview, const char *about, Canvas *canvas, Rect area);
