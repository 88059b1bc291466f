// The outline of an object, on a map or among a tile's collision shapes.
#pragma once

#include "import/sketch.h"

// An object, and the one in its template, which may be NULL and gives what the first does not.
typedef struct {
    const cJSON *own, *template;
} Instance;

const cJSON *instance_get(Instance object, const char *key);
double instance_number(Instance object, const char *key);
Vec instance_size(Instance object);

// From the object's own upright frame on the screen to the screen. `placing` takes its x and y
// there.
Affine instance_frame(Instance object, Affine placing);
// On the screen. A point, or text, has a contour of no length.
Contour instance_contour(Sketch *sketch, Instance object, Affine placing);
