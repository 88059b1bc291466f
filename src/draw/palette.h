// The colour of each ink, on a light background or a dark one.
#pragma once

#include "draw/color.h"
#include "draw/ink.h"

// The background of a file in the dark theme, and of a terminal that does not tell its own.
enum { PALETTE_DARK_PAPER = 0x0d1117 };

// The colour of an area, in a picture on `paper`. INK_NONE is the paper itself.
Rgb palette_area(Ink ink, Rgb paper);
// The colour of a line, a ball or text. Unless its tint is exact, it has at least that contrast.
Rgb palette_color(Ink ink, Rgb behind, double contrast);
// The colour that a ball has in itself, where an outline gives the contrast.
Rgb palette_vivid(Ink ink);

// The contrast that an ink is owed: as a line or ball, and as text.
double palette_line_contrast(Ink ink);
double palette_text_contrast(Ink ink);

bool palette_is_bold(Ink ink);
// Whether it is dimmed in a terminal that has no gray.
bool palette_is_faint(Ink ink);
