// A cell has two colours and one character. So marks are first painted on two planes, one of
// solid quarter cells and one of braille dots, and each cell then shows what matters most in it.
#include "draw/paint/cells.h"

#include "draw/paint/blocks.h"
#include "draw/paint/scan.h"

// Discs between these radii, in dots, are one round character.
static const double LEAST_BULLET = 0.9, MOST_BULLET = 2.6;

typedef struct {
    Scan scan;
    Canvas *canvas;
    Rect area;
    Patch *solid; // for each cell; the braille is in the canvas's own cells
} Painter;

static Cell *cell_at(const Painter *painter, int x, int y) {
    return canvas_cell(painter->canvas, painter->area.column + (x >> 1),
                       painter->area.row + (y >> 2));
}

// In one cell, dots of one layer add up, and those of a higher layer replace them.
static void put_braille(Painter *painter, int x, int y, Ink ink) {
    static const uint8_t bits[CELL_HEIGHT][CELL_WIDTH] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    Cell *cell = cell_at(painter, x, y);
    if (cell->ink != ink) {
        Layer layer = ink_layer(ink), present = ink_layer(cell->ink);
        if (layer < present || cell->glyph)
            return;
        if (layer > present)
            cell->dots = 0;
        if (ink_role(ink) >= ink_role(cell->ink))
            cell->ink = ink;
    }
    cell->dots |= bits[y & 3][x & 1];
}

static void put_solid(Painter *painter, int x, int y, Ink ink) {
    Patch *patch = &painter->solid[(y >> 1) * painter->area.columns + (x >> 1)];
    patch->quarters[2 * (y & 1) + (x & 1)] = ink;
    if (ink_layer(ink) == LAYER_AREA && ink != INK_NONE)
        patch->ground = ink;
}

// ---- Areas ----

// Few colours are enough only for the areas that have a colour of their own.
static bool is_background(const Painter *painter, Ink ink) {
    Ink role = ink_role(ink);
    bool vivid = (ink != role && (role != INK_SOLID || ink_tint(ink) >= TINT_EXACT)) ||
                 role == INK_FELT || (role >= INK_SAND && role <= INK_HOLE);
    return painter->canvas->colors >= (vivid ? 8 : 256);
}

static bool pattern_has_dot(Ink ink, int x, int y) {
    switch (ink_role(ink)) {
    case INK_ZONE:
    case INK_FELT:
        return y % 4 == 1 && (x + y) % 8 == 1;
    case INK_SAND:
        return y % 2 == 0 && (x + y) % 4 == 0;
    case INK_WATER:
        return y % 4 == 1 + (x + y / 4 * 3) / 3 % 2;
    case INK_HOLE:
    case INK_SHADE:
        return y % 2 == 0 && (x + y / 2) % 3 == 0;
    case INK_WOOD:
    case INK_SOLID:
        return (x + y) % 2 == 0;
    default:
        return false;
    }
}

// Solid things are scanned in rows of quarters, each two dots high.
static void solid_span(Scan *scan, int y, int left, int right, Ink ink) {
    for (int x = left; x < right; x++)
        put_solid((Painter *)scan, x, y, ink);
}

static void pattern_span(Scan *scan, int y, int left, int right, Ink ink) {
    Painter *painter = (Painter *)scan;
    for (int x = left; x < right; x++)
        if (pattern_has_dot(ink, x, y))
            put_braille(painter, x, y, ink);
}

static void braille_span(Scan *scan, int y, int left, int right, Ink ink) {
    for (int x = left; x < right; x++)
        put_braille((Painter *)scan, x, y, ink);
}

// ---- Lines ----

// Dots are skipped by their place in the picture, so that a broken curve is even however it is cut.
static bool is_gap(const Mark *mark, int place) {
    Ink role = ink_role(mark->ink);
    if (mark->stroke == STROKE_DASHED)
        return place % 5 >= 3;
    if (mark->stroke != STROKE_DOTTED && role != INK_GRID)
        return false;
    return place % (role == INK_GRID || role == INK_MESH || role == INK_AIM ? 2 : 3) != 0;
}

