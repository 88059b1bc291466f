// A grid of character cells: what a terminal is to show. Nothing is ever drawn outside it.
#pragma once

#include <stdint.h>

#include "draw/pen.h"

// The second cell of a wide character.
#define GLYPH_TAIL UINT32_MAX

// A cell that shows its part of a picture in pixels.
#define GLYPH_PIXELS (UINT32_MAX - 1)

typedef struct {
    uint32_t glyph;   // a code point; 0 where there are only dots, or nothing
    uint32_t mark;    // a combining character on it, or 0
    Ink ink, paper;   // INK_NONE is the terminal's own background
    uint16_t dots;    // braille
    uint16_t graphic; // the glyph is part of a picture, and no text
} Cell;

typedef struct {
    int columns, rows;
    Cell *cells;

    // What the terminal can show.
    bool ascii;     // lines are slope-matched characters, and text is spelt in ASCII
    bool pixels;    // pictures are left for painting in pixels
    int colors;     // 0, 8, 16, 256 or more
    double stretch; // see View

    ARRAY(Picture *) pictures; // kept from frame to frame for their memory
    size_t drawn;              // how many of them are this frame's
    Scenery scenery;
} Canvas;

// Blanks the canvas at a size. A zeroed canvas is ready for this.
void canvas_reset(Canvas *canvas, int columns, int rows);
void canvas_free(Canvas *canvas);
// The character that a cell shows.
uint32_t canvas_glyph(const Cell *cell);

static inline bool cell_is_block(const Cell *cell) {
    return cell->graphic && cell->glyph >= U'▀' && cell->glyph <= U'▟';
}

static inline Cell *canvas_cell(const Canvas *canvas, int column, int row) {
    return &canvas->cells[row * canvas->columns + column];
}

static inline Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, canvas->columns, canvas->rows};
}

// A pen that draws in the view's area, once that has the shape of the terminal's cells. End it
// with pen_finish.
Pen canvas_pen(Canvas *canvas, View *view);

// Text is UTF-8 from anywhere: control characters and bad bytes come out as a harmless mark. In
// ASCII, the usual symbols (degrees, arrows, times, boxes and so on) become look-alikes.

// The columns that a text takes.
int canvas_text_width(const char *text);
// Writes on the first row of `line`, cut with an ellipsis if too long. Returns the rest of `line`.
Rect canvas_text(Canvas *canvas, Rect line, Ink ink, const char *text);
Rect canvas_print(Canvas *canvas, Rect line, Ink ink, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// The same against the right end; returns what is left of it.
Rect canvas_text_right(Canvas *canvas, Rect line, Ink ink, const char *text);
void canvas_text_centered(Canvas *canvas, Rect line, Ink ink, const char *text);
// Breaks text into lines, between words and at newlines. Returns the rows that it needs, which
// may be more than the area has; with a NULL canvas it only counts them.
int canvas_paragraph(Canvas *canvas, Rect area, Ink ink, const char *text);
// The length in bytes of the first such line; `*rest` is where the next one starts.
size_t canvas_wrap(const char *text, int columns, const char **rest);

void canvas_clear(Canvas *canvas, Rect area);
// Clears the area and frames it, with a title in the frame unless NULL. Returns the inside.
Rect canvas_box(Canvas *canvas, Rect area, Ink ink, const char *title);
