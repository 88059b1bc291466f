// What the architect puts in the way.
#pragma once

#include "base/random.h"
#include "level/json.h"

// One cell of a hole's corridor.
typedef struct {
    Vec center, half; // of its box
    Vec in, out;      // the ways in which the corridor enters and leaves it
} Plot;

// The point, in whole numbers, at shares of the way from its middle to its sides.
Vec plot_point(const Plot *plot, Vec shares);

typedef struct {
    const char *name, *advice; // for a hole that starts with it
    void (*add)(cJSON *level, const Plot *plot, Random *random);
    bool needs_straight;
} Obstacle;

enum { OBSTACLES = 10 };

// Each adds itself to a level's JSON. Half of them suit a bend.
extern const Obstacle obstacles[OBSTACLES];
