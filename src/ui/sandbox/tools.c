// The sandbox's tools. Each goes down, moves and comes up, by the mouse or by Enter and the arrows.
#include <string.h>

#include "base/text.h"
#include "ui/sandbox/sandbox.h"

enum { SMALLEST = -4, LARGEST = 4, PLACES_A_DROP = 5, TILT_DEGREES = 15 };
// Radii, as shares of the level's diagonal.
static const double BALL_SHARE = 0.011, ERASER_SHARE = 0.022, BUMPER_SHARE = 0.028,
                    SPINNER_SHARE = 0.06;
static const double SIZE_STEP = 1.25, SPINNER_SPEED = 150, DROP_SECONDS = 0.04;
// A held ball closes on the pointer at this many times their distance a second.
static const double GRAB_RATE = 14;
// In dots. The pen trails the pointer on a string, which smooths away the steps between cells.
static const double PEN_STRING = 5, PEN_STEP = 3, TILT_ARROW = 20;
static const double GOLDEN_ANGLE = 137.50776405;

static double tool_radius(const Sandbox *sandbox, double share) {
    double radius = share * play_level_size(&sandbox->play) * pow(SIZE_STEP, sandbox->hand.size);
    return text_round(radius, 1 - (int)floor(log10(radius)));
}

// To well within a dot, so that a saved scene has short numbers.
static Vec rounded(const Play *play, Vec point) {
    int decimals = 1 + (int)ceil(log10(play->view.scale));
    return vec(text_round(point.x, decimals), text_round(point.y, decimals));
}

// The level's gravity, or one that suits its size.
static double usual_gravity(const Play *play) {
    double gravity = vec_length(sim_physics(play_sim(play)).gravity);
    return gravity > 0 ? gravity : play_level_size(play) / 3;
}

static bool build(Sandbox *sandbox, Action action) {
    Play *play = &sandbox->play;
    bool built = play_act(play, action);
    sandbox->unsaved |= built;
    sandbox->rescued &= !built;
    if (!built && level_segments(world_level(sim_world(play_sim(play)))) > WORKSHOP_MAX_SEGMENTS)
        app_say(play->screen.app, INK_WARNING, "This level is too large to change as it runs.");
    return built;
}

// ---- The tools ----

static void grab(Sandbox *sandbox) {
    int ball = sandbox_ball_near(play_sim(&sandbox->play), sandbox->hand.at, INFINITY);
    sandbox->hand.down = ball != NO_INDEX;
    if (ball == NO_INDEX)
        app_say(sandbox->play.screen.app, INK_WARNING, "There is no ball to grab; 6 pours some.");
    else
        sandbox->play.ball = ball;
}

static void carry(Sandbox *sandbox) {
    Play *play = &sandbox->play;
    if (play->paused)
        play_act(play, (Action){SANDBOX_PLACE, play->ball, .point = sandbox->hand.at});
}

// The ball is only given a velocity, so walls stop it, and it flies on when it is let go.
static void pull(Sandbox *sandbox) {
    Play *play = &sandbox->play;
    if (!play_has_ball(play))
        return;
    Vec way = vec_sub(sandbox->hand.at, sim_ball_position(play_sim(play), play->ball));
    double rate = ldexp(GRAB_RATE, play->speed > 0 ? -play->speed : 0);
    play_act(play, (Action){SANDBOX_AIM, play->ball, .vector = vec_scale(way, rate)});
}

static void draw_to(Sandbox *sandbox, Vec point) {
    Hand *hand = &sandbox->hand;
    int kind = hand->has_drawn ? WORKSHOP_EXTEND : WORKSHOP_LINE;
    if (build(sandbox, (Action){kind, .point = hand->anchor, .vector = point})) {
        hand->anchor = point;
        hand->has_drawn = true;
    }
}

static void end_line(Sandbox *sandbox) {
    draw_to(sandbox, sandbox->hand.at);
}

static void trail_pen(Sandbox *sandbox) {
    const Hand *hand = &sandbox->hand;
    double dots = vec_distance(hand->anchor, hand->at) * sandbox->play.view.scale;
    if (dots >= PEN_STRING + PEN_STEP)
        draw_to(sandbox,
                rounded(&sandbox->play, vec_lerp(hand->at, hand->anchor, PEN_STRING / dots)));
}

static void erase(Sandbox *sandbox) {
    build(sandbox, (Action){WORKSHOP_ERASE, .point = sandbox->hand.at,
                            .value = tool_radius(sandbox, ERASER_SHARE)});
}

