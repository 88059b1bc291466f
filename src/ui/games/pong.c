// The Pong screen.
#include <stdio.h>

#include "base/ascii.h"
#include "draw/decorations.h"
#include "draw/scene.h"
#include "game/pong/pong.h"
#include "ui/games/digits.h"
#include "ui/games/game.h"
#include "ui/games/results.h"
#include "ui/games/rivals.h"
#include "ui/screens.h"

typedef struct {
    GameScreen base;
    int choice;          // among `opponents`
    bool down[SIDES][2]; // which keys are held, where releases are reported: down, up
} PongScreen;

static const PongPlayer opponents[] = {PONG_EASY, PONG_FAIR, PONG_HARD, PONG_HUMAN};
enum { CHOICES = COUNT_OF(opponents) };

// The margin of a win over the computer.
static const Contest contests[] = {[PONG_HUMAN] = {"pong", HIGHER_WINS, .unit = "points"},
                                   [PONG_EASY] = {"pong-easy", HIGHER_WINS, .unit = "points"},
                                   [PONG_FAIR] = {"pong-fair", HIGHER_WINS, .unit = "points"},
                                   [PONG_HARD] = {"pong-hard", HIGHER_WINS, .unit = "points"}};

static Medal medal_for_beating(PongPlayer player) {
    return (Medal)(MEDAL_BRONZE + (player - PONG_EASY));
}

static const PongGame *game_of(const void *play) {
    return play_state(play);
}

static bool is_choosing(const void *self) {
    return game_of(self)->phase == PONG_CHOOSING;
}

static bool is_over(const void *self) {
    return game_of(self)->phase == PONG_OVER;
}

static bool is_playing(const void *self) {
    return !is_choosing(self) && !is_over(self);
}

static PongPlayer opponent(const void *self) {
    return game_of(self)->paddles[SIDE_RIGHT].player;
}

static bool is_duel(const void *self) {
    return is_playing(self) && opponent(self) == PONG_HUMAN;
}

static int points(const Play *play, Side side) {
    return game_of(play)->paddles[side].points;
}

static void *start(Play *play) {
    play->trail_seconds = 0.2;
    return pong_new(play->loaded->world, game_seed());
}

static void settle_match(Play *play) {
    Record *record = game_record(play);
    int margin = points(play, SIDE_LEFT) - points(play, SIDE_RIGHT);
    if (is_over(play) && !record->settled) {
        play->changed = true;
        if (opponent(play) == PONG_HUMAN || margin > 0)
            play_celebrate(play);
        record_open(record, &contests[opponent(play)], play->loaded);
        if (opponent(play) != PONG_HUMAN && margin > 0) {
            record->medals = medals_only(medal_for_beating(opponent(play)), 1);
            record_settle(record, play->screen.app, margin, !play->assisted);
        }
    }
    record->settled = is_over(play);
}

static bool is_live(const Play *play) {
    // At first the paddles take a moment to come to the middle.
    return is_playing(play) || sim_time(play_sim(play)) < 1;
}

static bool is_under_way(const Play *play) {
    return is_playing(play);
}

// ---- Input ----

static void choose(void *self, const Input *input) {
    PongScreen *pong = self;
    pong->choice = (pong->choice + CHOICES - input_dy(input)) % CHOICES;
}

static void begin(void *self, const Input *input) {
    PongScreen *pong = self;
    if (input->key >= '1' && input->key < '1' + CHOICES)
        pong->choice = input->key - '1';
    game_act(self, (Action){PONG_START, .vector = vec(PONG_HUMAN, opponents[pong->choice])});
}

static void steer(PongScreen *pong, Side side, int direction, const Input *input, bool finely) {
    Play *play = &pong->base.play;
    Action action = {PONG_TAP, (int)side, .value = finely ? direction / 3.0 : direction};
    bool *down = pong->down[side];
    if (input->phase == INPUT_RELEASE) {
        bool was_down = down[direction > 0];
        down[direction > 0] = false;
        if (was_down)
            play_act(play, (Action){PONG_MOVE, (int)side, .value = down[1] - down[0]});
        return;
    }
    if (!finely && app_reports_releases(play->screen.app)) {
        action.kind = PONG_MOVE;
        down[direction > 0] = true;
    }
    game_act(play, action);
}

static void steer_by_arrow(void *self, const Input *input) {
    steer(self, is_duel(self) ? SIDE_RIGHT : SIDE_LEFT, input_dy(input), input, input->shift);
}

static void steer_by_letter(void *self, const Input *input) {
    steer(self, SIDE_LEFT, ascii_lower(input->key) == 'w' ? 1 : -1, input,
          ascii_is_upper(input->key));
}

static bool take_mouse(Play *play, const Input *input, Vec point) {
    int listed = rivals_at(play->view.area, CHOICES, input->column, input->row);
    if (is_choosing(play) && listed >= 0 && input->key == INPUT_MOUSE_LEFT) {
        ((PongScreen *)play)->choice = listed;
        begin(play, input);
        return true;
    }
    return !play->paused && play_act(play, (Action){PONG_FOLLOW, SIDE_LEFT, .point = point});
}

