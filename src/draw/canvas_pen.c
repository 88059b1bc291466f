// The pen's device for a canvas: braille dots, or in ASCII one character for each cell.
#include "draw/canvas.h"

static const double BARB_DOTS = 4.2, BARB_DEGREES = 36;
// In ASCII, lines from this rise over run are drawn with slashes.
static const double SLASH_STEEPNESS = 0.9;

static Cell *cell_at(const Pen *pen, int column, int row) {
    const Canvas *canvas = pen->target;
    Rect area = pen->view.area;
    return &canvas->cells[(area.row + row) * canvas->columns + area.column + column];
}

// The dot must be within the picture.
static void put_dot(const Pen *pen, int x, int y, Ink ink) {
    static const uint8_t bits[CELL_HEIGHT][CELL_WIDTH] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    Cell *cell = cell_at(pen, x >> 1, y >> 2);
    if (cell->ink != ink) {
        Layer layer = ink_layer(ink), present = ink_layer(cell->ink);
        if (layer < present || cell->glyph)
            return;
        if (layer > present && (present < LAYER_WALL || ink >= INK_BALL))
            cell->dots = 0;
        if (ink > cell->ink)
            cell->ink = (uint16_t)ink;
    }
    cell->dots |= bits[y & 3][x & 1];
}

// The ASCII counterpart of put_dot.
static void put_character(const Pen *pen, int x, int y, char character, Ink ink) {
    Cell *cell = cell_at(pen, x / CELL_WIDTH, y / CELL_HEIGHT);
    if (ink >= cell->ink)
        *cell = (Cell){.glyph = (uint32_t)character, .ink = (uint16_t)ink};
}

static char slope_character(Vec along, int y, Ink ink, Stroke stroke) {
    if (stroke == STROKE_DOTTED || ink_layer(ink) < LAYER_WALL || vec_is_zero(along))
        return ink_layer(ink) == LAYER_BALL ? '*' : ink == INK_TRIANGLE ? ':' : '.';
    double steepness = fabs(along.y / along.x);
    char slash = along.x * along.y < 0 ? '/' : '\\';
    // A line that takes several cells to cross a row shows how high in each it is.
    if (steepness < 0.15)
        return "---_"[y % CELL_HEIGHT];
    if (steepness < SLASH_STEEPNESS)
        return "'-._"[y % CELL_HEIGHT];
    return steepness > 3.3 ? '|' : slash;
}

// One character for each column that a flat line crosses, and for each row that a steep one does.
static void ascii_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    Vec along = vec_sub(to, from);
    bool steep = fabs(along.y) >= SLASH_STEEPNESS * fabs(along.x);
    double start = steep ? from.y / CELL_HEIGHT : from.x / CELL_WIDTH;
    double end = steep ? to.y / CELL_HEIGHT : to.x / CELL_WIDTH;
    for (int cell = (int)lesser(start, end); cell <= (int)greater(start, end); cell++) {
        double share = start == end ? 1 : (cell + 0.5 - start) / (end - start);
        Vec at = share <= 0 ? from : share >= 1 ? to : vec_lerp(from, to, share);
        char character = slope_character(along, (int)at.y, ink, stroke);
        put_character(pen, (int)at.x, (int)at.y, character, ink);
    }
}

static void draw_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke) {
    if (pen->ascii) {
        ascii_line(pen, from, to, ink, stroke);
        return;
    }
    // One dot for each step along the longer axis. Dots are skipped by their place in the
    // picture, so that a dotted curve is even however it is cut.
    bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    Vec a = steep ? vec(from.y, from.x) : from, b = steep ? vec(to.y, to.x) : to;
    int first = (int)lesser(a.x, b.x), last = (int)greater(a.x, b.x), stride = 1;
    if (stroke == STROKE_DOTTED) { // only dots whose middles it passes, or joints would get two
        stride = ink == INK_MESH || ink == INK_AIM ? 2 : 3;
        first = ((int)(lesser(a.x, b.x) + 0.5) + stride - 1) / stride * stride;
        last = (int)(greater(a.x, b.x) + 0.5) - 1;
    }
    double slope = a.x != b.x ? (b.y - a.y) / (b.x - a.x) : 0;
    double low = lesser(a.y, b.y), high = greater(a.y, b.y);
    for (int major = first; major <= last; major += stride) {
        int minor = (int)clamp(a.y + (major + 0.5 - a.x) * slope, low, high);
        put_dot(pen, steep ? minor : major, steep ? major : minor, ink);
    }
}

static void draw_head(Pen *pen, Vec tip, Vec direction, Ink ink) {
    if (pen->ascii) {
        bool steep = fabs(direction.y) > fabs(direction.x);
        const char *heads = steep ? "^v" : "<>";
        char head = heads[(steep ? direction.y : direction.x) > 0];
        put_character(pen, (int)tip.x, (int)tip.y, head, ink);
        return;
    }
    tip = vec(floor(tip.x) + 0.5, floor(tip.y) + 0.5); // from a dot's middle, both barbs are alike
    for (int side = -1; side <= 1; side += 2) {
        Vec back = vec_turn(direction, vec_from_degrees(180 + side * BARB_DEGREES));
        Vec end = vec_along(tip, back, BARB_DOTS);
        if (view_has_dot(&pen->view, end))
            draw_line(pen, tip, end, ink, STROKE_SOLID);
    }
}

