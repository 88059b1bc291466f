#include "draw/teach/grid.h"

#include <stdio.h>
#include <string.h>

#include "edit/grid.h"

// The least size of a square, in dots. A terminal's cells show only its corners.
static const double LEAST_SQUARE = 5.5;
// Beyond this many squares from its origin, rounding would make a grid uneven.
static const double FURTHEST = 1e9;

// One direction of the grid. Lines are numbered in steps from its origin.
typedef struct {
    int64_t first, last;
    double origin, gap; // in the picture
    double step;        // in the grid's own numbers
} Ruling;

static Ruling ruling(double low, double high, double origin, double unit, double step) {
    double gap = step * unit;
    return (Ruling){(int64_t)ceil((low - origin) / gap), (int64_t)floor((high - origin) / gap),
                    origin, gap, step};
}

static double line_at(const Ruling *lines, int64_t line) {
    return lines->origin + (double)line * lines->gap;
}

typedef struct {
    char text[24];
} Numeral;

static Numeral numeral(const Ruling *lines, int64_t line) {
    Numeral written;
    snprintf(written.text, sizeof written.text, "%.10g", (double)line * lines->step);
    return written;
}

// Every how many lines a number has room, if it takes `room` of the picture.
static int64_t stride(const Ruling *lines, double room) {
    double every = grid_step_for(greater(room / lines->gap, 1) * lines->step * 0.999) / lines->step;
    if (fabs(every - 2.5) < 0.1) // squares of 2 have no line at 5
        return 2 * lines->gap >= room ? 2 : 5;
    return llround(every);
}

static void draw_lines(Pen *pen, Box sight, const Ruling *across, const Ruling *up) {
    if (pen->ascii) // its lines would pass for the diagram's own
        return;
    Stroke axis = pen->cells ? STROKE_DOTTED : STROKE_SOLID;
    for (int64_t x = across->first; x <= across->last; x++) {
        double at = line_at(across, x);
        if (x == 0 || !pen->cells)
            pen_line(pen, vec(at, sight.low.y), vec(at, sight.high.y), x ? INK_GRID : INK_AXIS,
                     axis);
        for (int64_t y = up->first; pen->cells && y <= up->last; y++)
            pen_dot(pen, vec(at, line_at(up, y)), INK_GRID);
    }
    for (int64_t y = up->first; y <= up->last; y++) {
        double at = line_at(up, y);
        if (y == 0 || !pen->cells)
            pen_line(pen, vec(sight.low.x, at), vec(sight.high.x, at), y ? INK_GRID : INK_AXIS,
                     axis);
    }
}

static double widest(const Ruling *lines) {
    double letters = 0;
    for (int64_t line = lines->first; line <= lines->last; line++)
        letters = greater(letters, (double)strlen(numeral(lines, line).text));
    return letters;
}

void grid_draw(Pen *pen, Vec origin, double unit) {
    Box sight = view_bounds(&pen->view);
    double step = grid_step_for(pen_dots(pen, LEAST_SQUARE) / unit);
    if (!(vec_distance(sight.low, origin) < FURTHEST * step * unit))
        return;
    // The numbers have a margin of their own.
    double letter = pen_dots(pen, CELL_WIDTH), row = pen_dots(pen, view_row_height(&pen->view));
    Ruling up = ruling(sight.low.y + row, sight.high.y - row / 3, origin.y, unit, step);
    double margin = widest(&up) * letter;
    Ruling across = ruling(sight.low.x + margin + letter / 2, sight.high.x, origin.x, unit, step);
    draw_lines(pen, (Box){vec_add(sight.low, vec(margin + letter / 2, row)), sight.high}, &across,
               &up);

    int64_t every = stride(&across, (widest(&across) + 1) * letter);
    for (int64_t x = across.first; x <= across.last; x++)
        if (x % every == 0 && line_at(&across, x) + widest(&across) * letter / 2 < sight.high.x)
            pen_text(pen, vec(line_at(&across, x), sight.low.y + row / 2), INK_DIM,
                     numeral(&across, x).text);
    every = (int64_t)greater((double)every, (double)stride(&up, row * (pen->cells ? 2 : 1.2)));
    for (int64_t y = up.first; y <= up.last; y++) {
        Numeral number = numeral(&up, y);
        double middle = sight.low.x + margin - (double)strlen(number.text) * letter / 2;
        if (y % every == 0)
            pen_text(pen, vec(middle, line_at(&up, y)), INK_DIM, number.text);
    }
}
