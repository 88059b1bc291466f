// SVG, as a sheet of character cells like the canvas, with a pen that draws true lines on it.
#pragma once

#include "base/text.h"
#include "draw/pen.h"

typedef struct {
    Text text;
    // The path being written, which takes lines for as long as they look alike.
    size_t pieces; // 0 if there is none
    Ink ink;
    Stroke stroke;
    long x, y;
    bool clipping;
} Svg;

// All text, here and through the pen, may come from anywhere: it is escaped.
Svg svg_start(int columns, int rows, const char *title);
void svg_text(Svg *svg, int column, int row, Ink ink, const char *text);
// A sheet has one picture. End it with pen_finish.
Pen svg_pen(Svg *svg, const View *view);
// The whole document, to free().
char *svg_finish(Svg *svg);
