// The minigolf screen: aiming, the guide and the hint.
#include "ui/games/golf.h"

#include <stdio.h>

#include "draw/decorations.h"
#include "game/golf/search.h"
#include "ui/games/scorecard.h"
#include "ui/screens.h"

enum { AIM_STEP = 20, POWER_STEP = 5 };
// As shares of the field's width: the pull that gives full power, and the least that is one.
static const double FULL_PULL = 0.35, LEAST_PULL = 0.02;
// As shares of the reach: how far the guide goes, and how far past a bounce. The rest is skill.
static const double GUIDE_LENGTH = 0.3, GUIDE_REBOUND = 0.05;
static const double RIPPLE_SECONDS = 0.7;

static const GolfGame *game_of(const void *play) {
    return play_state(play);
}

static double phase_seconds(const GolfGame *game) {
    return referee_time(&game->referee) - game->since;
}

static bool is_aiming(const void *self) {
    return game_of(self)->phase == GOLF_AIMING;
}

static const Round *round_of(const void *self) {
    return &((const GolfScreen *)self)->round;
}

static bool has_next_turn(const void *self) {
    return golf_turn_is_over(self) && !round_is_at_end(round_of(self));
}

static bool has_next_player(const void *self) {
    return has_next_turn(self) && round_of(self)->player + 1 < round_of(self)->players;
}

static bool is_on_first_tee(const void *self) {
    return round_is_at_start(round_of(self)) && game_of(self)->strokes == 0;
}

static void address_ball(GolfScreen *golf, const GolfGame *game) {
    golf->aimed_from = sim_ball_position(game->referee.sim, 0);
    golf->putt = golf_first_putt(game);
    golf->advised = false;
    golf->base.play.changed = true;
}

static void *start(Play *play) {
    GolfScreen *golf = (GolfScreen *)play;
    GolfGame *game = golf_round_start(golf);
    golf->show_card = golf->pressed = false;
    address_ball(golf, game);
    return game;
}

static void follow_hole(Play *play) {
    GolfScreen *golf = (GolfScreen *)play;
    const GolfGame *game = game_of(play);
    if (is_aiming(play) && sim_ball(play_sim(play), 0).state == BALL_RESTING &&
        !vec_equal(sim_ball_position(play_sim(play), 0), golf->aimed_from))
        address_ball(golf, game);
    golf_round_follow(golf);
}

static bool is_live(const Play *play) {
    const GolfGame *game = game_of(play);
    if (golf_is_over(game))
        return phase_seconds(game) < RIPPLE_SECONDS;
    return !is_aiming(play) ||
           (!((const GolfScreen *)play)->advised &&
            (play->loaded->level.movers.count || sim_is_moving(play_sim(play))));
}

static bool is_under_way(const Play *play) {
    return golf_turn_is_over(play) ? has_next_turn(play) : !is_on_first_tee(play);
}

// Past its first turn, with turns still to come.
static bool is_mid_round(const void *self) {
    return round_of(self)->strokes[0][0] && is_under_way(self) &&
           ((const GolfScreen *)self)->round_record.key && round_of(self)->course.count > 1;
}

// ---- Input ----

static void set_putt(GolfScreen *golf, int aim, double power) {
    golf->putt = (Putt){(aim + GOLF_TURN) % GOLF_TURN, (int)clamp(power, 1, GOLF_POWER), 0};
    golf->advised = golf->show_card = false;
}

static void adjust(void *self, const Input *input) {
    const Putt *putt = &((GolfScreen *)self)->putt;
    set_putt(self, putt->aim - input_dx(input) * (input->shift ? 1 : AIM_STEP),
             putt->power + input_dy(input) * (input->shift ? 1 : POWER_STEP));
}

static void shoot(void *self, const Input *input) {
    GolfScreen *golf = self;
    if (input->phase == INPUT_REPEAT)
        return;
    game_act(self, golf_action(golf->putt));
    set_putt(golf, golf->putt.aim, golf->putt.power);
}

// A drag pulls back from wherever it starts, and one that returns there is called off. A click
// aims at the pointer, with the power to roll that far.
static bool take_mouse(Play *play, const Input *input, Vec point) {
    GolfScreen *golf = (GolfScreen *)play;
    if (input->key != INPUT_MOUSE_LEFT || !is_aiming(play) ||
        (input->phase != INPUT_PRESS && !golf->pressed))
        return false;
    if (input->phase == INPUT_PRESS) {
        golf->pressed_at = point;
        golf->putt_before = golf->putt;
        golf->dragged = false;
    }
    Vec pull = vec_sub(golf->pressed_at, point), way = vec_sub(point, golf->aimed_from);
    double share = vec_length(pull) * play->view.scale / view_size(&play->view).x;
    golf->pressed = input->phase != INPUT_RELEASE;
    golf->dragged |= share >= LEAST_PULL;
    if (share >= LEAST_PULL)
        set_putt(golf, golf_aim_along(pull), round(GOLF_POWER * (share - LEAST_PULL) / FULL_PULL));
    else if (golf->dragged)
        set_putt(golf, golf->putt_before.aim, golf->putt_before.power);
    else if (!golf->pressed)
        set_putt(golf, golf_aim_along(way),
                 round(GOLF_POWER * vec_length(way) / game_of(play)->reach));
    if (!golf->pressed && share >= LEAST_PULL)
        shoot(golf, input);
    return true;
}

