// What a device keeps of a level from one picture to the next, since little of it changes.
#pragma once

#include "draw/picture.h"
#include "draw/scene/floor.h"

// Marks that hold for as long as `key` does.
typedef struct {
    uint64_t key;
    Picture picture;
} Retained;

// It starts zeroed.
typedef struct {
    double made_at; // of the level that the floor is for
    Floor floor;
    Retained level, mesh;
} Scenery;

static inline void scenery_free(Scenery *scenery) {
    floor_free(&scenery->floor);
    picture_free(&scenery->level.picture);
    picture_free(&scenery->mesh.picture);
}
