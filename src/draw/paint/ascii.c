#include "draw/paint/cells.h"
#include "draw/paint/scan.h"

// Lines from this rise over run are drawn with slashes.
static const double SLASH_STEEPNESS = 0.9;

typedef struct {
    Scan scan;
    Canvas *canvas;
    Rect area;
} Painter;

static void put(Painter *painter, Vec at, char character, Ink ink) {
    if (!scan_holds(&painter->scan, at))
        return;
    Cell *cell = canvas_cell(painter->canvas, painter->area.column + (int)at.x / CELL_WIDTH,
                             painter->area.row + (int)at.y / CELL_HEIGHT);
    // A character shows so little of a wall that an arrow may as well have it.
    bool yields = ink_is_wall(cell->ink) && ink_is_vector(ink);
    bool defers = ink_is_wall(ink) && ink_is_vector(cell->ink);
    if (yields || (ink_role(ink) >= ink_role(cell->ink) && !defers))
        *cell = (Cell){.glyph = (uint32_t)character, .ink = ink, .graphic = true};
}

static char slope_character(Vec along, int y, const Mark *mark) {
    Layer layer = ink_layer(mark->ink);
    if (mark->stroke == STROKE_DOTTED || mark->stroke == STROKE_DASHED || layer < LAYER_OBJECT ||
        vec_is_zero(along))
        return layer == LAYER_BALL ? '*' : mark->ink == INK_TRIANGLE ? ':' : '.';
    double steepness = fabs(along.y / along.x);
    char slash = along.x * along.y < 0 ? '/' : '\\';
    // A line that takes several cells to cross a row shows how high in each it is.
    if (steepness < 0.15)
        return "---_"[y & (CELL_HEIGHT - 1)];
    if (steepness < SLASH_STEEPNESS)
        return "'-._"[y & (CELL_HEIGHT - 1)];
    return steepness > 3.3 ? '|' : slash;
}

// One character for each column that a flat line crosses, and for each row that a steep one does.
static void paint_line(Scan *scan, Vec from, Vec to, const Mark *mark) {
    Painter *painter = (Painter *)scan;
    Vec along = vec_sub(to, from);
    bool steep = fabs(along.y) >= SLASH_STEEPNESS * fabs(along.x);
    double start = steep ? from.y / CELL_HEIGHT : from.x / CELL_WIDTH;
    double end = steep ? to.y / CELL_HEIGHT : to.x / CELL_WIDTH;
    for (int cell = (int)lesser(start, end); cell <= (int)greater(start, end); cell++) {
        double share = start == end ? 1 : (cell + 0.5 - start) / (end - start);
        Vec at = share <= 0 ? from : share >= 1 ? to : vec_lerp(from, to, share);
        put(painter, at, slope_character(along, (int)at.y, mark), mark->ink);
    }
}

static char fill_character(Ink ink) {
    static const char areas[INK_GRID] = {
        [INK_ZONE] = '\'', [INK_SAND] = ':', [INK_WATER] = '~', [INK_HOLE] = '.',
        [INK_SHADE] = '.', [INK_WOOD] = '%', [INK_SOLID] = '%'};
    if (ink_layer(ink) == LAYER_AREA)
        return areas[ink_role(ink)];
    return ink_role(ink) == INK_BALL ? '@' : ink_layer(ink) == LAYER_BALL ? 'o' : '#';
}

static void paint_span(Scan *scan, int y, int left, int right, Ink ink) {
    char character = fill_character(ink);
    for (int x = left | 1; character && y % CELL_HEIGHT == 2 && x < right; x += CELL_WIDTH)
        put((Painter *)scan, vec(x, y), character, ink);
}

static void paint_head(Painter *painter, const Node *nodes, Ink ink) {
    Vec direction = vec_sub(nodes[0].at, nodes[2].at);
    bool steep = fabs(direction.y) > fabs(direction.x);
    const char *heads = steep ? "^v" : "<>";
    put(painter, scan_point(&painter->scan, nodes[0].at),
        heads[(steep ? direction.y : direction.x) > 0], ink);
}

static void paint_mark(Painter *painter, const Mark *mark, const Node *nodes) {
    Scan *scan = &painter->scan;
    switch (mark->kind) {
    case MARK_LINE:
        if (ink_role(mark->ink) != INK_GRID)
            scan_path(scan, mark, nodes, paint_line);
        break;
    case MARK_AREA:
        scan_area(scan, nodes, mark->count, mark->ink);
        break;
    case MARK_HEAD:
        paint_head(painter, nodes, mark->ink);
        break;
    case MARK_DOTS:
        for (uint32_t i = 0; i < mark->count; i++)
            put(painter, scan_point(scan, nodes[i].at), slope_character(vec(0, 0), 0, mark),
                mark->ink);
        break;
    case MARK_DISC:
    case MARK_BALL:
        put(painter, scan_point(scan, nodes->at), fill_character(mark->ink), mark->ink);
        if (mark->size >= 3)
            scan_disc(scan, nodes->at, mark->size, mark->ink);
        if (mark->size >= 3 && mark->count > 1)
            put(painter, scan_point(scan, nodes[1].at), '+', mark->ink);
        break;
    case MARK_TEXT:
        break;
    }
}

void paint_ascii(Canvas *canvas, const Picture *picture) {
    Painter painter = {scan_start(picture, CELL_HEIGHT, paint_span), canvas, picture->view.area};
    for (const MarkList *list = picture->layers; list < &picture->layers[LAYER_TEXT]; list++)
        for (size_t i = 0; i < list->marks.count; i++)
            paint_mark(&painter, &list->marks.items[i], mark_nodes(list, &list->marks.items[i]));
}
