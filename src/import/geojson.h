// GeoJSON (RFC 7946).
#pragma once

#include "import/sketch.h"

bool geojson_knows_type(const cJSON *object);
// `root` is one object or a list of them. Longitude becomes x, and latitude y.
void geojson_sketch(Sketch *sketch, const cJSON *root);
