// Large numbers, in seven segments.
#pragma once

#include "draw/pen.h"

// A whole number of 0 or more, centred on a point. The height is in dots.
void digits_draw(Pen *pen, Vec center, double height, double number, Ink ink);