static bool pattern_has_dot(Ink ink, int x, int y) {
    switch (ink) {
    case INK_GROUND:
        return y % 4 == 1 && (x + y) % 8 == 1;
    case INK_SLOPE:
        return y % 2 == 0 && (x + y) % 8 == 0;
    case INK_SAND:
        return y % 2 == 0 && (x + y) % 4 == 0;
    case INK_WATER:
        return y % 4 == 1 + (x + y / 4 * 3) / 3 % 2;
    case INK_SHADE:
        return y % 2 == 0 && (x + y / 2) % 3 == 0;
    default:
        return true;
    }
}

static char fill_character(Ink ink) {
    if (ink_layer(ink) == LAYER_FILL)
        return " '`:~."[ink];
    return ink == INK_BALL ? '@' : ink_layer(ink) == LAYER_BALL ? 'o' : '#';
}

// Fills the dots of a row whose middles lie between two bounds.
static void fill_span(const Pen *pen, int y, double left, double right, Ink ink) {
    double width = view_size(&pen->view).x;
    int end = (int)clamp(right + 0.5, 0, width);
    for (int x = (int)clamp(left + 0.5, 0, width); x < end; x++) {
        if (!pen->ascii && pattern_has_dot(ink, x, y))
            put_dot(pen, x, y, ink);
        else if (pen->ascii && y % CELL_HEIGHT == 2 && x % CELL_WIDTH == 1)
            put_character(pen, x, y, fill_character(ink), ink);
    }
}

static double half_chord(double radius, double height) {
    return radius > fabs(height) ? sqrt((radius - height) * (radius + height)) : 0;
}

static void draw_disc(Pen *pen, Vec center, double radius, Ink ink, bool filled) {
    if (pen->ascii && (filled || radius < 3) && view_has_dot(&pen->view, center))
        put_character(pen, (int)center.x, (int)center.y, filled ? fill_character(ink) : 'O', ink);
    if (pen->ascii && radius < 3)
        return;
    if (radius < 5) { // a small disc keeps one shape as it moves
        radius = greater(round(2 * radius), 2) / 2;
        center = vec(round(center.x - radius) + radius, round(center.y - radius) + radius);
    }
    double hollow = filled ? 0 : radius - (pen->ascii ? 2.5 : 1);
    double height = view_size(&pen->view).y;
    int end = (int)clamp(center.y + radius + 0.5, 0, height);
    for (int y = (int)clamp(center.y - radius + 0.5, 0, height); y < end; y++) {
        double outer = half_chord(radius, y + 0.5 - center.y);
        double inner = half_chord(hollow, y + 0.5 - center.y);
        fill_span(pen, y, center.x - outer, center.x - inner, ink);
        fill_span(pen, y, center.x + inner, center.x + outer, ink);
    }
}

static int compare_crossings(const void *first, const void *second) {
    const Vec *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static void draw_fill(Pen *pen, const Vec *corners, size_t count, Ink ink) {
    double height = view_size(&pen->view).y;
    ARRAY(Vec) crossings = {0}; // of the sides with the middles of the rows
    for (size_t i = 0; i < count; i++) {
        Vec a = corners[i], b = corners[(i + 1) % count];
        int end = (int)clamp(greater(a.y, b.y) + 0.5, 0, height);
        for (int y = (int)clamp(lesser(a.y, b.y) + 0.5, 0, height); y < end; y++)
            array_push(&crossings, vec(a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y), y));
    }
    if (crossings.count)
        qsort(crossings.items, crossings.count, sizeof(Vec), compare_crossings);
    for (size_t i = 0; i + 1 < crossings.count; i += 2) {
        Vec left = crossings.items[i], right = crossings.items[i + 1];
        fill_span(pen, (int)left.y, left.x, right.x, ink);
    }
    array_free(&crossings);
}

static void draw_text(Pen *pen, int column, int row, const char *text, Ink ink) {
    Rect area = pen->view.area;
    Rect line = {area.column + column, area.row + row, area.columns - column, 1};
    canvas_text(pen->target, line, ink, text);
}

static bool is_inked(const Pen *pen, int column, int row) {
    return ink_layer(cell_at(pen, column, row)->ink) >= LAYER_WALL;
}

Pen canvas_pen(Canvas *canvas, const View *view) {
    static const PenDevice device = {draw_line, draw_head, draw_disc,
                                     draw_fill, draw_text, is_inked};
    View inside = *view;
    Rect all = canvas_area(canvas), area = view->area;
    if (!rect_contains(all, area.column, area.row) ||
        !rect_contains(all, area.column + area.columns - 1, area.row + area.rows - 1))
        inside.area = (Rect){0};
    Pen pen = pen_start(&device, canvas, &inside);
    pen.grain = 1;
    pen.ascii = canvas->ascii;
    return pen;
}
