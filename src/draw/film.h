// A level's run as an animation.
#pragma once

#include "draw/paper.h"
#include "level/world.h"

static const double FILM_FRAME_SECONDS = 0.04;

typedef struct {
    double seconds;
    uint64_t bounces; // it ends at either limit, or a moment after all has come to rest
    bool mesh;
    Reporter reporter;
} Film;

// Adds a page for each frame.
void film_draw(Paper *paper, const World *world, Film film);
