// Zooming, panning and following the ball.
#include "ui/table/parts.h"

static const double KEY_ZOOM = 1.5, WHEEL_ZOOM = 1.2;
// A followed ball roams this share of the way from the middle to the edge before the view moves.
static const double ROAM = 0.5;

static Vec ball_position(const TableView *table) {
    return sim_ball_position(table_sim(table), table->ball);
}

void camera_place(TableView *table, Rect field) {
    View *view = &table->view;
    view_place(view, field, table->bounds);
    if (!table->following || !table_has_ball(table))
        return;
    Vec ball = ball_position(table), roam = vec_scale(view_size(view), ROAM / 2 / view->scale);
    view->center = vec(clamp(view->center.x, ball.x - roam.x, ball.x + roam.x),
                       clamp(view->center.y, ball.y - roam.y, ball.y + roam.y));
    view->moved = true;
}

static void pan(TableView *table, double columns, double rows) {
    table->following = false;
    view_pan(&table->view, columns, rows);
}

bool camera_mouse(TableView *table, const Input *input) {
    if (input->key == INPUT_WHEEL_UP || input->key == INPUT_WHEEL_DOWN) {
        table->following = false;
        view_zoom(&table->view, input->key == INPUT_WHEEL_UP ? WHEEL_ZOOM : 1 / WHEEL_ZOOM,
                  view_from_cell(&table->view, input->column, input->row));
    } else if (input->phase == INPUT_REPEAT) {
        pan(table, table->drag_column - input->column, table->drag_row - input->row);
    }
    table->drag_column = input->column;
    table->drag_row = input->row;
    return true;
}

// Zooming in from the whole level goes to the ball and stays with it.
static void zoom(void *self, const Input *input) {
    TableView *table = self;
    bool closer = input->key != '-' && input->key != '_';
    table->following |= closer && !table->view.moved && !table->panning;
    bool on_ball = table->following && table_has_ball(table);
    view_zoom(&table->view, closer ? KEY_ZOOM : 1 / KEY_ZOOM,
              on_ball ? ball_position(table) : table->view.center);
}

static void fit(void *self, const Input *input) {
    (void)input;
    TableView *table = self;
    table->bounds = world_bounds(table->loaded->world);
    table->view.moved = table->following = false;
}

static void toggle_following(void *self, const Input *input) {
    (void)input;
    TableView *table = self;
    table->following = !table->following;
}

static void toggle_panning(void *self, const Input *input) {
    (void)input;
    TableView *table = self;
    table->panning = !table->panning;
}

static void pan_by_key(void *self, const Input *input) {
    TableView *table = self;
    double rows = input->shift ? 0.5 : greater(round(table->view.area.rows / 8.0), 1);
    pan(table, 2 * rows * input_dx(input), -rows * input_dy(input));
}

void camera_add_mode_keys(TableView *table, Keys *keys) {
    static const Binding bindings[] = {
        {{KEYS_ARROWS}, "←↑↓→", "pan", .run = pan_by_key},
        {{'+', '=', '-', '_'}, "+/-", "zoom", .run = zoom},
        {{'0'}, "0", "fit", .run = fit},
        {{'v', INPUT_ESCAPE, INPUT_ENTER}, "v", "done", .run = toggle_panning, .once = true},
    };
    if (table->panning)
        keys_add(keys, NULL, bindings, COUNT_OF(bindings), table);
}

void camera_add_keys(TableView *table, Keys *keys) {
    static const Binding bindings[] = {
        {{'+', '=', '-', '_'}, "+/-", "zoom", "Zoom in, out; or the wheel", .run = zoom},
        {{'0'}, "0", NULL, "Fit the whole level", .run = fit},
        {{'f'}, "f", "follow", "Follow the ball", .run = toggle_following, .once = true},
        {{'v'}, "v", "pan", "Arrows pan; or right-drag", .run = toggle_panning, .once = true},
    };
    keys_add(keys, "View", bindings, COUNT_OF(bindings), table);
}