static const Binding bindings[] = {
    {{INPUT_UP, INPUT_DOWN}, "↑↓", "choose", .run = choose, .applies = is_choosing},
    {{INPUT_ENTER, '1', '2', '3', '4'},
     "enter",
     "start",
     "Start a match",
     begin,
     .applies = is_choosing},
    {{INPUT_ENTER}, "enter", "play again", .run = game_play_again, .applies = is_over},
    GAME_SIGN_BINDING,
    {{'w', 's', 'W', 'S'}, "w/s", "left paddle", NULL, steer_by_letter, is_duel, .releases = true},
    {{INPUT_UP, INPUT_DOWN}, "↑↓", "right paddle", NULL, steer_by_arrow, is_duel, .releases = true},
    {{INPUT_UP, INPUT_DOWN},
     "↑↓",
     "move",
     "Move; with Shift, finely",
     steer_by_arrow,
     is_playing,
     .releases = true},
    {{'w', 's', 'W', 'S'},
     "w/s",
     NULL,
     "Move the left paddle",
     steer_by_letter,
     is_playing,
     .releases = true},
    {.label = "mouse", .help = "The left paddle follows"},
};

// ---- Drawing ----

static void draw_court(Play *play, Pen *pen) {
    const PongGame *game = game_of(play);
    const Ball *ball = &play->loaded->level.balls.items[0];
    Box bounds = world_bounds(play->loaded->world);
    Vec size = box_size(bounds);
    pen->scenery = true; // the ball flies over the score
    for (Side side = 0; side < SIDES && !is_choosing(play); side++) {
        double toward = game->paddles[side].middle.x < box_center(bounds).x ? -1 : 1;
        if (game->paddles[SIDE_LEFT].middle.x == game->paddles[SIDE_RIGHT].middle.x)
            toward = side == SIDE_LEFT ? -1 : 1;
        Vec at = vec_add(box_center(bounds), vec(0.14 * toward * size.x, 0.36 * size.y));
        digits_draw(pen, at, 0.16 * size.y * pen->view.scale, points(play, side), 1, INK_GUIDE);
    }
    pen->scenery = false;
    if (is_playing(play) && game->returns > 0) {
        char *rally = text_format(" rally %d ", game->returns);
        pen_text(pen, vec_add(box_center(bounds), vec(0, 0.42 * size.y)),
                 game->returns == game->longest ? INK_TITLE : INK_DIM, rally);
        free(rally);
    }
    if (game->phase != PONG_SERVING)
        return;
    scene_body(pen, ball->position, ball->radius, &ball->shape,
               decorations_ball_ink(&play->loaded->level));
    Vec toward = vec_scale(game->paddles[game->receiver].facing, -box_diagonal(bounds) / 14);
    pen_arrow(pen, ball->position, vec_add(ball->position, toward), INK_AIM, STROKE_SOLID);
}

static void write_status(Play *play, char *text, size_t size) {
    bool duel = opponent(play) == PONG_HUMAN;
    if (is_choosing(play))
        snprintf(text, size, "first to %d", play->loaded->level.pong.points);
    else
        snprintf(text, size, "%s %d : %d %s", duel ? "left" : "you", points(play, SIDE_LEFT),
                 points(play, SIDE_RIGHT),
                 duel ? "right" : rivals_skill_name((int)opponent(play) - PONG_EASY));
}

static void draw_result(const PongScreen *pong, Canvas *canvas, Rect field) {
    int left = points(&pong->base.play, SIDE_LEFT), right = points(&pong->base.play, SIDE_RIGHT);
    const char *title = opponent(pong) == PONG_HUMAN ? left > right ? "Left wins" : "Right wins"
                        : left > right               ? "You win"
                                                     : "The computer wins";
    char *text = text_format("%d : %d\nlongest rally: %d", left, right, game_of(pong)->longest);
    if (pong->base.record.settled && !play_shows_feedback(&pong->base.play))
        results_draw(canvas, field,
                     left > right || opponent(pong) == PONG_HUMAN ? INK_GOOD : INK_WARNING, title,
                     text, &pong->base.record);
    free(text);
}

static void draw_messages(Play *play, Canvas *canvas, Rect field) {
    const char *news = referee_news(&game_of(play)->referee);
    const char *description = play->loaded->level.description;
    bool first_point = points(play, SIDE_LEFT) + points(play, SIDE_RIGHT) == 0;
    if (is_choosing(play))
        rivals_draw(canvas, field, CHOICES, ((PongScreen *)play)->choice);
    if (is_choosing(play) && description)
        play_caption(canvas, field, INK_TEXT, description);
    else if (is_over(play))
        draw_result((PongScreen *)play, canvas, field);
    else if (news)
        play_caption(canvas, field, INK_WARNING, news);
    else if (first_point && !app_reports_releases(play->screen.app))
        play_caption(canvas, field, INK_TEXT,
                     "Each tap is a step. Or hold the key, or use the mouse.");
}

Screen *pong_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {
        .size = sizeof(PongScreen),
        .rules = &pong_rules,
        .refereed = true,
        .start = start,
        .title = "Pong",
        .bindings = bindings,
        .binding_count = COUNT_OF(bindings),
        .mouse = take_mouse,
        .draw = draw_court,
        .panel = game_write_no_panel,
        .overlay = draw_messages,
        .status = write_status,
        .tick = settle_match,
        .is_live = is_live,
        .is_under_way = is_under_way,
        .free = game_free,
    };
    return play_new(&ops, loaded, paused);
}

char *pong_menu_note(const char *name, const char *path) {
    double best;
    for (PongPlayer player = PONG_HARD; player >= PONG_EASY; player--)
        if (scores_level_best(contests[player].name, name, path, &best))
            return text_format("beat %s by %.0f, %s", rivals_skill_name((int)player - PONG_EASY),
                               best, medal_name(medal_for_beating(player)));
    return NULL;
}
