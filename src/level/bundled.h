// The levels built into the program.
#pragma once

#include "level/level.h"

typedef struct {
    const char *name; // its file's stem
    const char *text;
    size_t size;
} Bundled;

// In the order of BUNDLED_LEVELS, and ending with a NULL name.
extern const Bundled bundled_levels[];

// NULL if there is none of that name.
const Bundled *bundled_find(const char *name);
// The same, unless a file has that name: a file wins over a bundled level.
const Bundled *bundled_for_operand(const char *operand);

typedef struct {
    LevelKind kind;
    char *title; // safe to show; to free()
} Summary;

// What a list of levels shows, without reading the walls. `name` is the title of a level that has
// none. False, with nothing to free, unless the text is a JSON object with walls or balls.
bool level_summarize(const char *name, const char *text, size_t size, Summary *summary);
