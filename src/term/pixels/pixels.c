#include "term/pixels/pixels.h"

#if HAVE_CAIRO
#include <string.h>

#include "term/pixels/kitty.h"
#include "term/pixels/pane.h"
#include "term/pixels/sixel.h"

// Between these, a terminal that knows them shows nothing half done.
#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"

enum { MOST_PANES = 8 };

struct Pixels {
    Graphics graphics;
    int cell_width, cell_height, registers;
    Pane panes[MOST_PANES];
    size_t count;
    Kitty *kitty;
};

static int least(int a, int b) {
    return a < b ? a : b;
}

// ---- Kitty: a grid of tiles, each an image that is replaced whole ----

#if HAVE_ZLIB
// The terminal slows down with very many images.
enum { MOST_TILES = 600 };

// In a pane, tiles are twice as many columns wide as this many rows.
static int tile_rows(const Pane *pane) {
    int rows = 3;
    while (((pane->area.columns - 1) / (2 * rows) + 1) * ((pane->area.rows - 1) / rows + 1) >
           MOST_TILES)
        rows++;
    return rows;
}

// Sends those that have changed, or else deletes all.
static void visit_tiles(Pixels *pixels, const Pane *pane, Output *output, bool delete) {
    Rect area = pane->area;
    int rows = tile_rows(pane), number = (int)(pane - pixels->panes) * MOST_TILES;
    for (int row = 0; row < area.rows; row += rows) {
        for (int column = 0; column < area.columns; column += 2 * rows) {
            Rect tile = {column, row, least(2 * rows, area.columns - column),
                         least(rows, area.rows - row)};
            number++;
            if (delete) {
                kitty_delete(&output->bytes, number);
            } else if (pane_has_changed(pane, tile)) {
                output_place(output, area.column + column, area.row + row);
                kitty_add(pixels->kitty, &output->bytes, pane_image(pane, tile), number,
                          tile.columns, tile.rows);
            }
        }
    }
}
#else
static void visit_tiles(Pixels *pixels, const Pane *pane, Output *output, bool delete) {
    (void)pixels, (void)pane, (void)output, (void)delete;
}
#endif

// ---- Sixel: patches, which overwrite what was there ----

// Each image costs its colours again, so changes this many cells apart go in one.
enum { NEAR_COLUMNS = 3 };

// Grows a patch from a changed cell until nothing has changed along its sides or below it.
static Rect patch_from(const Pane *pane, int column, int row) {
    int widest = SIXEL_LONGEST_SIDE / pane->cell_width,
        highest = SIXEL_LONGEST_SIDE / pane->cell_height;
    Rect patch = {column, row, 1, 1};
    for (bool grew = true; grew;) {
        int end = patch.column + patch.columns, room = widest - patch.columns;
        int right = least(least(NEAR_COLUMNS, room), pane->area.columns - end);
        int left = least(least(NEAR_COLUMNS, room), patch.column);
        Rect below = {patch.column, row + patch.rows, patch.columns, 1};
        if (pane_has_changed(pane, (Rect){end, row, right, patch.rows})) {
            patch.columns++;
        } else if (pane_has_changed(pane, (Rect){patch.column - left, row, left, patch.rows})) {
            patch.column--;
            patch.columns++;
        } else {
            grew = patch.rows < highest && below.row < pane->area.rows &&
                   pane_has_changed(pane, below);
            patch.rows += grew;
        }
    }
    return patch;
}

static void send_patch(Pixels *pixels, Pane *pane, Output *output, Rect patch) {
    Rect area = pane->area;
    output_place(output, area.column + patch.column, area.row + patch.row);
    sixel_add(&output->bytes, pane_image(pane, patch), pixels->registers);
    for (int row = patch.row; row < patch.row + patch.rows; row++) {
        for (int column = patch.column; column < patch.column + patch.columns; column++) {
            pane->changed[row * area.columns + column] = false;
            if (!pane->visible[row * area.columns + column])
                output_forget(output, area.column + column, area.row + row);
        }
    }
}

static void send_patches(Pixels *pixels, Pane *pane, Output *output) {
    int columns = pane->area.columns, count = columns * pane->area.rows;
    for (int i = 0; i < count; i++)
        pane->changed[i] &= pane->visible[i];
    for (int i = 0; i < count; i++)
        if (pane->changed[i])
            send_patch(pixels, pane, output, patch_from(pane, i % columns, i / columns));
}

// ---- Frames ----

Pixels *pixels_new(Graphics graphics, int cell_width, int cell_height, int registers) {
    Pixels *pixels = memory_new(1, sizeof *pixels);
    *pixels = (Pixels){graphics, cell_width, cell_height, .registers = registers};
#if HAVE_ZLIB
    pixels->kitty = graphics == GRAPHICS_KITTY ? kitty_new() : NULL;
#endif
    return pixels;
}

void pixels_free(Pixels *pixels) {
    if (!pixels)
        return;
    while (pixels->count)
        pane_close(&pixels->panes[--pixels->count]);
#if HAVE_ZLIB
    kitty_free(pixels->kitty);
#endif
    free(pixels);
}

static void close_panes(Pixels *pixels, size_t first, Output *output) {
    while (pixels->count > first) {
        Pane *pane = &pixels->panes[--pixels->count];
        if (pixels->kitty)
            visit_tiles(pixels, pane, output, true);
        pane_close(pane);
    }
}

static void paint_panes(Pixels *pixels, Canvas *canvas, Output *output) {
    size_t count = 0;
    for (size_t i = 0; i < canvas->drawn && count < MOST_PANES; i++) {
        const Picture *picture = canvas->pictures.items[i];
        Rect area = picture->view.area;
        Pane *pane = &pixels->panes[count];
        if (area.columns == 0)
            continue;
        if (count < pixels->count && memcmp(&pane->area, &area, sizeof area) != 0)
            close_panes(pixels, count, output);
        if (count++ == pixels->count)
            pixels->panes[pixels->count++] =
                pane_open(area, pixels->cell_width, pixels->cell_height);
        pane_paint(pane, picture, canvas, output->scheme.paper);
    }
    close_panes(pixels, count, output);
}

void pixels_show(Pixels *pixels, Canvas *canvas, Output *output) {
    size_t start = output->bytes.count;
    text_add(&output->bytes, BEGIN_FRAME);
    paint_panes(pixels, canvas, output);
    output_cells(output, canvas);
    for (Pane *pane = pixels->panes; pane < pixels->panes + pixels->count; pane++) {
        if (pixels->kitty)
            visit_tiles(pixels, pane, output, false);
        else
            send_patches(pixels, pane, output);
    }
    output_cells(output, canvas); // the text that patches have covered
    if (output->bytes.count == start + strlen(BEGIN_FRAME))
        output->bytes.count = start;
    else
        text_add(&output->bytes, END_FRAME);
}
#endif
