// The pinball screen.
#include <stdio.h>

#include "draw/decorations.h"
#include "draw/scene.h"
#include "game/pinball/pinball.h"
#include "ui/games/backglass.h"
#include "ui/games/game.h"
#include "ui/games/inserts.h"
#include "ui/games/results.h"
#include "ui/screens.h"

typedef struct {
    GameScreen base;
    int pull; // of the plunger, in hundredths
} PinballScreen;

static const Contest contest = {"pinball", HIGHER_WINS, .unit = "points"};

enum { PANEL_ROWS = 9, FIRST_PULL = 50, PULL_STEP = 10 };
static const double FLASH_SECONDS = 0.15;

static const PinballGame *game_of(const void *play) {
    return play_state(play);
}

static bool is_over(const void *self) {
    return game_of(self)->over;
}

static bool is_launching(const void *self) {
    return pinball_awaits_launch(game_of(self));
}

static bool is_playing(const void *self) {
    return !is_over(self) && !is_launching(self);
}

static bool is_held(const PinballGame *game, Side side) {
    return game->drop_at[side] == INFINITY;
}

static bool is_holding(const void *self) {
    return is_held(game_of(self), SIDE_LEFT) || is_held(game_of(self), SIDE_RIGHT);
}

static void *start(Play *play) {
    PinballScreen *pinball = (PinballScreen *)play;
    record_open(&pinball->base.record, &contest, play->loaded);
    pinball->base.record.medals = medals_for_pinball(&play->loaded->level);
    pinball->pull = FIRST_PULL;
    play->trail_seconds = 0.25;
    return pinball_new(play->loaded->world, game_seed());
}

static void follow_game(Play *play) {
    Record *record = game_record(play);
    const PinballGame *game = game_of(play);
    for (int ball = 0; ball < sim_ball_count(play_sim(play)) && !play_has_ball(play); ball++)
        play->ball = pinball_is_on_table(game, ball) ? ball : play->ball;
    if (game->over && !record->settled) {
        record_settle(record, play->screen.app, game->score, !play->assisted);
        if (record->medal)
            play_celebrate(play);
        play->changed = true;
    }
    record->settled = game->over;
}

// Time stands still once all is quiet, so that a game left waiting costs nothing.
static bool is_live(const Play *play) {
    const PinballGame *game = game_of(play);
    double flipped = greater(game->drop_at[SIDE_LEFT], game->drop_at[SIDE_RIGHT]);
    return is_playing(play) || referee_news(&game->referee) ||
           referee_time(&game->referee) < flipped + 1;
}

static bool is_under_way(const Play *play) {
    return !is_over(play) && (is_playing(play) || game_of(play)->score > 0);
}

// ---- Input ----

static void hold_both(Play *play, bool hold) {
    for (Side side = 0; side < SIDES; side++)
        if (is_held(game_of(play), side) != hold)
            game_act(play, (Action){hold ? PINBALL_HOLD : PINBALL_RELEASE, .index = (int)side});
}

static void latch(void *self, const Input *input) {
    (void)input;
    hold_both(self, !is_holding(self));
}

// Without releases a tap is a whole stroke, or else lets go of latched flippers.
static void flip(void *self, const Input *input) {
    Play *play = self;
    bool left = input->key == INPUT_LEFT || input->key == 'z' || input->key == INPUT_LEFT_SHIFT;
    Action action = {PINBALL_TAP, .index = left ? SIDE_LEFT : SIDE_RIGHT};
    if (app_reports_releases(play->screen.app)) {
        action.kind = input->phase == INPUT_RELEASE ? PINBALL_RELEASE : PINBALL_HOLD;
        if (input->phase == INPUT_PRESS)
            game_act(play, action);
        else if (input->phase == INPUT_RELEASE)
            play_act(play, action);
    } else if (is_holding(play)) {
        hold_both(play, false);
    } else {
        game_act(play, action);
    }
}

static void pull(void *self, const Input *input) {
    PinballScreen *pinball = self;
    pinball->pull =
        (int)clamp(pinball->pull + input_dy(input) * (input->shift ? 1 : PULL_STEP), 0, 100);
}

static void launch(void *self, const Input *input) {
    (void)input;
    game_act(self, (Action){PINBALL_LAUNCH, .value = ((PinballScreen *)self)->pull / 100.0});
}

static void nudge(void *self, const Input *input) {
    (void)input;
    game_act(self, (Action){.kind = PINBALL_NUDGE});
}

static bool is_on(const void *self) {
    return !is_over(self);
}