// A quick drag skips cells, and must leave no crumbs between them.
static void sweep_eraser(Sandbox *sandbox) {
    Hand *hand = &sandbox->hand;
    Vec from = hand->anchor, to = hand->at;
    int steps =
        (int)clamp(ceil(vec_distance(from, to) / tool_radius(sandbox, ERASER_SHARE)), 1, 64);
    for (int step = 1; step <= steps; step++) {
        hand->at = vec_lerp(from, to, (double)step / steps);
        erase(sandbox);
    }
    hand->anchor = hand->at = to;
}

static void drop_ball(Sandbox *sandbox) {
    Play *play = &sandbox->play;
    Hand *hand = &sandbox->hand;
    double radius = tool_radius(sandbox, BALL_SHARE);
    Vec down = vec_unit(sim_physics(play_sim(play)).gravity);
    hand->poured_at = sim_time(play_sim(play));
    for (int tries = 0; tries < PLACES_A_DROP; tries++) {
        Vec aside = vec_from_degrees(GOLDEN_ANGLE * hand->poured++);
        Vec place = vec_along(hand->at, aside, radius * tries / 2);
        Vec way = vec_is_zero(down) ? aside : vec_along(down, aside, 0.1);
        if (!sandbox_is_walled_off(play_sim(play), hand->at, place) &&
            play_act(play, (Action){WORKSHOP_POUR, .point = place, .value = radius,
                                    .vector = vec_scale(way, play_level_size(play) / 8)}))
            return;
    }
}

static void sprinkle(Sandbox *sandbox) {
    if (sandbox->play.paused)
        drop_ball(sandbox);
}

static void pour(Sandbox *sandbox) {
    if (fabs(sim_time(play_sim(&sandbox->play)) - sandbox->hand.poured_at) >= DROP_SECONDS)
        drop_ball(sandbox);
}

// Its kick alone would throw a ball up by a tenth of the level's size.
static void place_bumper(Sandbox *sandbox) {
    const Play *play = &sandbox->play;
    double kick = sqrt(2 * usual_gravity(play) * play_level_size(play) / 10);
    build(sandbox, (Action){WORKSHOP_BUMPER, .point = sandbox->hand.at,
                            .value = tool_radius(sandbox, BUMPER_SHARE),
                            .vector = rounded(play, vec(kick, 0))});
    sandbox->hand.down = false;
}

// They turn each way in turn, as gears do.
static void place_spinner(Sandbox *sandbox) {
    size_t others = world_def(sim_world(play_sim(&sandbox->play)))->movers.count;
    build(sandbox, (Action){WORKSHOP_SPINNER, .point = sandbox->hand.at,
                            .value = tool_radius(sandbox, SPINNER_SHARE),
                            .vector.x = others % 2 ? -SPINNER_SPEED : SPINNER_SPEED});
    sandbox->hand.down = false;
}

static void tilt_to(Play *play, double angle, double strength) {
    Vec way = vec_from_degrees(TILT_DEGREES * round(angle / TILT_DEGREES));
    play_act(play, (Action){WORKSHOP_TILT, .vector = vec_scale(way, strength)});
}

static void tilt(Sandbox *sandbox) {
    Play *play = &sandbox->play;
    tilt_to(play, vec_degrees(vec_sub(sandbox->hand.at, play->view.center)), usual_gravity(play));
}

static const struct {
    const char *name, *advice;
    void (*press)(Sandbox *), (*drag)(Sandbox *), (*release)(Sandbox *);
    void (*hold)(Sandbox *); // in every frame that runs while it is down
    const double *share;     // its radius, if it has one
} tools[] = {
    [TOOL_AIM] = {.name = "aim"},
    [TOOL_GRAB] = {"grab", "Drag a ball and let go to fling it; or Enter, arrows, Enter", grab,
                   carry, .hold = pull},
    [TOOL_LINE] = {"line", "Drag to draw a straight wall; or Enter, arrows, Enter",
                   .release = end_line},
    [TOOL_PEN] = {"pen", "Drag to draw a wall; or Enter, then arrows. 6 pours balls",
                  .drag = trail_pen, end_line},
    [TOOL_ERASE] = {"erase", "Drag over walls and balls; or Enter, then arrows", erase,
                    sweep_eraser, .hold = erase, &ERASER_SHARE},
    [TOOL_POUR] = {"pour", "Hold the button down to pour; or Enter starts and stops", drop_ball,
                   sprinkle, .hold = pour, &BALL_SHARE},
    [TOOL_BUMPER] = {"bumper", "Click or Enter places one", place_bumper, .share = &BUMPER_SHARE},
    [TOOL_SPINNER] = {"spinner", "Click or Enter places one", place_spinner,
                      .share = &SPINNER_SHARE},
    [TOOL_TILT] = {"tilt", "Click where down should be; or use the arrows", .press = tilt,
                   .drag = tilt},
};

