// Images as DEC sixels. Each brings its own colours, and covers exactly its own pixels.
#pragma once

#include "base/text.h"
#include "draw/paint/image.h"

// xterm shows no more than this, unless it is told to.
enum { SIXEL_LONGEST_SIDE = 1000 };

// Adds the image, to be shown at the cursor.
void sixel_add(Text *out, Image image, int registers);