// One dot for each step along the longer axis; for a bold line, two.
static void paint_line(Scan *scan, Vec from, Vec to, const Mark *mark) {
    Painter *painter = (Painter *)scan;
    bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    bool broken = mark->stroke == STROKE_DOTTED || mark->stroke == STROKE_DASHED;
    bool solid = painter->scan.span == solid_span;
    int thickness = mark->stroke == STROKE_BOLD && !solid ? 2 : 1;
    Vec a = steep ? vec(from.y, from.x) : from, b = steep ? vec(to.y, to.x) : to;
    int length = steep ? painter->scan.height : painter->scan.width;
    int breadth = steep ? painter->scan.width : painter->scan.height;
    // A broken line has only the dots whose middles it passes, or its joints would get two.
    double inset = broken ? 0.5 : 0;
    int first = (int)greater(lesser(a.x, b.x) + inset, 0);
    int end = (int)clamp(greater(a.x, b.x) + 1 - inset, 0, length);
    double slope = a.x != b.x ? (b.y - a.y) / (b.x - a.x) : 0;
    double low = lesser(a.y, b.y), high = greater(a.y, b.y);
    for (int major = first; major < end; major++) {
        double side = clamp(a.y + (major + 0.5 - a.x) * slope, low, high) - (thickness - 1) / 2.0;
        if (side < 0 || is_gap(mark, major))
            continue;
        for (int minor = (int)side; minor < (int)side + thickness && minor < breadth; minor++)
            (solid ? put_solid : put_braille)(painter, steep ? minor : major, steep ? major : minor,
                                              mark->ink);
    }
}

static void paint_dot(Painter *painter, Vec at, Ink ink) {
    at = scan_point(&painter->scan, at);
    if (scan_holds(&painter->scan, at))
        put_braille(painter, (int)at.x, (int)at.y, ink);
}

// From a dot's middle, both sides come out alike.
static void paint_head(Painter *painter, const Node *nodes, Ink ink) {
    Vec tip = scan_point(&painter->scan, nodes->at);
    Vec shift = vec(floor(tip.x) + 0.5 - tip.x, floor(tip.y) + 0.5 - tip.y);
    Node corners[] = {nodes[0], nodes[1], nodes[3]};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        corners[i].at = vec_add(corners[i].at, shift);
    scan_area(&painter->scan, corners, COUNT_OF(corners), ink);
    paint_dot(painter, nodes->at, ink);
}

// ---- Discs ----

static bool is_bullet(const Mark *mark) {
    return mark->size >= LEAST_BULLET && mark->size <= MOST_BULLET && !ink_is_wall(mark->ink) &&
           ink_layer(mark->ink) != LAYER_AREA;
}

// The quarters of the cell at a place whose inks pass a test, with the top left as bit 0.
static unsigned quarters_at(const Painter *painter, Vec at, bool (*test)(Ink ink)) {
    unsigned quarters = 0;
    for (int i = 0; i < QUARTERS && scan_holds(&painter->scan, at); i++) {
        const Patch *patch =
            &painter->solid[((int)at.y >> 2) * painter->area.columns + ((int)at.x >> 1)];
        quarters |= (unsigned)test(patch->quarters[i]) << i;
    }
    return quarters;
}

// A character would make a hole in a wall. So where one runs through its cell, it goes in the next
// cell on its own side, or on the floor's if it is too near the wall to tell.
static Vec clear_of_walls(const Painter *painter, Vec at) {
    enum { TOP = 3, BOTTOM = 12, LEFT = 5, RIGHT = 10 };
    unsigned walls = quarters_at(painter, at, ink_is_wall);
    Vec step;
    if (walls == TOP || walls == BOTTOM)
        step = vec(0, copysign(CELL_HEIGHT, fmod(at.y, CELL_HEIGHT) - (walls == TOP ? 1 : 3)));
    else if (walls == LEFT || walls == RIGHT)
        step = vec(copysign(CELL_WIDTH, fmod(at.x, CELL_WIDTH) - (walls == LEFT ? 0.5 : 1.5)), 0);
    else
        return at;
    Vec next = vec_add(at, step), other = vec_sub(at, step);
    if (!quarters_at(painter, next, ink_is_open) && quarters_at(painter, other, ink_is_open))
        next = other;
    return scan_holds(&painter->scan, next) && !quarters_at(painter, next, ink_is_wall) ? next : at;
}

