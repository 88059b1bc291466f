// Where a pen's labels go. Only pen.c needs this.
#pragma once

#include "draw/pen.h"

// Asks labels to avoid a line, given in dots and within the picture.
void label_avoid_line(Pen *pen, Vec from, Vec to, Ink ink);
// Writes text from a cell, and keeps labels off it.
void label_write(Pen *pen, int column, int row, const char *text, Ink ink);
// Writes a label in the best free place, if there is one.
void label_place(Pen *pen, const Label *label);
