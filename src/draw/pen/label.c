#include "draw/pen/label.h"

#include "draw/canvas.h"
#include "draw/pen/marks.h"

#include <string.h>

// The penalty for covering a cell, on a scale where each dot from the ideal place costs 1.
enum { COST_FAINT = 1, COST_SCENERY = 6, COST_LINE = 14, COST_BALL = 44, TAKEN = UINT8_MAX };
// How far a label may stray, in cells.
enum { REACH_COLUMNS = 8, REACH_ROWS = 4 };

// For each cell of a picture, how much a label there would hide.
typedef struct {
    uint8_t *costs;
    Rect area;
    double row_height;
} Clutter;

void label_write(Pen *pen, Vec at, const char *text, Ink ink) {
    Text *texts = &pen->picture->texts;
    marks_add_node(marks_begin(pen, (Mark){MARK_TEXT, ink, .text = (uint32_t)texts->count}), at,
                   STEP_MOVE);
    text_add_bytes(texts, text, strlen(text) + 1);
}

static void raise_cost(Clutter *clutter, int column, int row, uint8_t cost) {
    if (!rect_contains(clutter->area, column, row))
        return;
    uint8_t *present = &clutter->costs[row * clutter->area.columns + column];
    if (*present < cost)
        *present = cost;
}

static void avoid_line(Clutter *clutter, Vec from, Vec to, uint8_t cost) {
    int steps = (int)(fabs(to.x - from.x) + fabs(to.y - from.y)) + 1;
    for (int step = 1; step <= steps; step++) {
        Vec at = vec_lerp(from, to, (double)step / steps);
        raise_cost(clutter, (int)at.x / CELL_WIDTH, (int)(at.y / clutter->row_height), cost);
    }
}

static void avoid_arc(Clutter *clutter, const Arc *arc, uint8_t cost) {
    enum { CHORDS = 32 };
    for (int i = 0; i < CHORDS; i++)
        avoid_line(clutter, arc_point(arc, (double)i / CHORDS), arc_point(arc, (i + 1.0) / CHORDS),
                   cost);
}

static void avoid_mark(Clutter *clutter, const Picture *picture, const MarkList *list,
                       const Mark *mark, uint8_t cost) {
    const Node *nodes = mark_nodes(list, mark);
    if (mark->kind == MARK_DISC || mark->kind == MARK_BALL) {
        Vec reach = vec(mark->size, 0);
        avoid_line(clutter, vec_sub(nodes->at, reach), vec_add(nodes->at, reach), cost);
        return;
    }
    for (uint32_t i = 1; i < mark->count; i++) {
        if (nodes[i].step == STEP_LINE)
            avoid_line(clutter, nodes[i - 1].at, nodes[i].at, cost);
        else if (nodes[i].step != STEP_MOVE)
            avoid_arc(clutter, &picture->arcs.items[nodes[i].step], cost);
    }
}

// With a space on each side.
static void avoid_text(Clutter *clutter, const Picture *picture, const Mark *text) {
    int column, row, width = canvas_text_width(mark_text(picture, text));
    mark_cell(picture, text, &column, &row);
    for (int at = column - 1; at <= column + width; at++)
        raise_cost(clutter, at, row, TAKEN);
}

static Clutter measure_clutter(const Picture *picture) {
    static const uint8_t costs[LAYER_COUNT] = {[LAYER_SCENERY] = COST_SCENERY,
                                               [LAYER_PATH] = COST_FAINT,
                                               [LAYER_OBJECT] = COST_LINE,
                                               [LAYER_BALL] = COST_BALL};
    Rect area = {0, 0, picture->view.area.columns, picture->view.area.rows};
    Clutter clutter = {memory_new((size_t)area.columns * (size_t)area.rows, 1), area,
                       view_row_height(&picture->view)};
    for (int layer = LAYER_SCENERY; layer < LAYER_COUNT; layer++) {
        const MarkList *list = &picture->layers[layer];
        for (size_t i = 0; i < list->marks.count; i++) {
            if (layer == LAYER_TEXT)
                avoid_text(&clutter, picture, &list->marks.items[i]);
            else
                avoid_mark(&clutter, picture, list, &list->marks.items[i], costs[layer]);
        }
    }
    return clutter;
}

static double cover_cost(const Clutter *clutter, Rect place) {
    if (!rect_contains(clutter->area, place.column, place.row) ||
        place.column + place.columns > clutter->area.columns)
        return INFINITY;
    double cost = 0;
    for (int column = place.column; column < place.column + place.columns; column++) {
        uint8_t here = clutter->costs[place.row * clutter->area.columns + column];
        if (here == TAKEN)
            return INFINITY;
        cost += here;
    }
    return cost;
}

static double stray_cost(const Label *label, Rect place, double row_height) {
    Vec half = vec(place.columns * CELL_WIDTH / 2.0, row_height / 2);
    Vec middle = vec_add(vec(place.column * CELL_WIDTH, place.row * row_height), half);
    Vec offset = vec_sub(middle, label->at);
    Vec gap = vec(greater(fabs(offset.x) - half.x, 0), greater(fabs(offset.y) - half.y, 0));
    double apart = vec_length(gap);
    double on_the_point = apart == 0 ? COST_LINE : 0;
    return fabs(apart - 1) + on_the_point + 3 * (1 - vec_dot(vec_unit(offset), label->toward));
}

static void place_label(Pen *pen, Clutter *clutter, const Label *label) {
    int width = canvas_text_width(label->text);
    int column = (int)label->at.x / CELL_WIDTH, row = (int)(label->at.y / clutter->row_height);
    Rect best = {0};
    double least = INFINITY;
    for (int y = row - REACH_ROWS; y <= row + REACH_ROWS; y++) {
        for (int x = column - width - REACH_COLUMNS; x <= column + REACH_COLUMNS; x++) {
            Rect place = {x, y, width, 1};
            double cost = stray_cost(label, place, clutter->row_height);
            if (cost < least && (cost += cover_cost(clutter, place)) < least) {
                least = cost;
                best = place;
            }
        }
    }
    if (least == INFINITY)
        return;
    label_write(pen, vec(best.column * CELL_WIDTH, (best.row + 0.5) * clutter->row_height),
                label->text, label->ink);
    const MarkList *texts = &pen->picture->layers[LAYER_TEXT];
    avoid_text(clutter, pen->picture, &texts->marks.items[texts->marks.count - 1]);
}

void labels_place(Pen *pen) {
    if (!pen->labels.count)
        return;
    Clutter clutter = measure_clutter(pen->picture);
    for (size_t i = 0; i < pen->labels.count; i++)
        place_label(pen, &clutter, &pen->labels.items[i]);
    free(clutter.costs);
}
