// What a reader has found so far: features in the level's coordinates, and a tally of what it has
// passed over. Every format is read into a sketch, and one writer makes the level of it.
#pragma once

#include "import/contour.h"
#include "level/field.h"
#include "level/finding.h"

// What lies within a feature's closed contours, which decides where the ball may start.
typedef enum {
    INSIDE_EMPTY,  // a bare outline
    INSIDE_FIELD,  // the space to play in; the contours after the first are solid islands
    INSIDE_PAINT,  // as an object, but the ball starts there if there is nowhere else
    INSIDE_OBJECT, // solid, unless it holds other walls, as a room does
    INSIDE_SOLID,
} Inside;

// Contours that share their keys, and together bound an area, which may have holes.
typedef struct {
    cJSON *keys; // such as name and role; NULL if it has none
    bool zone;   // or else a wall
    Inside inside;
    bool even_odd;       // the fill rule; or else non-zero
    size_t first, count; // of the sketch's contours
} Feature;

typedef struct {
    char *what;  // a plural noun, and why
    Texts names; // of the first few
    bool more_names;
    size_t count;
    size_t finding; // the index of its warning
} Omission;

// A file that the source refers to. Findings about it are placed at the reference.
typedef struct {
    const cJSON *node;
    const char *name;
} Reference;

typedef struct {
    cJSON *keys;  // of the level itself
    cJSON *balls; // those that the source places
    ARRAY(Feature) features;
    Contours contours;
    size_t segments;
    Box bounds; // of the contours
    Box page;   // the source's own edges; empty if it has none
    bool exact; // the coordinates are the source's own numbers, and are not to be rounded
    bool bordered;

    Findings *findings;
    ARRAY(Omission) omissions;
    Reference within; // while such a file is read
} Sketch;

Sketch sketch_new(const char *name, Findings *findings);
void sketch_free(Sketch *sketch);

// Starts a feature, and takes over its keys.
void sketch_begin(Sketch *sketch, Feature feature);
// Takes over a contour for the latest feature. `node` may be NULL, here and below.
void sketch_add(Sketch *sketch, const cJSON *node, Contour contour);

// These return a finding, good until the next, for a reader without nodes to place.
Finding *sketch_error(Sketch *sketch, const cJSON *node, const char *format, ...) PRINTF_LIKE(3, 4);
// Counts one more thing of a kind as left out. `name` may be NULL.
Finding *sketch_omit(Sketch *sketch, const cJSON *node, const char *what, const char *name);
// The error for more segments than a level may have.
void sketch_refuse_segments(Sketch *sketch);
// Writes the counts and names into the warnings.
void sketch_list_omissions(Sketch *sketch);

static inline bool sketch_failed(const Sketch *sketch) {
    return sketch->findings->errors > 0;
}

static inline Contour *feature_contour(const Sketch *sketch, const Feature *feature, size_t index) {
    return &sketch->contours.items[feature->first + index];
}

// The fill rule.
static inline bool feature_covers(const Feature *feature, int winding) {
    return feature->even_odd ? winding % 2 : winding;
}
