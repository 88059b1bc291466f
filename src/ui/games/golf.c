// The minigolf screen: aiming, the hint, and going round the course.
#include <stdio.h>

#include "draw/decorations.h"
#include "game/golf/search.h"
#include "ui/games/game.h"
#include "ui/games/scorecard.h"
#include "ui/screens.h"

typedef struct {
    GameScreen base;
    Course course;
    int hole;
    Record round;
    bool round_counts;

    Putt putt;
    Vec aimed_from;
    bool advised; // the putt is the hint's, and obstacles stand still so that it stays true
    bool show_card, dragged;
} GolfScreen;

enum { AIM_STEP = 20, POWER_STEP = 5, FIRST_POWER = 30 };
static const double DRAG_ROLL = 2.5; // how far the ball rolls, for each unit of a drag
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

static bool is_finished(const void *self) {
    return golf_is_over(game_of(self)) && ((const GolfScreen *)self)->base.record.settled;
}

static bool has_next_hole(const void *self) {
    const GolfScreen *golf = self;
    return is_finished(self) && golf->hole + 1 < golf->course.count;
}

static void address_ball(GolfScreen *golf, const GolfGame *game) {
    golf->aimed_from = sim_ball_position(game->referee.sim, 0);
    golf->putt = (Putt){.aim = golf_first_aim(game), .power = FIRST_POWER};
    golf->advised = false;
    golf->base.play.changed = true;
}

static void *start(Play *play) {
    GolfScreen *golf = (GolfScreen *)play;
    GolfGame *game = golf_new(play->loaded->world);
    if (golf->hole == 0) {
        course_free(&golf->course);
        course_open(&golf->course, play->loaded);
        record_open(&golf->round, &contest_round, play->loaded);
    }
    golf->round_counts = golf->hole == 0; // go_on keeps it; taking a hole again loses it
    golf->course.holes[golf->hole].par = play->loaded->level.golf.par;
    golf->course.holes[golf->hole].strokes = 0;
    golf->show_card = false;
    record_open(&golf->base.record, &contest_hole, play->loaded);
    address_ball(golf, game);
    return game;
}

static void finish_hole(GolfScreen *golf, const GolfGame *game) {
    App *app = golf->base.play.screen.app;
    golf->course.holes[golf->hole].strokes = game->strokes;
    golf->round_counts &= !golf->base.play.assisted;
    golf->base.record.settled = golf->base.play.changed = true;
    if (game->phase == GOLF_HOLED)
        record_settle(&golf->base.record, app, game->strokes, !golf->base.play.assisted);
    if (golf->hole + 1 < golf->course.count)
        return;
    if (golf->course.problem)
        app_say(app, INK_WARNING, "%s", golf->course.problem);
    else if (golf->course.count > 1)
        record_settle(&golf->round, app, course_tally(&golf->course).strokes, golf->round_counts);
}

