// The sandbox screen: aiming, placing and adding balls as they run.
#include "ui/sandbox/sandbox.h"

#include <stdio.h>

#include "draw/figure.h"
#include "draw/scene.h"
#include "ui/screens.h"

enum { PREVIEW_BOUNCES = 4, PLACES_TRIED = 200 };
static const double AIM_DEGREES = 5, FINE_AIM_DEGREES = 0.1, SPEED_STEP = 1.1,
                    FINE_SPEED_STEP = 1.01;
// The speed that a drag gives, for each unit of its length; and how near a click must be, in dots.
static const double DRAG_SPEED = 2, CLICK_REACH = 3;
static const double GOLDEN_ANGLE = 137.50776405;

static bool has_ball(const void *self) {
    return play_has_ball(self);
}

static void *start(Play *play) {
    Sandbox *sandbox = (Sandbox *)play;
    Workshop *shop = workshop_new(play->loaded->world);
    if (!sandbox->started) {
        sandbox->hand.at = box_center(play->bounds);
        // With no ball, there is nothing to aim or to read out yet.
        play->show_readout = sim_ball_count(shop->sim) > 0;
        sandbox->hand.tool = play->show_readout ? TOOL_AIM : TOOL_PEN;
    }
    sandbox->started = true;
    sandbox->hand.down = false;
    sandbox->aimed_at = 0;
    if (play->ball < 0 || play->ball >= sim_ball_count(shop->sim))
        play->ball = 0;
    play->trail_seconds = trail_seconds(play->loaded->world);
    return shop;
}

// Holds the ball still, and shows where it will go.
static bool steer(Sandbox *sandbox, Action action) {
    Play *play = &sandbox->play;
    play->paused = true;
    sandbox->aimed_at = sim_time(play_sim(play));
    action.index = play->ball;
    return play_act(play, action);
}

static void aim(void *self, const Input *input) {
    Play *play = self;
    Vec velocity = sim_ball(play_sim(play), play->ball).velocity;
    double angle = stepped(vec_degrees(velocity), input->shift ? FINE_AIM_DEGREES : AIM_DEGREES,
                           -input_dx(input));
    double speed = vec_is_zero(velocity) ? play_level_size(play) / 3 : vec_length(velocity);
    speed *= pow(input->shift ? FINE_SPEED_STEP : SPEED_STEP, input_dy(input));
    steer(self, (Action){SANDBOX_AIM, .vector = vec_scale(vec_from_degrees(angle), speed)});
}

// A disc hops over whatever is in its way.
static void move(void *self, const Input *input) {
    Play *play = self;
    Vec from = sim_ball_position(play_sim(play), play->ball);
    Vec step = vec_scale(vec(input_dx(input), input_dy(input)),
                         (input->shift ? 0.5 : CELL_HEIGHT) / play->view.scale);
    for (int steps = 1; steps <= PLACES_TRIED; steps++)
        if (steer(self, (Action){SANDBOX_PLACE, .point = vec_along(from, step, steps)}))
            return;
    app_say(play->screen.app, INK_WARNING, "The ball does not fit that way.");
}

static void launch(void *self, const Input *input) {
    (void)input;
    Sandbox *sandbox = self;
    sandbox->mode = MODE_AIM;
    sandbox->play.paused = false;
}

static void add_ball(void *self, const Input *input) {
    (void)input;
    Play *play = self;
    const Sim *sim = play_sim(play);
    int model = chosen_ball(play);
    Vec velocity = model == NO_INDEX ? vec(0, 0) : sim_ball(sim, model).velocity;
    Vec near = model == NO_INDEX ? play->view.center : sim_ball_position(sim, model);
    velocity = vec_is_zero(velocity) ? vec(play_level_size(play) / 3, 0) : velocity;
    Action action = {SANDBOX_ADD, model,
                     .vector = vec_turn(velocity, vec_from_degrees(GOLDEN_ANGLE))};
    double spacing =
        greater(sandbox_setting(sim, model, SETTING_RADIUS), play_level_size(play) / 100);
    for (int tries = 1; tries <= PLACES_TRIED; tries++) { // spiralling outwards
        action.point =
            vec_along(near, vec_from_degrees(GOLDEN_ANGLE * tries), spacing * sqrt(tries));
        if (!sandbox_is_walled_off(sim, near, action.point) && play_act(play, action)) {
            play->ball = sandbox_ball_near(play_sim(play), action.point, INFINITY);
            return;
        }
    }
    app_say(play->screen.app, INK_WARNING, "There is no room for another ball here.");
}