// ---- The hand ----

static void use(Sandbox *sandbox, void (*deed)(Sandbox *)) {
    if (deed && sandbox->hand.down)
        deed(sandbox);
}

static void press(Sandbox *sandbox) {
    Hand *hand = &sandbox->hand;
    hand->down = true;
    hand->has_drawn = false;
    hand->anchor = hand->at;
    use(sandbox, tools[hand->tool].press);
}

static void release(Sandbox *sandbox) {
    use(sandbox, tools[sandbox->hand.tool].release);
    sandbox->hand.down = false;
}

static void move_to(Sandbox *sandbox, Vec point) {
    sandbox->hand.at = rounded(&sandbox->play, point);
    use(sandbox, tools[sandbox->hand.tool].drag);
}

static void take_up(Sandbox *sandbox, Tool tool) {
    release(sandbox);
    sandbox->hand.tool = tool;
    sandbox->mode = MODE_AIM;
}

bool tools_mouse(Sandbox *sandbox, const Input *input, Vec point) {
    bool presses = input->key == INPUT_MOUSE_LEFT && input->phase == INPUT_PRESS;
    if (presses)
        release(sandbox); // Enter may have put it down
    move_to(sandbox, point);
    if (presses)
        press(sandbox);
    else if (input->key == INPUT_MOUSE_LEFT && input->phase == INPUT_RELEASE)
        release(sandbox);
    return true;
}

void tools_tick(Sandbox *sandbox) {
    if (!sandbox->play.paused)
        use(sandbox, tools[sandbox->hand.tool].hold);
}

// ---- Keys ----

static void choose(void *self, const Input *input) {
    take_up(self, (Tool)(input->key - '1'));
}

static void move_by_key(void *self, const Input *input) {
    Sandbox *sandbox = self;
    const View *view = &sandbox->play.view;
    Box sight = view_bounds(view);
    Vec to = vec_along(sandbox->hand.at, vec(input_dx(input), input_dy(input)),
                       (input->shift ? 1 : CELL_HEIGHT) / view->scale);
    move_to(sandbox,
            vec(clamp(to.x, sight.low.x, sight.high.x), clamp(to.y, sight.low.y, sight.high.y)));
}

static void toggle(void *self, const Input *input) {
    (void)input;
    (((Sandbox *)self)->hand.down ? release : press)(self);
}

static void cancel(void *self, const Input *input) {
    (void)input;
    ((Sandbox *)self)->hand.down = false;
}

static void tilt_by_key(void *self, const Input *input) {
    Play *play = self;
    Vec gravity = sim_physics(play_sim(play)).gravity;
    tilt_to(play,
            (vec_is_zero(gravity) ? -90 : vec_degrees(gravity)) + TILT_DEGREES * input_dx(input),
            usual_gravity(play) * pow(SIZE_STEP, input_dy(input)));
}

static void resize(void *self, const Input *input) {
    Hand *hand = &((Sandbox *)self)->hand;
    hand->size = (int)clamp(hand->size + (input->key == '>' ? 1 : -1), SMALLEST, LARGEST);
}

static bool is_tilting(const void *self) {
    const Sandbox *sandbox = self;
    return sandbox->mode == MODE_AIM && sandbox->hand.tool == TOOL_TILT;
}

static bool is_pointing(const void *self) {
    const Sandbox *sandbox = self;
    return sandbox->mode == MODE_AIM && sandbox->hand.tool != TOOL_AIM && !is_tilting(self);
}

static bool is_down(const void *self) {
    return is_pointing(self) && ((const Sandbox *)self)->hand.down;
}

static bool has_size(const void *self) {
    return tools[((const Sandbox *)self)->hand.tool].share != NULL;
}

static bool has_changed(const void *self) {
    const Workshop *shop = play_state(self);
    return (shop->changed || ((const Sandbox *)self)->unsaved) && is_pointing(self);
}

