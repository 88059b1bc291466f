// Large numbers.
#pragma once

#include "draw/pen.h"

// A whole number of 0 or more, centred on a point. The height is in dots. Dim zeros fill it up to
// `places` digits.
void digits_draw(Pen *pen, Vec center, double height, double number, int places, Ink ink);