static const Binding bindings[] = {
    {{INPUT_ENTER}, "enter", "launch", "Launch the ball", launch, .applies = is_launching},
    {{INPUT_ENTER}, "enter", "play again", .run = game_play_again, .applies = is_over},
    GAME_SIGN_BINDING,
    {{INPUT_UP, INPUT_DOWN}, "↑↓", "plunger", "Set the plunger", pull, .applies = is_launching},
    {{INPUT_LEFT, INPUT_RIGHT, 'z', '/', INPUT_LEFT_SHIFT, INPUT_RIGHT_SHIFT},
     "←→",
     "flip",
     "Flip; so do z and /",
     flip,
     is_on,
     .releases = true},
    {{INPUT_DOWN, 'x'}, "↓", "let go", .run = latch, .applies = is_holding, .once = true},
    {{INPUT_DOWN, 'x'}, "↓", "hold", "Hold flippers up; also x", latch, is_playing, .once = true},
    {{INPUT_UP}, "↑", "nudge", "Nudge; too often tilts", nudge, is_playing, .once = true},
};

// ---- Drawing ----

static void draw_plunger(const PinballScreen *pinball, Pen *pen) {
    const PinballGame *game = game_of(pinball);
    const Ball *seat = &game->referee.level->balls.items[0];
    pen_disc(pen, seat->position, greater(seat->radius, pen_dots(pen, 1.5)),
             decorations_ball_ink(game->referee.level));
    Vec tip = vec_along(seat->position, vec_unit(pinball_launch(game)),
                        seat->radius * (4 + 0.12 * pinball->pull));
    if (pinball_awaits_launch(game))
        pen_arrow(pen, seat->position, tip, INK_AIM, STROKE_SOLID);
}

static void draw_flash(const PinballGame *game, int number, Pen *pen) {
    const Level *level = game->referee.level;
    const Wall *wall = &level->walls.items[number];
    bool flashes = wall->score > 0 &&
                   referee_time(&game->referee) < game->walls[number].hit_at + FLASH_SECONDS;
    if (flashes)
        pen_outline(pen, &wall->outline, ink_tinted(INK_SELECTED, TINT_YELLOW), STROKE_BOLD);
    if (flashes && wall->outline.closed)
        pen_area(pen, &wall->outline, 1, ink_tinted(INK_SELECTED, TINT_YELLOW));
}

static void draw_playfield(Play *play, Pen *pen) {
    const PinballGame *game = game_of(play);
    const Level *level = &play->loaded->level;
    for (int i = 0; i < (int)level->walls.count; i++)
        draw_flash(game, i, pen);
    for (size_t i = 0; i < level->zones.count; i++)
        if (game->lit[i])
            decorations_lamp(pen, &level->zones.items[i], INK_GREEN);
    inserts_draw(pen, game);
    if (game->loaded > 0)
        draw_plunger((PinballScreen *)play, pen);
}

static void write_news(const PinballGame *game, bool playing, Panel *panel) {
    const char *news = game->tilted ? "TILT" : referee_news(&game->referee);
    Rect line = panel_next(panel);
    if (news)
        canvas_text_centered(panel->canvas, line, INK_WARNING, news);
    else if (playing && referee_time(&game->referee) < game->saved_until)
        canvas_text_centered(panel->canvas, line, INK_GOOD, "Ball save is on");
}

static void write_panel(Play *play, Panel *panel) {
    const PinballGame *game = game_of(play);
    backglass_lamps(panel, game, game_record(play)->best);
    if (is_launching(play))
        panel_gauge(panel, INK_AIM, "plunger", ((PinballScreen *)play)->pull / 100.0);
    else
        panel_gauge(panel, INK_RED, "tilt   ", game->tilted ? 1 : game->shaken / PINBALL_TILT);
    backglass_mission(panel, game);
    write_news(game, is_playing(play), panel);
    const char *description = play->loaded->level.description;
    if (is_holding(play) && !app_reports_releases(play->screen.app) && game->ball == 1) {
        panel_paragraph(panel, INK_TEXT,
                        "To aim from the cradle: tap once to drop the flipper, let the ball roll, "
                        "and tap again.");
    } else if (description && !is_under_way(play) && !is_over(play)) {
        panel_paragraph(panel, INK_TEXT, description);
    } else {
        panel_heading(panel, "Points");
        backglass_prizes(panel, game);
    }
}

static void write_status(Play *play, char *text, size_t size) {
    snprintf(text, size, "ball %d   score %.0f", game_of(play)->ball, game_of(play)->score);
}

static void draw_game_over(Play *play, Canvas *canvas, Rect field) {
    const Record *record = game_record(play);
    if (!record->settled || play_shows_feedback(play))
        return;
    char *text = text_format("%.0f points", game_of(play)->score);
    results_draw(canvas, field, INK_WARNING, "Game over", text, record);
    free(text);
}

Screen *pinball_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {
        .size = sizeof(PinballScreen),
        .rules = &pinball_rules,
        .refereed = true,
        .start = start,
        .title = "Pinball",
        .bindings = bindings,
        .binding_count = COUNT_OF(bindings),
        .draw = draw_playfield,
        .panel = write_panel,
        .panel_rows = PANEL_ROWS,
        .overlay = draw_game_over,
        .status = write_status,
        .tick = follow_game,
        .is_live = is_live,
        .is_under_way = is_under_way,
        .free = game_free,
    };
    return play_new(&ops, loaded, paused);
}

char *pinball_menu_note(const char *name, const char *path) {
    return record_menu_note(&contest, name, path);
}
