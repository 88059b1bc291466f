// Animated GIF, through giflib.
#pragma once

#include "base/text.h"
#include "draw/paint/image.h"

typedef struct Gif Gif;

// Adds to `out`, and begins the file if `*gif` is NULL. All frames must be of one size.
void gif_add_frame(Gif **gif, Text *out, Image frame, double seconds);
// Ends the file, unless `gif` is NULL.
void gif_close(Gif *gif);