static void advise(void *self, const Input *input) {
    (void)input;
    GolfScreen *golf = self;
    const GolfGame *game = game_of(self);
    App *app = golf->base.play.screen.app;
    if (!play_assist(self, "Take a hint"))
        return;
    Plan plan;
    bool holes = golf_search(game, golf_stroke_limit(game) - game->strokes, &plan);
    if (plan.count == 0) {
        app_say(app, INK_WARNING, "No way to the cup was found from here.");
        return;
    }
    golf->putt = plan.putts[0];
    golf->advised = true;
    golf->show_card = false;
    if (holes && plan.count > 1)
        app_say(app, INK_GOOD, "Press Enter: this is the first of %d strokes to the cup.",
                plan.count);
    else
        app_say(app, INK_GOOD, "Press Enter: this stroke %s.", holes ? "goes in" : "gets nearer");
}

static void go_on(void *self, const Input *input) {
    (void)input;
    golf_round_go_on(self);
}

static void set_players(void *self, const Input *input) {
    ((GolfScreen *)self)->round.players = input->key - '0';
    play_restart(self);
}

static void leave_round(void *self, const Input *input) {
    (void)input;
    if (app_confirmed(((Screen *)self)->app, "Leave? The round is kept for next time."))
        app_close(self);
}

static void retake_hole(void *self, const Input *input) {
    (void)input;
    if (app_confirmed(((Screen *)self)->app,
                      round_is_at_start(round_of(self))
                          ? "Start the round again?"
                          : "Take this hole again? The round will not count."))
        play_restart(self);
}

static void sign(void *self, const Input *input) {
    (void)input;
    record_sign(golf_final_record(self));
}

static bool can_sign(const void *self) {
    const GolfScreen *golf = self;
    return record_can_sign(&golf->round_record) || record_can_sign(&golf->base.record);
}

static void toggle_card(void *self, const Input *input) {
    (void)input;
    ((GolfScreen *)self)->show_card ^= true;
}

static bool shows_card(const void *self) {
    return ((const GolfScreen *)self)->show_card && !golf_turn_is_over(self);
}

static const Binding bindings[] = {
    {{INPUT_LEFT, INPUT_RIGHT},
     "←→",
     "aim",
     "Aim; with Shift, by 0.1°",
     adjust,
     .applies = is_aiming},
    {{INPUT_UP, INPUT_DOWN},
     "↑↓",
     "power",
     "Power; with Shift, by 1%",
     adjust,
     .applies = is_aiming},
    {{INPUT_ENTER}, "enter", "putt", "Putt, or go on", shoot, .applies = is_aiming},
    {{INPUT_ENTER}, "enter", "next player", .run = go_on, .applies = has_next_player, .once = true},
    {{INPUT_ENTER}, "enter", "next hole", .run = go_on, .applies = has_next_turn, .once = true},
    {{INPUT_ENTER},
     "enter",
     "play again",
     .run = go_on,
     .applies = golf_turn_is_over,
     .once = true},
    {{INPUT_TAB}, "tab", "your initials", "Sign a top score", sign, can_sign, .once = true},
    {{'2', '1', '3', '4'},
     "1-4",
     "players",
     "Players, on the first tee",
     set_players,
     .applies = is_on_first_tee},
    {{'c'}, "c", NULL, "Take a hint", advise, .applies = is_aiming},
    {{INPUT_ESCAPE, 'q'}, "esc", "close", .run = toggle_card, .applies = shows_card, .once = true},
    {{'s'}, "s", "card", "Show the scorecard", .run = toggle_card, .once = true},
    {{'q', INPUT_ESCAPE}, "q", "leave", .run = leave_round, .applies = is_mid_round, .once = true},
    {{'r'}, .run = retake_hole, .applies = is_mid_round, .once = true},
    {.label = "drag", .help = "Pull back, and let go to putt"},
    {.label = "click", .help = "Aim there"},
};

// ---- Drawing ----

