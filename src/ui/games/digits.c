#include "ui/games/digits.h"

#include <string.h>

#include "base/text.h"

enum { GRID_HEIGHT = 8, GRID_PITCH = 6, MAX_STOPS = 20 };

// Each digit is one stroke through points "xy" of a grid 4 wide, with y going down.
static const char *const strokes[] = {
    "10 30 41 47 38 18 07 01 10",
    "11 20 28 18 38",
    "01 10 30 41 43 07 08 48",
    "01 10 30 41 43 34 24 34 45 47 38 18 07",
    "38 30 05 06 46",
    "40 00 03 33 44 47 38 18 07",
    "30 10 01 07 18 38 47 44 33 13 04",
    "00 40 41 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "18 38 47 41 30 10 01 04 15 35 44",
};

static void draw_digit(Pen *pen, Vec middle, double unit, int digit, Ink ink) {
    Vec points[MAX_STOPS];
    size_t count = (strlen(strokes[digit]) + 1) / 3;
    for (size_t i = 0; i < count; i++) {
        const char *stop = strokes[digit] + 3 * i;
        // Rounded towards the middle, so that both sides come out alike.
        Vec offset = vec(trunc((stop[0] - '2') * unit), trunc((stop[1] - '4') * unit));
        points[i] = view_from_dots(&pen->view, vec_add(middle, offset));
    }
    pen_polyline(pen, points, count, false, ink, STROKE_SOLID);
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
    // In whole dots and cells, so that all digits come out alike.
    double unit = greater(1, floor(2 * height / GRID_HEIGHT) / 2);
    double pitch = CELL_WIDTH * ceil(GRID_PITCH * unit / CELL_WIDTH);
    Vec middle = view_to_dots(&pen->view, center);
    middle =
        vec(CELL_WIDTH * floor((middle.x - pitch * (double)(length - 1) / 2) / CELL_WIDTH) + 0.5,
            floor(middle.y) + 0.5);
    for (size_t i = 0; i < length; i++, middle.x += pitch)
        draw_digit(pen, middle, unit, text[i] - '0', i < padding ? INK_GUIDE : ink);
    free(text);
}
