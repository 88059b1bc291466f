// The walls that an importer has found so far, and a tally of what it has passed over.
#pragma once

#include "geom/box.h"
#include "geom/outline.h"
#include "level/document.h"

typedef struct {
    const char *what; // a plural noun, and why
    size_t count;
    size_t finding; // the index of its warning
} Omission;

typedef struct {
    cJSON *walls;
    Box bounds; // of the walls, and of the map if it has edges
    ARRAY(Omission) omissions;
    Findings *findings;
    size_t segments;
} Sketch;

// `name` may be NULL or empty.
void sketch_add_line(Sketch *sketch, Points *points, bool closed, const char *name);
void sketch_add_ellipse(Sketch *sketch, Vec center, Vec radii, const char *name);
void sketch_omit(Sketch *sketch, const cJSON *node, const char *what);
// Puts into the warnings how many of each kind were left out.
void sketch_count_omissions(Sketch *sketch);
void sketch_error(Sketch *sketch, const cJSON *node, const char *format, ...) PRINTF_LIKE(3, 4);

// The two importers.
void tiled_sketch(Sketch *sketch, const cJSON *root, const char *layer);
void geojson_sketch(Sketch *sketch, const cJSON *root);