// A ring marks where the ball will stop, if the guide reaches so far.
static void draw_guide(const GolfScreen *golf, Pen *pen) {
    const GolfGame *game = game_of(golf);
    Points path = {0};
    bool stops = golf_preview(game, golf->putt, (GUIDE_LENGTH + 1e-6) * game->reach,
                              GUIDE_REBOUND * game->reach, &path);
    Vec end = path.items[path.count - 1];
    pen_polyline(pen, path.items, path.count, false, INK_AIM,
                 pen->cells ? STROKE_SOLID : STROKE_DASHED);
    if (stops)
        pen_circle(pen, end, greater(game->referee.level->balls.items[0].radius, pen_dots(pen, 2)),
                   INK_AIM);
    else if (path.count >= 2)
        pen_head(pen, end, vec_unit(vec_sub(end, path.items[path.count - 2])), INK_AIM);
    array_free(&path);
}

static void draw_green(Play *play, Pen *pen) {
    const GolfGame *game = game_of(play);
    if (game->phase == GOLF_AIMING)
        draw_guide((const GolfScreen *)play, pen);
    double age = phase_seconds(game) / RIPPLE_SECONDS;
    if ((game->phase == GOLF_HOLED || game->phase == GOLF_FETCHING) && age < 1)
        pen_circle(pen, game->sunk, pen_dots(pen, 2 + 12 * age),
                   game->phase == GOLF_HOLED ? INK_YELLOW : INK_CYAN);
    if (game->phase == GOLF_HOLED)
        pen_disc(pen, golf_cup(game->referee.level, game->sunk),
                 game->referee.level->balls.items[0].radius,
                 decorations_ball_ink(game->referee.level));
}

static void write_panel(Play *play, Panel *panel) {
    const GolfScreen *golf = (const GolfScreen *)play;
    char power[24];
    snprintf(power, sizeof power, "power %3d%%", golf->putt.power);
    const char *unit = panel->canvas->ascii ? " deg" : "°";
    double aim = golf_degrees(golf->putt.aim);
    if (golf->putt.wait > 0)
        panel_value(panel, INK_AIM, "aim", "%.1f%s, after %g s", aim, unit, golf->putt.wait);
    else
        panel_value(panel, INK_AIM, "aim", "%.1f%s", aim, unit);
    panel_gauge(panel, INK_AIM, power, (double)golf->putt.power / GOLF_POWER);
    Tally tally = round_tally(&golf->round, golf->round.player);
    if (tally.holes > 0)
        panel_value(panel, INK_TEXT, "round", "%s after %d of %d",
                    scorecard_against_par(tally.strokes, tally.par).text, tally.holes,
                    golf->round.course.count);
    else if (golf->round_record.has_best)
        panel_value(panel, INK_TEXT, "best round", "%.0f", golf->round_record.best);
    if (golf->base.record.has_best)
        panel_value(panel, INK_TEXT, "best on this hole", "%.0f", golf->base.record.best);
}

static void write_status(Play *play, char *text, size_t size) {
    const Round *round = round_of(play);
    int length = round->players > 1
                     ? snprintf(text, size, "player %d of %d   ", round->player + 1, round->players)
                     : 0;
    snprintf(text + length, size - (size_t)length, "strokes %d   par %d%s", game_of(play)->strokes,
             play->loaded->level.golf.par, round->counts || play->assisted ? "" : "   practice");
}

static void draw_overlay(Play *play, Canvas *canvas, Rect field) {
    GolfScreen *golf = (GolfScreen *)play;
    const GolfGame *game = game_of(play);
    const char *news = referee_news(&game->referee), *description = play->loaded->level.description;
    if (golf->show_card ||
        (golf_turn_is_over(play) && !is_live(play) && !play_shows_feedback(play))) {
        golf_round_draw(golf, canvas, field);
    } else if (news && game->phase != GOLF_HOLED) {
        play_caption(canvas, field, INK_WARNING, news);
    } else if (game->strokes == 0 && description) {
        play_caption(canvas, field, INK_TEXT, description);
    }
    if (golf->round.players > 1 && is_aiming(play))
        canvas_print(canvas, (Rect){field.column + 1, field.row - 1, field.columns - 2, 1}, INK_KEY,
                     " Player %d to putt ", golf->round.player + 1);
}

static void release(Play *play) {
    golf_round_free((GolfScreen *)play);
    game_free(play);
}

Screen *golf_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {
        .size = sizeof(GolfScreen),
        .rules = &golf_rules,
        .refereed = true,
        .start = start,
        .title = "Minigolf",
        .bindings = bindings,
        .binding_count = COUNT_OF(bindings),
        .mouse = take_mouse,
        .draw = draw_green,
        .panel = write_panel,
        .panel_rows = 4,
        .overlay = draw_overlay,
        .status = write_status,
        .tick = follow_hole,
        .is_live = is_live,
        .is_under_way = is_under_way,
        .free = release,
    };
    return play_new(&ops, loaded, paused);
}