static void paint_bullet(Painter *painter, const Mark *mark, const Node *nodes) {
    Vec at = scan_point(&painter->scan, nodes->at);
    if (!scan_holds(&painter->scan, at))
        return;
    at = clear_of_walls(painter, at);
    Cell *cell = cell_at(painter, (int)at.x, (int)at.y);
    if (cell->glyph && ink_role(cell->ink) > ink_role(mark->ink))
        return;
    *cell = (Cell){U'●', .ink = mark->ink};
    if (mark->count > 1) { // the filled half is that of the spot
        double angle = vec_degrees(vec_sub(nodes[1].at, nodes->at));
        cell->glyph = U"◑◒◐◓"[(int)(angle / 90 + 4.5) % 4];
    }
}

static void paint_disc(Painter *painter, const Mark *mark, const Node *nodes) {
    Scan *scan = &painter->scan;
    double radius = mark->size;
    Vec center = nodes->at;
    if (is_bullet(mark)) {
        paint_bullet(painter, mark, nodes);
        return;
    }
    if (radius < 5) { // a small disc keeps one shape as it moves
        radius = greater(round(2 * radius), 2) / 2;
        double rows = greater(round(2 * radius * scan->squeeze), 1);
        center = vec(round(center.x - radius) + radius,
                     (round(center.y * scan->squeeze - rows / 2) + rows / 2) / scan->squeeze);
    }
    scan_disc(scan, center, radius, mark->ink);
    if (mark->count > 1 && mark->size > MOST_BULLET) // the spot is a hole in it
        scan_disc(scan, nodes[1].at, greater(radius / 4, 1.2), INK_NONE);
}

static Scan scan_for(const Painter *painter, const Picture *picture, const Mark *mark) {
    bool dots = mark->kind == MARK_HEAD || mark->kind == MARK_DOTS;
    if (mark->kind == MARK_LINE)
        dots = !ink_is_wall(mark->ink) ||
               (mark->stroke != STROKE_SOLID && mark->stroke != STROKE_BOLD);
    else if (mark->kind == MARK_DISC || mark->kind == MARK_BALL)
        dots = is_bullet(mark) || (mark->size < LEAST_BULLET && !ink_is_wall(mark->ink));
    if (dots)
        return scan_start(picture, CELL_HEIGHT, braille_span);
    if (ink_layer(mark->ink) == LAYER_AREA && !is_background(painter, mark->ink))
        return scan_start(picture, CELL_HEIGHT, pattern_span);
    return scan_start(picture, 2, solid_span);
}

static void paint_mark(Painter *painter, const Mark *mark, const Node *nodes) {
    Scan *scan = &painter->scan;
    switch (mark->kind) {
    case MARK_LINE:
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
            paint_dot(painter, nodes[i].at, mark->ink);
        break;
    case MARK_DISC:
    case MARK_BALL:
        paint_disc(painter, mark, nodes);
        break;
    case MARK_TEXT:
        break;
    }
}

void paint_cells(Canvas *canvas, const Picture *picture) {
    Rect area = picture->view.area;
    Painter painter = {.canvas = canvas,
                       area,
                       memory_new((size_t)area.columns * (size_t)area.rows, sizeof(Patch))};
    for (const MarkList *list = picture->layers; list < &picture->layers[LAYER_TEXT]; list++)
        for (size_t i = 0; i < list->marks.count; i++) {
            const Mark *mark = &list->marks.items[i];
            painter.scan = scan_for(&painter, picture, mark);
            paint_mark(&painter, mark, mark_nodes(list, mark));
        }
    for (int row = 0; row < area.rows; row++)
        for (int column = 0; column < area.columns; column++)
            blocks_resolve(canvas_cell(canvas, area.column + column, area.row + row),
                           &painter.solid[row * area.columns + column]);
    free(painter.solid);
}
