// Makes a level of a finished sketch.
#pragma once

#include "import/sketch.h"

// A wall round the source's page, or with a margin round its lines if it has none.
void compose_border(Sketch *sketch);
// The level's text, to free(), or NULL after an error.
char *compose_level(Sketch *sketch);
