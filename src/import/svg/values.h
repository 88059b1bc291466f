// The small languages of SVG's attributes. Each function returns whether the text is good.
#pragma once

#include "geom/affine.h"
#include "geom/box.h"

#define SVG_BLANKS " \t\r\n"
#define SVG_EM 16 // the size of a font that nothing sets

// Steps past a number, and past the blanks and commas on both sides of it.
bool svg_read_number(const char **at, double *number);
// In pixels. `whole` is what 100% stands for, and `em` the size of the font.
bool svg_parse_length(const char *text, double whole, double em, double *length);
// Of the attribute or of the CSS property. Percentages are shares of `view`.
bool svg_parse_transform(const char *text, Vec view, Affine *map);
bool svg_parse_origin(const char *text, Vec view, Vec *origin);
bool svg_parse_view_box(const char *text, Box *box);
// The map that shows a view box in a viewport, as preserveAspectRatio says; that may be NULL.
Affine svg_fit_view(Box view, Box port, const char *aspect);
