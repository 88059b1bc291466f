#include "ui/games/digits.h"

#include <string.h>

#include "base/text.h"

// A digit is seven bars on a grid of squares, 3 wide and 5 high.
enum { GRID_HEIGHT = 5, GRID_PITCH = 4, BARS = 7 };

static const struct {
    Vec from, to; // the middles of its end squares
    const char *digits;
} bars[BARS] = {
    {{0, 0}, {2, 0}, "02356789"},  {{0, 2}, {2, 2}, "2345689"},  {{0, 4}, {2, 4}, "0235689"},
    {{0, 0}, {0, 2}, "045689"},    {{2, 0}, {2, 2}, "01234789"}, {{0, 2}, {0, 4}, "0268"},
    {{2, 2}, {2, 4}, "013456789"},
};

// In cells the bars are whole squares. Drawn smoothly they are pointed, with gaps between them.
static void draw_bar(Pen *pen, Vec from, Vec to, double square, Ink ink) {
    Vec along = vec_scale(vec_unit(vec_sub(to, from)), square), side = vec_perp(along);
    double tip = pen->cells ? -0.5 : 0.08, half = pen->cells ? 0.5 : 0.27;
    double shoulder = pen->cells ? tip : tip + half;
    Vec corners[] = {vec_along(from, along, tip),
                     vec_along(vec_along(from, along, shoulder), side, half),
                     vec_along(vec_along(to, along, -shoulder), side, half),
                     vec_along(to, along, -tip),
                     vec_along(vec_along(to, along, -shoulder), side, -half),
                     vec_along(vec_along(from, along, shoulder), side, -half)};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        corners[i] = view_from_dots(&pen->view, corners[i]);
    pen_fill(pen, corners, COUNT_OF(corners), ink);
}

void digits_draw(Pen *pen, Vec center, double height, double number, int places, Ink ink) {
    char *text = text_format("%0*.0f", places, number);
    if (pen->ascii) { // characters are too coarse to draw digits with
        pen_text(pen, center, INK_TITLE, text);
        free(text);
        return;
    }
    size_t length = strlen(text),
           padding = (size_t)lesser((double)strspn(text, "0"), (double)length - 1);
    // A square is a whole number of cells wide and of half cells high.
    Vec grain = vec(CELL_WIDTH, view_row_height(&pen->view) / 2);
    Vec square = vec_scale(grain, greater(1, floor(height / GRID_HEIGHT / CELL_WIDTH)));
    Vec middle = view_to_dots(&pen->view, center);
    Vec corner = vec(
        grain.x * round((middle.x - square.x * (GRID_PITCH * (double)length - 1) / 2) / grain.x),
        grain.y * round((middle.y - square.y * GRID_HEIGHT / 2) / grain.y));
    corner = vec_along(corner, square, 0.5);
    for (size_t i = 0; i < length; i++, corner.x += GRID_PITCH * square.x) {
        for (int bar = 0; bar < BARS; bar++) {
            Vec from = bars[bar].from, to = bars[bar].to;
            if (strchr(bars[bar].digits, text[i]) && (i >= padding || !pen->plain))
                draw_bar(pen, vec_add(corner, vec(from.x * square.x, from.y * square.y)),
                         vec_add(corner, vec(to.x * square.x, to.y * square.y)), square.x,
                         i < padding ? INK_SHADE : ink);
        }
    }
    free(text);
}
