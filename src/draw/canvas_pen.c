// Pictures on a canvas.
#include "draw/canvas.h"
#include "draw/paint/cells.h"

// Text keeps the colour of what lies behind it.
static void write_text(Canvas *canvas, const Picture *picture, const Mark *text) {
    Rect area = picture->view.area;
    int column, row;
    mark_cell(picture, text, &column, &row);
    if (column >= area.columns || row >= area.rows)
        return;
    Rect line = {area.column + column, area.row + row, area.columns - column, 1};
    Cell *cells = canvas_cell(canvas, line.column, line.row);
    Cell *before = memory_copy(cells, (size_t)line.columns, sizeof *cells);
    int written =
        canvas_text(canvas, line, text->ink, mark_text(picture, text)).column - line.column;
    for (int i = 0; i < written; i++)
        cells[i].paper = before[i].paper;
    free(before);
}

static void leave_for_pixels(Canvas *canvas, const Picture *picture) {
    Rect area = picture->view.area;
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++)
            *canvas_cell(canvas, column, row) = (Cell){GLYPH_PIXELS, .paper = INK_GROUND};
}

static void show_picture(Pen *pen) {
    Canvas *canvas = pen->device;
    const Picture *picture = pen->picture;
    (canvas->pixels  ? leave_for_pixels
     : canvas->ascii ? paint_ascii
                     : paint_cells)(canvas, picture);
    const MarkList *texts = &picture->layers[LAYER_TEXT];
    for (size_t i = 0; i < texts->marks.count; i++)
        write_text(canvas, picture, &texts->marks.items[i]);
}

Pen canvas_pen(Canvas *canvas, View *view) {
    view_stretch(view, canvas->stretch);
    View inside = *view;
    Rect all = canvas_area(canvas), area = view->area;
    if (!rect_contains(all, area.column, area.row) ||
        !rect_contains(all, area.column + area.columns - 1, area.row + area.rows - 1))
        inside.area = (Rect){0};
    if (canvas->drawn == canvas->pictures.count)
        array_push(&canvas->pictures, memory_new(1, sizeof(Picture)));
    Pen pen = pen_start(canvas->pictures.items[canvas->drawn++], &inside, &canvas->scenery);
    pen.cells = !canvas->pixels;
    pen.ascii = pen.cells && canvas->ascii;
    pen.plain = pen.cells && (canvas->ascii || canvas->colors == 0);
    pen.grain = pen.cells ? 1 : 0.25;
    pen.finish = show_picture;
    pen.device = canvas;
    return pen;
}
