#include "ui/games/digits.h"

#include <string.h>

#include "base/text.h"

// Each digit is one stroke through these points:   0 1
//                                                  2 3
//                                                  4 5
static const char *const strokes[] = {"01540",  "15",     "013245", "0132354", "02315",
                                      "102354", "104532", "015",    "2015423", "451023"};

void digits_draw(Pen *pen, Vec center, double height, double number, Ink ink) {
    char *text = text_format("%.0f", number);
    // In whole dots, so that all digits come out alike.
    double half = floor(height / 2), pitch = half + 2 * ceil(half / 4) - fmod(half, 2);
    Vec corner = view_to_dots(&pen->view, center);
    corner = vec(2 * floor((corner.x - pitch * (double)strlen(text) / 2) / 2) + 2.5,
                 floor(corner.y - half) + 0.5);
    for (const char *digit = text; *digit; digit++) {
        Vec points[8];
        size_t count = 0;
        for (const char *stop = strokes[*digit - '0']; *stop; stop++) {
            div_t place = div(*stop - '0', 2);
            points[count++] =
                view_from_dots(&pen->view, vec_along(corner, vec(place.rem, place.quot), half));
        }
        pen_polyline(pen, points, count, false, ink, STROKE_SOLID);
        corner.x += pitch;
    }
    free(text);
}