static void follow_hole(Play *play) {
    GolfScreen *golf = (GolfScreen *)play;
    const GolfGame *game = game_of(play);
    if (is_aiming(play) && sim_ball(play_sim(play), 0).state == BALL_RESTING &&
        !vec_equal(sim_ball_position(play_sim(play), 0), golf->aimed_from))
        address_ball(golf, game);
    if (!golf_is_over(game))
        golf->base.record.settled = false; // it may have been rewound
    else if (!golf->base.record.settled)
        finish_hole(golf, game);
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
    const GolfScreen *golf = (const GolfScreen *)play;
    return is_finished(play) ? has_next_hole(play) : golf->hole > 0 || game_of(play)->strokes > 0;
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

static bool take_mouse(Play *play, const Input *input, Vec point) {
    GolfScreen *golf = (GolfScreen *)play;
    if (input->key != INPUT_MOUSE_LEFT || !is_aiming(play))
        return false;
    Vec way = vec_sub(point, golf->aimed_from);
    set_putt(golf, golf_aim_along(way),
             round(GOLF_POWER * DRAG_ROLL * vec_length(way) / game_of(play)->reach));
    if (input->phase == INPUT_RELEASE && golf->dragged &&
        rect_contains(play->view.area, input->column, input->row))
        shoot(golf, input);
    golf->dragged = input->phase == INPUT_REPEAT;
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
    GolfScreen *golf = self;
    if (input->phase != INPUT_PRESS)
        return;
    if (golf->course.count == 1) {
        play_restart(self);
        return;
    }
    int next = (golf->hole + 1) % golf->course.count;
    bool counts = golf->round_counts || next == 0;
    Loaded *loaded = course_load(&golf->course, next);
    if (!loaded) {
        app_say(golf->base.play.screen.app, INK_ERROR, "%s", golf->course.problem);
        return;
    }
    golf->hole = next;
    play_load(self, loaded);
    golf->round_counts = counts;
}

static void toggle_card(void *self, const Input *input) {
    (void)input;
    ((GolfScreen *)self)->show_card ^= true;
}

static bool shows_card(const void *self) {
    return ((const GolfScreen *)self)->show_card && !is_finished(self);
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
    {{INPUT_ENTER}, "enter", "next hole", .run = go_on, .applies = has_next_hole},
    {{INPUT_ENTER}, "enter", "play again", .run = go_on, .applies = is_finished},
    {{'c'}, "c", NULL, "Ask the caddie for a hint", advise, .applies = is_aiming},
    {{INPUT_ESCAPE, 'q'}, "esc", "close", .run = toggle_card, .applies = shows_card, .once = true},
    {{'s'}, "s", "card", "Show the scorecard", .run = toggle_card, .once = true},
    {.label = "drag", .help = "Aim, and let go to putt"},
};

// ---- Drawing ----

static void draw_green(Play *play, Pen *pen) {
    const GolfScreen *golf = (const GolfScreen *)play;
    const GolfGame *game = game_of(play);
    if (game->phase == GOLF_AIMING) {
        Points path = {0};
        double share = 0.06 + 0.22 * golf->putt.power / GOLF_POWER;
        golf_preview(game, golf->putt, share * game->reach, &path);
        pen_polyline(pen, path.items, path.count, false, INK_AIM,
                     pen->cells ? STROKE_SOLID : STROKE_DASHED);
        if (path.count >= 2 && !pen->cells)
            pen_head(pen, path.items[path.count - 1],
                     vec_sub(path.items[path.count - 1], path.items[path.count - 2]), INK_AIM);
        array_free(&path);
    }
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
    Tally tally = course_tally(&golf->course);
    if (tally.holes > 0)
        panel_value(panel, INK_TEXT, "round", "%s after %d of %d",
                    scorecard_against_par(tally.strokes, tally.par).text, tally.holes,
                    golf->course.count);
    else if (golf->round.has_best)
        panel_value(panel, INK_TEXT, "best round", "%.0f", golf->round.best);
    if (golf->base.record.has_best)
        panel_value(panel, INK_TEXT, "best on this hole", "%.0f", golf->base.record.best);
}

static void write_status(Play *play, char *text, size_t size) {
    snprintf(text, size, "strokes %d   par %d", game_of(play)->strokes,
             play->loaded->level.golf.par);
}

static void draw_overlay(Play *play, Canvas *canvas, Rect field) {
    const GolfScreen *golf = (const GolfScreen *)play;
    const GolfGame *game = game_of(play);
    const Level *level = &play->loaded->level;
    const char *news = referee_news(&game->referee);
    if (is_finished(play) && !is_live(play)) {
        const char *title = game->phase == GOLF_HOLED
                                ? course_name_score(game->strokes, level->golf.par)
                                : "Out of strokes";
        scorecard_draw(canvas, field, &golf->course, golf->hole, title,
                       golf->round.settled && !has_next_hole(play) ? golf->round.verdict
                                                                   : golf->base.record.verdict);
    } else if (golf->show_card) {
        scorecard_draw(canvas, field, &golf->course, golf->hole, "Scorecard", "");
    } else if (news && game->phase != GOLF_HOLED) {
        play_caption(canvas, field, INK_WARNING, news);
    } else if (game->strokes == 0 && level->description) {
        play_caption(canvas, field, INK_TEXT, level->description);
    }
}

static void release(Play *play) {
    GolfScreen *golf = (GolfScreen *)play;
    course_free(&golf->course);
    game_free(play);
    record_free(&golf->round);
}

Screen *golf_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {
        .size = sizeof(GolfScreen),
        .rules = &golf_rules,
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
