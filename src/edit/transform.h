// Moves, turns, mirrors and scales the JSON of an object that is not in a draft, in place. The
// object keeps its short form, and its numbers stay round where they can.
#pragma once

#include "geom/affine.h"
#include "level/json.h"

// `map` must keep angles. What points somewhere turns with it, and lengths grow with it; speeds
// and accelerations keep their size. Its repeat is left as it is, so that the copies follow.
void transform_object(cJSON *object, Affine map);
// For the copies to keep their places round the object.
void transform_repeat(cJSON *object, Affine map);

// What the object's `rotate` does.
Affine transform_of_rotate(const cJSON *object);
// Writes that into its points or path, and removes the key.
void transform_unrotate(cJSON *object);

Vec transform_point(Affine map, Vec point);
// For a map that keeps angles.
Affine transform_inverse(Affine map);
