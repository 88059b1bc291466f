// Text in any script. cairo by itself knows one font and joins no letters; with HarfBuzz, each run
// of a script is shaped in a font that has it.
#pragma once

#include "draw/paper.h"

#if HAVE_CAIRO
#include <cairo.h>

typedef enum { LETTERING_SHOW, LETTERING_OUTLINE, LETTERING_MEASURE } Lettering;

// From the current point, which it moves on, in the current font wherever that will do. Returns
// false if there are letters that it cannot write.
bool lettering_write(cairo_t *cairo, Font font, const char *text, Lettering lettering);
#endif
