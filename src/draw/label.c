#include "draw/label.h"

#include "draw/canvas.h"

// What it costs to cover a cell, in the same measure as a dot's distance from the ideal place.
enum { COST_FAINT = 1, COST_INKED = 4, COST_LINE = 10, COST_BALL = 40, TAKEN = UINT8_MAX };
// How far a label may stray, in cells.
enum { REACH_COLUMNS = 8, REACH_ROWS = 4 };

static uint8_t *clutter_at(const Pen *pen, int column, int row) {
    return &pen->clutter[row * pen->view.area.columns + column];
}

void label_avoid_line(Pen *pen, Vec from, Vec to, Ink ink) {
    Layer layer = ink_layer(ink);
    uint8_t cost = layer < LAYER_WALL ? COST_FAINT : layer == LAYER_WALL ? COST_LINE : COST_BALL;
    int steps = (int)vec_distance(from, to) + 1;
    for (int step = 0; step <= steps; step++) {
        Vec at = vec_lerp(from, to, (double)step / steps);
        uint8_t *clutter = clutter_at(pen, (int)at.x / CELL_WIDTH, (int)at.y / CELL_HEIGHT);
        if (*clutter < cost)
            *clutter = cost;
    }
}

void label_write(Pen *pen, int column, int row, const char *text, Ink ink) {
    pen->device->text(pen, column, row, text, ink);
    int end = column + canvas_text_width(text);
    for (int at = column - 1; at <= end; at++) // with a space on each side
        if (at >= 0 && at < pen->view.area.columns)
            *clutter_at(pen, at, row) = TAKEN;
}

static double cover_cost(const Pen *pen, Rect place) {
    Rect area = pen->view.area;
    if (place.column < 0 || place.column + place.columns > area.columns || place.row < 0 ||
        place.row >= area.rows)
        return INFINITY;
    double cost = 0;
    for (int column = place.column; column < place.column + place.columns; column++) {
        uint8_t clutter = *clutter_at(pen, column, place.row);
        if (clutter == TAKEN)
            return INFINITY;
        bool inked = pen->device->is_inked && pen->device->is_inked(pen, column, place.row);
        cost += clutter + (inked ? COST_INKED : 0);
    }
    return cost;
}

static double stray_cost(const Label *label, Rect place) {
    Vec half = vec(place.columns * CELL_WIDTH / 2.0, CELL_HEIGHT / 2.0);
    Vec middle = vec_add(vec(place.column * CELL_WIDTH, place.row * CELL_HEIGHT), half);
    Vec offset = vec_sub(middle, label->at);
    Vec gap = vec(greater(fabs(offset.x) - half.x, 0), greater(fabs(offset.y) - half.y, 0));
    double apart = vec_length(gap);
    double on_the_point = apart == 0 ? COST_LINE : 0;
    return fabs(apart - 1) + on_the_point + 3 * (1 - vec_dot(vec_unit(offset), label->toward));
}

void label_place(Pen *pen, const Label *label) {
    int width = canvas_text_width(label->text);
    int column = (int)label->at.x / CELL_WIDTH, row = (int)label->at.y / CELL_HEIGHT;
    Rect best = {0};
    double least = INFINITY;
    for (int y = row - REACH_ROWS; y <= row + REACH_ROWS; y++) {
        for (int x = column - width - REACH_COLUMNS; x <= column + REACH_COLUMNS; x++) {
            Rect place = {x, y, width, 1};
            double cost = stray_cost(label, place);
            if (cost < least && (cost += cover_cost(pen, place)) < least) {
                least = cost;
                best = place;
            }
        }
    }
    if (least < INFINITY)
        label_write(pen, best.column, best.row, label->text, label->ink);
}
