// From a JSON document to a plain level.
#pragma once

#include "level/level.h"

// Fills in a level from a parsed document, and adds its faults to `findings`, yet to be placed.
// With errors it returns false, and the level holds the good objects; free it in either case.
bool level_read(Level *level, const Document *document, Findings *findings);
// Reads a level from JSON text. On failure it prints the errors and leaves nothing to free.
// Programs use check/load.h, which also builds the world.
bool level_parse(Level *level, const char *json);
