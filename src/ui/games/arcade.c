// The screen of a game with rules of its own.
#include <stdio.h>

#include "draw/scene.h"
#include "game/arcade/arcade.h"
#include "ui/games/game.h"
#include "ui/games/results.h"
#include "ui/screens.h"

static const Contest contest = {"arcade", HIGHER_WINS, .unit = "points"};
static const double message_seconds = 2.5;
static const double coarse_degrees = 3, fine_degrees = 0.5;
static const double BARREL_DOTS = 7;
enum { MOST_LAMPS = 10 };

typedef struct {
    GameScreen base;
    bool down[2];  // which keys are held, where releases are reported: back, forward
    bool going_on; // to the next level, at the next tick
} ArcadeScreen;

static const ArcadeGame *game_of(const void *play) {
    return play_state(play);
}

static const Arcade *arcade_of(const void *play) {
    return &((const Play *)play)->loaded->level.arcade;
}

static bool is_over(const void *self) {
    return arcade_is_over(game_of(self));
}

static bool can_go_on(const void *self) {
    return game_of(self)->phase == ARCADE_WON && arcade_of(self)->next;
}

static bool is_ready(const void *self) {
    return game_of(self)->phase == ARCADE_READY;
}

static bool has_paddle(const void *self) {
    return game_of(self)->has_paddle && !is_over(self);
}

static bool paddle_is_upright(const void *self) {
    return has_paddle(self) && fabs(game_of(self)->paddle.mover->axis.y) > M_SQRT1_2;
}

static bool paddle_is_level(const void *self) {
    return has_paddle(self) && !paddle_is_upright(self);
}

static bool has_launcher(const void *self) {
    return arcade_of(self)->player.given && !game_of(self)->has_paddle && !is_over(self);
}

static void *start(Play *play) {
    play->trail_seconds = 0.2;
    record_open(game_record(play), &contest, play->loaded);
    return arcade_new(play->loaded->world, game_seed());
}

static void go_on(Play *play) {
    Loaded *next = load_beside(play->loaded, arcade_of(play)->next);
    if (next->world && next->level.kind == LEVEL_ARCADE) {
        play_load(play, next);
        return;
    }
    char *problem =
        next->world ? text_format("'%s' has no rules", next->level.name) : load_headline(next);
    app_say(play->screen.app, INK_WARNING, "%s", problem);
    free(problem);
    load_free(next);
}

// A win is bronze, and more with a third or two thirds of the balls unused.
static Medal medal_of(const ArcadeGame *game) {
    int balls = game->referee.level->arcade.player.balls, thirds = 3 * game->balls_left;
    return game->phase != ARCADE_WON ? MEDAL_NONE
           : thirds >= 2 * balls     ? MEDAL_GOLD
           : thirds >= balls         ? MEDAL_SILVER
                                     : MEDAL_BRONZE;
}

static void follow_game(Play *play) {
    ArcadeScreen *self = (ArcadeScreen *)play;
    if (self->going_on)
        go_on(play);
    self->going_on = false;
    const ArcadeGame *game = game_of(play);
    Record *record = game_record(play);
    if (is_over(play) && !record->settled) {
        play->changed = true;
        if (game->phase == ARCADE_WON)
            play_celebrate(play);
        record->medals = medals_only(medal_of(game), 0);
        if (game->score > 0 && game->phase != ARCADE_BROKEN)
            record_settle(record, play->screen.app, game->score, !play->assisted);
    }
    record->settled = is_over(play);
    for (int ball = sim_ball_count(game->referee.sim); !play_has_ball(play) && ball-- > 0;)
        if (sim_ball(game->referee.sim, ball).state != BALL_REMOVED)
            play->ball = ball;
}

static bool is_live(const Play *play) {
    return arcade_is_live(game_of(play));
}

static bool is_under_way(const Play *play) {
    return arcade_of(play)->player.given && !is_over(play) && game_of(play)->progress_at > 0;
}

// ---- Input ----

static void launch(void *self, const Input *input) {
    (void)input;
    game_act(self, (Action){.kind = ARCADE_LAUNCH});
}

static void choose_next(void *self, const Input *input) {
    (void)input;
    ((ArcadeScreen *)self)->going_on = true;
}

