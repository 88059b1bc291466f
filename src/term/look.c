#include "term/look.h"

#include <math.h>

#include "draw/palette.h"

// The contrast below which even a faint line, or an area, may as well not be there.
static const double FAINTEST_LINE = 1.3, FAINTEST_AREA = 1.05;

Rgb look_color(const Scheme *scheme, int32_t color) {
    if (color == COLOR_PLAIN)
        return scheme->paper;
    return scheme->colors == TRUE_COLORS ? (Rgb)color : rgb_of_index(color);
}

static int32_t nearest(int colors, Rgb color, Rgb behind, double contrast) {
    return colors == TRUE_COLORS ? (int32_t)color
                                 : rgb_nearest_index(color, colors, behind, contrast);
}

static int32_t paper_color(const Scheme *scheme, Ink ink) {
    if (ink == INK_NONE)
        return scheme->paints_paper ? nearest(scheme->colors, scheme->paper, 0, 1) : COLOR_PLAIN;
    if (ink_layer(ink) != LAYER_AREA)
        return nearest(scheme->colors,
                       palette_color(ink, scheme->paper, palette_line_contrast(ink)), scheme->paper,
                       1);
    Rgb paper = look_color(scheme, paper_color(scheme, INK_NONE));
    return nearest(scheme->colors, palette_area(ink, scheme->paper), paper,
                   ink_role(ink) == INK_HOLE ? 1 : FAINTEST_AREA);
}

// Of eight colours, bold gives the bright eight as well. Bright black is black in some themes.
static void choose_ink(const Scheme *scheme, Look *look, Ink ink, double contrast) {
    Rgb behind = look_color(scheme, look->paper);
    Rgb color = ink_layer(ink) == LAYER_AREA && ink != INK_NONE
                    ? palette_area(ink, scheme->paper)
                    : palette_color(ink, behind, contrast);
    bool by_bold = scheme->colors == 8 && rgb_is_dark(behind) && !look->reverse;
    if (ink_tint(ink) < TINT_EXACT)
        contrast = fmax(contrast, FAINTEST_LINE);
    look->ink = nearest(by_bold ? 16 : scheme->colors, color, behind, contrast);
    if (scheme->colors <= 16)
        look->bold = by_bold && look->ink > 8;
    if (scheme->colors <= 16 && look->ink == 8 && rgb_is_dark(behind) && !look->reverse)
        *look = (Look){7, look->paper, .dim = true};
    else if (by_bold)
        look->ink %= 8;
}

int look_kind(const Cell *cell) {
    return 1 | cell->graphic << 1 | cell_is_block(cell) << 2 | (cell->glyph == GLYPH_PIXELS) << 3 |
           (cell->glyph == U'█') << 4;
}

Look look_of(const Scheme *scheme, const Cell *cell) {
    Look look = {COLOR_PLAIN, COLOR_PLAIN,
                 .bold = palette_is_bold(cell->ink) && !cell_is_block(cell),
                 .reverse = ink_role(cell->ink) == INK_CURSOR && !cell->graphic};
    if (scheme->colors == 0 || cell->glyph == GLYPH_PIXELS) {
        look.dim = palette_is_faint(cell->ink) && !cell_is_block(cell);
        return look;
    }
    look.paper = paper_color(scheme, look.reverse ? INK_NONE : cell->paper);
    // The edge of an area, or of one thing against another, keeps the colour of the rest of it.
    bool edge = ink_layer(cell->ink) == LAYER_AREA || ink_layer(cell->paper) != LAYER_AREA;
    if (cell_is_block(cell) && edge)
        look.ink = paper_color(scheme, cell->ink);
    else
        choose_ink(scheme, &look, cell->ink,
                   (cell->graphic ? palette_line_contrast : palette_text_contrast)(cell->ink));
    if (cell->graphic && cell->glyph == U'█') // few fonts fill the whole cell
        look.paper = look.ink;
    return look;
}
