// A lesson's text, with its numbers filled in.
#pragma once

#include "level/world.h"

// Each blank becomes the engine's value for bounce `bounce`, or for the one that it names; "?" if
// the level has no such value, which also sets `*incomplete`. To free().
char *prose_fill(const char *text, const World *world, int bounce, bool *incomplete);