static void choose_ball(void *self, const Input *input) {
    Play *play = self;
    int next = sandbox_next_ball(play_sim(play), play->ball, input->key == INPUT_BACK_TAB ? -1 : 1);
    play->ball = next == NO_INDEX ? 0 : next;
}

static void remove_ball(void *self, const Input *input) {
    Play *play = self;
    play_act(play, (Action){SANDBOX_REMOVE, .index = play->ball});
    choose_ball(self, input);
}

static void switch_mode(void *self, const Input *input) {
    Sandbox *sandbox = self;
    Mode wanted = input->key == 'b' ? MODE_MOVE : input->key == 's' ? MODE_SETTINGS : MODE_AIM;
    sandbox->mode = sandbox->mode == wanted ? MODE_AIM : wanted;
    sandbox->play.paused |= sandbox->mode == MODE_MOVE;
    sandbox->play.show_readout |= sandbox->mode == MODE_SETTINGS;
}

static bool is_aiming(const void *self) {
    const Sandbox *sandbox = self;
    return sandbox->mode == MODE_AIM && sandbox->hand.tool == TOOL_AIM && has_ball(self);
}

static bool is_moving(const void *self) {
    return ((const Sandbox *)self)->mode == MODE_MOVE && has_ball(self);
}

static bool is_in_mode(const void *self) {
    return ((const Sandbox *)self)->mode != MODE_AIM;
}

static bool has_no_ball(const void *self) {
    return !has_ball(self) && ((const Sandbox *)self)->hand.tool == TOOL_AIM;
}

static const Binding bindings[] = {
    {{KEYS_ARROWS}, "←↑↓→", "aim", "Aim and speed; Shift: finely", aim, .applies = is_aiming},
    {{KEYS_ARROWS}, "←↑↓→", "move", .run = move, .applies = is_moving},
    {{INPUT_UP, INPUT_DOWN}, "↑↓", "choose", .run = settings_change, .applies = is_setting},
    {{INPUT_LEFT, INPUT_RIGHT}, "←→", "change", .run = settings_change, .applies = is_setting},
    {{INPUT_ENTER}, "enter", "type", .run = settings_ask, .applies = is_setting},
    {{INPUT_ESCAPE}, "esc", "done", .run = switch_mode, .applies = is_in_mode, .once = true},
    {{INPUT_ENTER}, "enter", NULL, "Let the ball go", .run = launch},
    {{'b'}, "b", NULL, "Arrows move the ball", .run = switch_mode},
    {.label = "mouse", .help = "Drag to aim, click to place"},
    {{'a'}, "a", "add a ball", .run = add_ball, .applies = has_no_ball},
    {{'a'}, "a", NULL, "Add a ball", .run = add_ball},
    {{'x', INPUT_DELETE}, "x", NULL, "Remove the ball", remove_ball, .applies = has_ball},
    {{INPUT_TAB, INPUT_BACK_TAB}, "tab", NULL, "Next ball; or click on it", .run = choose_ball},
    {{'s'}, "s", NULL, "Set gravity, grip, spin...", .run = switch_mode},
};

static void click(Sandbox *sandbox, Vec point) {
    Play *play = &sandbox->play;
    int near = sandbox_ball_near(play_sim(play), point, CLICK_REACH / play->view.scale);
    if (near != NO_INDEX) {
        play->ball = near;
    } else if (!has_ball(play)) {
        if (play_act(play, (Action){SANDBOX_ADD, NO_INDEX, .point = point}))
            play->ball = sandbox_ball_near(play_sim(play), point, INFINITY);
    } else if (!steer(sandbox, (Action){SANDBOX_PLACE, .point = point})) {
        app_say(play->screen.app, INK_WARNING, "The ball does not fit there.");
    }
}