static void steer(void *self, const Input *input) {
    ArcadeScreen *arcade = self;
    int direction = input_dx(input) + input_dy(input);
    bool *down = arcade->down, was_down = down[direction > 0];
    bool holds = !input->shift && app_reports_releases(arcade->base.play.screen.app);
    down[direction > 0] = holds && input->phase != INPUT_RELEASE;
    if (input->phase == INPUT_RELEASE && was_down)
        play_act(self, (Action){ARCADE_MOVE, .value = down[1] - down[0]});
    else if (input->phase != INPUT_RELEASE)
        game_act(self, (Action){holds ? ARCADE_MOVE : ARCADE_TAP,
                                .value = input->shift ? direction / 3.0 : direction});
}

// The right arrow swings the muzzle to the right, whether it points up or down.
static void aim(void *self, const Input *input) {
    double sense = vec_from_degrees(arcade_of(self)->player.aim).y < 0 ? 1 : -1;
    double turn = input_dx(input) ? input_dx(input) * (input->shift ? fine_degrees : coarse_degrees)
                                  : input_dy(input) * fine_degrees;
    game_act(self, (Action){ARCADE_AIM, .value = game_of(self)->aim + sense * turn});
}

static bool take_mouse(Play *play, const Input *input, Vec point) {
    if (play->paused || !play_act(play, (Action){ARCADE_FOLLOW, .point = point}))
        return false;
    if (input->key == INPUT_MOUSE_LEFT && input->phase == INPUT_PRESS)
        launch(play, input);
    return true;
}

static const Binding bindings[] = {
    {{INPUT_ENTER}, "enter", "next level", .run = choose_next, .applies = can_go_on, .once = true},
    {{INPUT_ENTER},
     "enter",
     "play again",
     .run = game_play_again,
     .applies = is_over,
     .once = true},
    GAME_SIGN_BINDING,
    {{INPUT_ENTER}, "enter", "launch", "Launch the ball", launch, is_ready, .once = true},
    {{INPUT_LEFT, INPUT_RIGHT},
     "←→",
     "move",
     "Move the paddle; with Shift, finely",
     steer,
     paddle_is_level,
     .releases = true},
    {{INPUT_UP, INPUT_DOWN}, "↑↓", "move", NULL, steer, paddle_is_upright, .releases = true},
    {{INPUT_LEFT, INPUT_RIGHT}, "←→", "aim", "Aim the launcher", aim, .applies = has_launcher},
    {{INPUT_UP, INPUT_DOWN}, "↑↓", "finely", "Aim it finely", aim, .applies = has_launcher},
    {.label = "mouse", .help = "Move or aim; a click launches"},
};

// ---- Drawing ----

// The way that the ball will take, as far as its first bounce.
static void draw_guide(Pen *pen, const ArcadeGame *game, const BallDef *ball, double length) {
    Sim *sim = sim_clone(game->referee.sim);
    int number = sim_add_ball(sim, ball);
    Points path = {0};
    if (number != NO_INDEX)
        scene_foresee(&path, sim, number, (Horizon){1, length, 5});
    pen_polyline(pen, path.items, path.count, false, INK_AIM, STROKE_DOTTED);
    array_free(&path);
    sim_free(sim);
}

static void draw_next_ball(Play *play, Pen *pen) {
    const ArcadeGame *game = game_of(play);
    BallDef ball = arcade_next_ball(game);
    Vec muzzle =
        vec_along(ball.position, vec_unit(ball.velocity), ball.radius + pen_dots(pen, BARREL_DOTS));
    if (!game->has_paddle)
        pen_arrow(pen, ball.position, muzzle, INK_AIM, STROKE_SOLID);
    if (!is_ready(play))
        return;
    draw_guide(pen, game, &ball, play_level_size(play) / (game->has_paddle ? 12 : 2.5));
    scene_body(pen, ball.position, greater(ball.radius, pen_dots(pen, 1.35)), &ball.shape,
               ink_tinted(INK_BALL, TINT_WHITE));
}

