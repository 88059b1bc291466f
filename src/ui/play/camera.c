// Zooming, panning and following the ball.
#include "ui/play/parts.h"

static const double KEY_ZOOM = 1.5, WHEEL_ZOOM = 1.2;
// A followed ball roams this share of the way from the middle to the edge before the view moves.
static const double ROAM = 0.5;

static Vec ball_position(const Play *play) {
    return sim_ball_position(play_sim(play), play->ball);
}

void camera_place(Play *play, Rect field) {
    View *view = &play->view;
    view_place(view, field, play->bounds);
    if (!play->following || !play_has_ball(play))
        return;
    Vec ball = ball_position(play), roam = vec_scale(view_size(view), ROAM / 2 / view->scale);
    view->center = vec(clamp(view->center.x, ball.x - roam.x, ball.x + roam.x),
                       clamp(view->center.y, ball.y - roam.y, ball.y + roam.y));
    view->moved = true;
}

static void pan(Play *play, double columns, double rows) {
    play->following = false;
    view_pan(&play->view, columns, rows);
}

bool camera_mouse(Play *play, const Input *input) {
    if (input->key == INPUT_WHEEL_UP || input->key == INPUT_WHEEL_DOWN) {
        play->following = false;
        view_zoom(&play->view, input->key == INPUT_WHEEL_UP ? WHEEL_ZOOM : 1 / WHEEL_ZOOM,
                  view_from_cell(&play->view, input->column, input->row));
    } else if (input->phase == INPUT_REPEAT) {
        pan(play, play->drag_column - input->column, play->drag_row - input->row);
    }
    play->drag_column = input->column;
    play->drag_row = input->row;
    return true;
}

// Zooming in from the whole level goes to the ball and stays with it.
static void zoom(void *self, const Input *input) {
    Play *play = self;
    bool closer = input->key != '-' && input->key != '_';
    play->following |= closer && !play->view.moved && !play->panning;
    bool on_ball = play->following && play_has_ball(play);
    view_zoom(&play->view, closer ? KEY_ZOOM : 1 / KEY_ZOOM,
              on_ball ? ball_position(play) : play->view.center);
}

static void fit(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    play->bounds = world_bounds(play->loaded->world);
    play->view.moved = play->following = false;
}

static void toggle_following(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    play->following = !play->following;
}

static void toggle_panning(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    play->panning = !play->panning;
}

static void pan_by_key(void *self, const Input *input) {
    Play *play = self;
    double rows = input->shift ? 0.5 : greater(round(play->view.area.rows / 8.0), 1);
    pan(play, 2 * rows * input_dx(input), -rows * input_dy(input));
}

void camera_add_mode_keys(Play *play, Keys *keys) {
    static const Binding bindings[] = {
        {{KEYS_ARROWS}, "←↑↓→", "pan", .run = pan_by_key},
        {{'+', '=', '-', '_'}, "+/-", "zoom", .run = zoom},
        {{'0'}, "0", "fit", .run = fit},
        {{'v', INPUT_ESCAPE, INPUT_ENTER}, "v", "done", .run = toggle_panning, .once = true},
    };
    if (play->panning)
        keys_add(keys, NULL, bindings, COUNT_OF(bindings), play);
}

void camera_add_keys(Play *play, Keys *keys) {
    static const Binding bindings[] = {
        {{'+', '=', '-', '_'}, "+/-", "zoom", "Zoom in, out; or the wheel", .run = zoom},
        {{'0'}, "0", NULL, "Fit the whole level", .run = fit},
        {{'f'}, "f", "follow", "Follow the ball", .run = toggle_following, .once = true},
        {{'v'}, "v", "pan", "Arrows pan; or right-drag", .run = toggle_panning, .once = true},
    };
    keys_add(keys, "View", bindings, COUNT_OF(bindings), play);
}