// In aiming, time stands still while the button is down.
static bool take_mouse(Play *play, const Input *input, Vec point) {
    Sandbox *sandbox = (Sandbox *)play;
    if (sandbox->hand.tool != TOOL_AIM && !sandbox->pressed)
        return tools_mouse(sandbox, input, point);
    if (input->key != INPUT_MOUSE_LEFT || (input->phase != INPUT_PRESS && !sandbox->pressed))
        return false;
    if (input->phase == INPUT_PRESS) {
        sandbox->was_paused = play->paused;
        sandbox->pressed = play->paused = true;
        sandbox->dragged = false;
    } else if (input->phase == INPUT_RELEASE) {
        if (!sandbox->dragged)
            click(sandbox, point);
        sandbox->pressed = false;
        play->paused = sandbox->was_paused;
    } else if (has_ball(play)) {
        Vec pull = vec_sub(point, sim_ball_position(play_sim(play), play->ball));
        steer(sandbox, (Action){SANDBOX_AIM, .vector = vec_scale(pull, DRAG_SPEED)});
        sandbox->dragged = true;
    }
    return true;
}

static bool shows_path(const Play *play) {
    const Sandbox *sandbox = (const Sandbox *)play;
    return play->paused && has_ball(play) && sandbox->aimed_at == sim_time(play_sim(play)) &&
           (sandbox->hand.tool == TOOL_AIM || is_moving(play));
}

static void tick(Play *play) {
    Sandbox *sandbox = (Sandbox *)play;
    if (!sandbox->ticked)
        saving_offer_recovery(sandbox);
    sandbox->ticked = true;
    play->hide_arrows = shows_path(play);
    play->needs_panel = is_setting(play);
    play->hide_mark = sandbox->hand.tool != TOOL_AIM && !play->show_readout;
    tools_tick(sandbox);
}

// With a tool in hand time passes even in an empty room, so that rewinding undoes one thing at a
// time.
static bool is_live(const Play *play) {
    return sim_is_moving(play_sim(play)) || ((const Sandbox *)play)->hand.tool != TOOL_AIM;
}

static bool has_unsaved_work(const Play *play) {
    return ((const Sandbox *)play)->unsaved;
}

static void draw(Play *play, Pen *pen) {
    tools_draw((Sandbox *)play, pen);
    if (!shows_path(play))
        return;
    const Sim *sim = play_sim(play);
    Points path = {0};
    scene_foresee(&path, sim, play->ball,
                  (Horizon){PREVIEW_BOUNCES, 3 * play_level_size(play), 60});
    pen_polyline(pen, path.items, path.count, false, INK_AIM, STROKE_DOTTED);
    array_free(&path);
    BallView ball = sim_ball(sim, play->ball);
    Vec tip = vec_along(ball.position, vec_unit(ball.velocity), ball.radius + pen_dots(pen, 12));
    pen_arrow(pen, ball.position, tip, INK_AIM, STROKE_SOLID);
}

// What the arrows are changing shows even where the window has no room for the panel.
static void draw_caption(Play *play, Canvas *canvas, Rect field) {
    const Sandbox *sandbox = (Sandbox *)play;
    const Sim *sim = play_sim(play);
    char text[128];
    if (is_setting(play)) {
        settings_describe(sandbox, text, sizeof text);
    } else if (is_moving(play)) {
        snprintf(text, sizeof text, "at %s",
                 figure_point(sim_ball_position(sim, play->ball), play_level_size(play)).text);
    } else if (shows_path(play)) {
        Vec velocity = sim_ball(sim, play->ball).velocity;
        snprintf(text, sizeof text, "aim %.1f°  speed %s", fmod(vec_degrees(velocity) + 360, 360),
                 figure_scaled(vec_length(velocity), play_level_size(play)).text);
    } else if (tools_advice(sandbox)) {
        snprintf(text, sizeof text, "%s", tools_advice(sandbox));
    } else {
        return;
    }
    play_caption(canvas, field, INK_AIM, text);
}

Screen *sandbox_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {.size = sizeof(Sandbox),
                                .rules = &workshop_rules,
                                .start = start,
                                .title = "Sandbox",
                                .bindings = bindings,
                                .binding_count = COUNT_OF(bindings),
                                .mouse = take_mouse,
                                .draw = draw,
                                .readout = settings_write,
                                .panel_rows = SETTING_COUNT + 1,
                                .overlay = draw_caption,
                                .tick = tick,
                                .more_keys = tools_add_keys,
                                .strip = tools_draw_strip,
                                .strip_click = tools_click_strip,
                                .is_live = is_live,
                                .scene = saving_scene,
                                .has_unsaved_work = has_unsaved_work,
                                .rescue = saving_rescue,
                                .abandon = saving_forget,
                                .free = saving_close};
    return play_new(&ops, loaded, paused);
}
