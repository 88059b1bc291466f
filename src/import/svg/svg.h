// SVG. The level shows what a browser shows, in pixels of 1/96 inch, with y turned to point up.
#pragma once

#include "import/sketch.h"
#include "import/xml.h"

// With `layer`, only the groups of that name.
void svg_sketch(Sketch *sketch, const Element *root, const char *layer);
