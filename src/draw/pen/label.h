// Where a pen's labels go. Only pen.c needs this.
#pragma once

#include "draw/pen.h"

// Writes text from the middle of its left end, in dots.
void label_write(Pen *pen, Vec at, const char *text, Ink ink);
// Writes each of the pen's labels in the best free place, if there is one.
void labels_place(Pen *pen);