static void draw_pieces(Play *play, Pen *pen) {
    const ArcadeGame *game = game_of(play);
    const Level *level = &play->loaded->level;
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *zone = &level->zones.items[i];
        Ink ink =
            ink_tinted(ink_tinted(ink_tinted(INK_GRAY, TINT_YELLOW), zone->color), zone->fill);
        if (zone->removable && !game->pieces.of[PIECE_ZONE].items[i].gone)
            pen_outline(pen, &zone->outline, ink,
                        STROKE_BOLD); // hollow, since a ball goes through it
    }
    // A wall that has been hit, and has yet to go, is lit.
    for (size_t i = 0; i < level->walls.count; i++) {
        const GamePiece *piece = &game->pieces.of[PIECE_WALL].items[i];
        const Outline *outline = &level->walls.items[i].outline;
        if (!level->walls.items[i].removable || !piece->hits || piece->gone)
            continue;
        if (outline->closed)
            scene_token(pen, outline, ink_tinted(INK_WALL, TINT_YELLOW));
        else
            pen_outline(pen, outline, ink_tinted(INK_WALL, TINT_YELLOW), STROKE_SOLID);
    }
}

static void draw_field(Play *play, Pen *pen) {
    draw_pieces(play, pen);
    if (arcade_of(play)->player.given && !is_over(play))
        draw_next_ball(play, pen);
}

// How many must yet go for a win, or -1 if that is not how the game is won.
static int to_go(const ArcadeGame *game, const Arcade *arcade) {
    for (size_t i = 0; i < arcade->list.count; i++)
        if (arcade->list.items[i].when == WHEN_GONE && arcade->list.items[i].end == END_WIN)
            return game->pieces.remaining[i].what;
    return -1;
}

static void write_status(Play *play, char *text, size_t size) {
    const ArcadeGame *game = game_of(play);
    int left = to_go(game, arcade_of(play));
    Text status = {0};
    if (left > 0)
        text_add(&status, "%d to go   ", left);
    if (arcade_of(play)->player.given && game->balls_left > MOST_LAMPS)
        text_add(&status, "balls %d   ", game->balls_left);
    for (int i = game->balls_left; i > 0 && game->balls_left <= MOST_LAMPS; i--)
        text_add(&status, "●%s", i == 1 ? "   " : "");
    text_add(&status, "score %.0f", game->score);
    snprintf(text, size, "%s", status.items);
    array_free(&status);
}

static void draw_result(Play *play, Canvas *canvas, Rect field) {
    const ArcadeGame *game = game_of(play);
    const Record *record = game_record(play);
    Text text = {0};
    if (game->phase == ARCADE_BROKEN) {
        text_add(&text,
                 "They set each other off without end.\nGive rules.list[%d] 'once' or 'after'.",
                 game->last_rule);
    } else {
        text_add(&text, "%s%s%.0f points", game->message ? game->message : "",
                 game->message ? "\n" : "", game->score);
    }
    const char *title = game->phase == ARCADE_WON    ? "You win"
                        : game->phase == ARCADE_LOST ? "Game over"
                                                     : "The rules ran away";
    results_draw(canvas, field, game->phase == ARCADE_WON ? INK_GOOD : INK_WARNING, title,
                 text.items, record);
    array_free(&text);
}

static void draw_messages(Play *play, Canvas *canvas, Rect field) {
    const ArcadeGame *game = game_of(play);
    const char *description = play->loaded->level.description;
    if (is_over(play) && game_record(play)->settled && !play_shows_feedback(play))
        draw_result(play, canvas, field);
    else if (game->message && referee_time(&game->referee) < game->said_at + message_seconds)
        play_caption(canvas, field, INK_WARNING, game->message);
    else if (description && game->score == 0)
        play_caption(canvas, field, INK_TEXT, description);
}

Screen *arcade_screen(Loaded *loaded, bool paused) {
    static const PlayOps ops = {
        .size = sizeof(ArcadeScreen),
        .rules = &arcade_rules,
        .refereed = true,
        .start = start,
        .title = "Arcade",
        .bindings = bindings,
        .binding_count = COUNT_OF(bindings),
        .mouse = take_mouse,
        .draw = draw_field,
        .panel = game_write_no_panel,
        .overlay = draw_messages,
        .status = write_status,
        .tick = follow_game,
        .is_live = is_live,
        .is_under_way = is_under_way,
        .free = game_free,
    };
    return play_new(&ops, loaded, paused);
}

char *arcade_menu_note(const char *name, const char *path) {
    return record_menu_note(&contest, name, path);
}
