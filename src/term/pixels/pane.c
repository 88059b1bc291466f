#include "draw/canvas.h"

#if HAVE_CAIRO
#include "term/pixels/pane.h"

Pane pane_open(Rect area, int cell_width, int cell_height) {
    size_t cells = (size_t)area.columns * (size_t)area.rows;
    int width = area.columns * cell_width, height = area.rows * cell_height;
    return (Pane){
        area,
        cell_width,
        cell_height,
        smooth_surface(width, height),
        .shown = {memory_new((size_t)width * (size_t)height, sizeof(Rgb)), width, height, width},
        .visible = memory_new(cells, sizeof(bool)),
        .changed = memory_new(cells, sizeof(bool)),
        .fresh = true};
}

void pane_close(Pane *pane) {
    cairo_surface_destroy(pane->surface);
    cairo_surface_destroy(pane->backdrop.surface);
    free(pane->shown.pixels);
    free(pane->visible);
    free(pane->changed);
}

static Image part(const Pane *pane, Image whole, Rect cells) {
    return image_part(whole, cells.column * pane->cell_width, cells.row * pane->cell_height,
                      cells.columns * pane->cell_width, cells.rows * pane->cell_height);
}

Image pane_image(const Pane *pane, Rect cells) {
    return part(pane, pane->shown, cells);
}

// The colour of most of an image, if any is: Boyer and Moore's vote.
static Rgb main_color(Image image) {
    Rgb leader = 0;
    int lead = 0;
    for (int y = 0; y < image.height; y++) {
        for (const Rgb *pixel = image_row(image, y), *end = pixel + image.width; pixel < end;
             pixel++) {
            leader = lead ? leader : *pixel;
            lead += *pixel == leader ? 1 : -1;
        }
    }
    return leader & RGB_WHITE;
}

// Text needs an even background, and one that stays the same as things move behind it.
static void cover(Pane *pane, Image frame, Cell *cell, Rect place, Rgb paper) {
    if (cell->paper != INK_NONE) {
        Rgb behind = main_color(part(pane, smooth_image(pane->backdrop.surface), place));
        cell->paper = behind == paper ? INK_NONE : ink_exact(INK_GROUND, behind);
        paper = behind;
    }
    image_fill(part(pane, frame, place), paper | IMAGE_HOLE);
}

static void compare_row(Pane *pane, Image frame, Canvas *canvas, int row, Rgb paper) {
    int columns = pane->area.columns;
    Cell *cells = canvas_cell(canvas, pane->area.column, pane->area.row + row);
    bool *visible = &pane->visible[row * columns], *changed = &pane->changed[row * columns];
    for (int column = 0; column < columns; column++) {
        bool shows = cells[column].glyph == GLYPH_PIXELS;
        if (!shows)
            cover(pane, frame, &cells[column], (Rect){column, row, 1, 1}, paper);
        changed[column] = pane->fresh;
        visible[column] = shows;
    }
    // Most rows are as they were, and so are most stretches of the others.
    enum { STRETCH = 8 };
    Rect whole = {0, row, columns, 1};
    if (image_same(part(pane, frame, whole), pane_image(pane, whole)))
        return;
    for (int first = 0; first < columns; first += STRETCH) {
        Rect some = {first, row, columns - first < STRETCH ? columns - first : STRETCH, 1};
        if (image_same(part(pane, frame, some), pane_image(pane, some)))
            continue;
        for (Rect one = {first, row, 1, 1}; one.column < first + some.columns; one.column++)
            changed[one.column] |= !image_same(part(pane, frame, one), pane_image(pane, one));
        image_copy(pane_image(pane, some), part(pane, frame, some));
    }
}

void pane_paint(Pane *pane, const Picture *picture, Canvas *canvas, Rgb paper) {
    cairo_t *cairo = cairo_create(pane->surface);
    double dot = (double)pane->cell_width / CELL_WIDTH;
    cairo_scale(cairo, dot, dot);
    smooth_paint_backdrop(cairo, &pane->backdrop, picture, paper);
    smooth_paint(cairo, picture, LAYER_PATH, LAYER_BALL, paper);
    cairo_destroy(cairo);
    Image frame = smooth_image(pane->surface);
    for (int row = 0; row < pane->area.rows; row++)
        compare_row(pane, frame, canvas, row, paper);
    cairo_surface_mark_dirty(pane->surface);
    pane->fresh = false;
}

bool pane_has_changed(const Pane *pane, Rect cells) {
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++)
            if (pane->changed[row * pane->area.columns + column])
                return true;
    return false;
}
#endif