static void rewind_a_little(void *self, const Input *input) {
    cancel(self, input);
    play_rewind(self, 0.5);
}

void tools_add_keys(Play *play, Keys *keys) {
    static const Binding bindings[] = {
        {{'1', '2', '3', '4', '5', '6', '7', '8', '9'}, "1-9", NULL, "Take a tool", .run = choose},
        {{KEYS_ARROWS}, "←↑↓→", "move", "Move it", move_by_key, .applies = is_pointing},
        {{INPUT_LEFT, INPUT_RIGHT}, "←→", "tilt", .run = tilt_by_key, .applies = is_tilting},
        {{INPUT_UP, INPUT_DOWN}, "↑↓", "strength", .run = tilt_by_key, .applies = is_tilting},
        {{INPUT_ENTER}, "enter", "stop", .run = toggle, .applies = is_down, .once = true},
        {{INPUT_ENTER}, "enter", "use", "Start, stop using it", toggle, is_pointing, .once = true},
        {{INPUT_ESCAPE}, .run = cancel, .applies = is_down, .once = true},
        {{'<', '>'}, "</>", "size", "Smaller, larger", resize, .applies = has_size},
        {{'u'}, "u", "rewind", .run = rewind_a_little, .applies = has_changed},
        {{'u'}, "u", NULL, "Rewind half a second", .run = rewind_a_little},
        {{'S', INPUT_CONTROL('s')}, "S", "save", .run = saving_ask, .applies = has_changed},
        {{'S', INPUT_CONTROL('s')}, "S", NULL, "Save the scene", .run = saving_ask},
    };
    keys_add(keys, "Tools", bindings, COUNT_OF(bindings), play);
}

// ---- Showing ----

const char *tools_advice(const Sandbox *sandbox) {
    return tools[sandbox->hand.tool].advice;
}

void tools_draw(const Sandbox *sandbox, Pen *pen) {
    const Play *play = &sandbox->play;
    const Hand *hand = &sandbox->hand;
    Vec gravity = sim_physics(play_sim(play)).gravity, middle = play->view.center;
    if (is_tilting(play) && !vec_is_zero(gravity))
        pen_vector(pen, middle, vec_along(middle, vec_unit(gravity), pen_dots(pen, TILT_ARROW)),
                   INK_YELLOW, "gravity");
    if (!is_pointing(play))
        return;
    if (has_size(play) && hand->tool != TOOL_POUR)
        pen_circle(pen, hand->at, tool_radius(sandbox, *tools[hand->tool].share), INK_AIM);
    if (hand->tool == TOOL_POUR && !hand->down)
        pen_circle(pen, hand->at, tool_radius(sandbox, BALL_SHARE), INK_AIM);
    if (hand->down && tools[hand->tool].release)
        pen_line(pen, hand->anchor, hand->at, INK_AIM, STROKE_SOLID);
    if (hand->down && hand->tool == TOOL_GRAB && play_has_ball(play))
        pen_line(pen, sim_ball_position(play_sim(play), play->ball), hand->at, INK_AIM,
                 STROKE_DOTTED);
    pen_marker(pen, hand->at, MARKER_CROSS, INK_KEY);
}

// A narrow strip names only the tool in hand.
static const char *label(const Sandbox *sandbox, Rect line, int tool) {
    size_t all = 0;
    for (int other = 0; other < TOOL_COUNT; other++)
        all += strlen(tools[other].name) + strlen(" 1  ");
    return (int)all <= line.columns || tool == (int)sandbox->hand.tool ? tools[tool].name : NULL;
}

void tools_draw_strip(Play *play, Canvas *canvas, Rect line) {
    const Sandbox *sandbox = (Sandbox *)play;
    Rect rest = line;
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        const char *name = label(sandbox, line, tool);
        bool held = tool == (int)sandbox->hand.tool;
        rest = canvas_print(canvas, rest, held ? INK_CURSOR : INK_KEY, " %d ", tool + 1);
        if (name)
            rest = canvas_print(canvas, rest, held ? INK_CURSOR : INK_TEXT, "%s ", name);
    }
}

void tools_click_strip(Play *play, Rect line, int column) {
    for (int tool = 0, end = line.column; tool < TOOL_COUNT; tool++) {
        const char *name = label((Sandbox *)play, line, tool);
        end += (int)(strlen(" 1 ") + (name ? strlen(name) + 1 : 0));
        if (column < end) {
            take_up((Sandbox *)play, (Tool)tool);
            return;
        }
    }
}
