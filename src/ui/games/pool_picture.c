// What the pool screen adds to the table: numbers, the cue, the ghost ball and the referee's calls.
#include <stdio.h>
#include <string.h>

#include "draw/color.h"
#include "draw/scene.h"
#include "game/sandbox.h"
#include "ui/games/pool.h"
#include "ui/games/results.h"

static const double DROP_SECONDS = 0.5, CHIP_DOTS = 3.5;
// In radii: how far the guide follows the object ball and the cue ball after they meet.
enum { BALL_GUIDE = 12, CUE_GUIDE = 4 };
enum { GAUGE_CELLS = 10 };

static void fill_circle(Pen *pen, Vec center, double radius, Ink ink) {
    Vec corners[24];
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec_along(center, vec_from_degrees(15.0 * (double)i), radius);
    pen_fill(pen, corners, COUNT_OF(corners), ink);
}

// Text keeps to the terminal's cells, so among pixels a number is drawn in strokes.
static void draw_numeral(Pen *pen, Vec center, double height, const char *number) {
    // Each digit is one line, through points "xy" of a grid that is 4 wide and 6 high.
    static const char *const strokes[] = {
        "103041453616050110",         "152620",   "05163645440040",
        "05163645443323334241301001", "30360242", "460604344341301001",
        "3616050110304142331302",     "064610",   "13040516364544331302011030414233",
        "1030414536160504133344"};
    double unit = height / 6, left = -(3.0 * (double)strlen(number) - 1);
    for (int i = 0; number[i]; i++) {
        Points line = {0};
        for (const char *at = strokes[number[i] - '0']; *at; at += 2)
            array_push(&line,
                       vec_along(center, vec(left + 6 * i + at[0] - '0', at[1] - '0' - 3), unit));
        pen_polyline(pen, line.items, line.count, false, ink_exact(INK_BALL, 0x101010),
                     STROKE_SOLID);
        array_free(&line);
    }
}

static void draw_number(Pen *pen, const Ball *own, Vec at, int ball) {
    char number[12];
    snprintf(number, sizeof number, "%d", ball);
    if (pen->cells && !pen->plain)
        fill_circle(pen, at, own->radius, ink_tinted(INK_SOLID, own->color));
    if (pen->cells) {
        pen_text(pen, at, INK_TITLE, number);
        return;
    }
    fill_circle(pen, at, 0.6 * own->radius, ink_exact(INK_BALL, RGB_WHITE));
    draw_numeral(pen, at, (number[1] ? 0.55 : 0.7) * own->radius, number);
}

// A ball of about one row would be ragged in blocks, and its number would often miss it. It is then
// a chip: a cell with its number, and half a cell on each side.
static bool suits_chips(const PoolGame *game, const Pen *pen) {
    return pen->cells && !pen->plain && !pen->ascii && pool_nine(game) <= 9 &&
           game->referee.level->balls.items[POOL_CUE].radius < pen_dots(pen, CHIP_DOTS);
}

static void draw_chip(Canvas *canvas, const View *view, Vec at, int ball, Ink ink, int side) {
    Vec dots = view_to_dots(view, at);
    int column = view->area.column + (int)floor(dots.x / CELL_WIDTH) + side,
        row = view->area.row + (int)floor(dots.y / view_row_height(view));
    if (!rect_contains(view->area, column, row))
        return;
    Cell *cell = canvas_cell(canvas, column, row);
    if (side == 0)
        *cell = (Cell){(uint32_t) " 123456789"[ball], .ink = INK_TITLE, .paper = ink};
    else
        *cell = (Cell){side < 0 ? U'▐' : U'▌', .ink = ink, .graphic = true,
                       .paper = cell->glyph == (side < 0 ? U'▌' : U'▐') ? cell->ink : cell->paper};
}

static void draw_chips(const Play *play, Canvas *canvas) {
    static const int sides[] = {-1, 1, 0}; // no chip's edge hides another's number
    const PoolGame *game = pool_game_of(play);
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        for (int ball = 0; ball <= pool_nine(game); ball++) {
            Tint color = game->referee.level->balls.items[ball].color;
            Ink ink = color >= TINT_EXACT ? ink_tinted(INK_SOLID, color)
                                          : ink_exact(INK_SOLID, RGB_WHITE);
            if (pool_is_on_table(game, ball))
                draw_chip(canvas, &play->view, pool_ball(game, ball), ball, ink, sides[i]);
        }
}

static void draw_balls(const PoolGame *game, bool as_chips, Pen *pen) {
    if (!as_chips)
        scene_balls(pen, game->referee.sim, POOL_CUE);
    for (int ball = 0; ball <= pool_nine(game); ball++) {
        const Ball *own = &game->referee.level->balls.items[ball];
        double age = (referee_time(&game->referee) - game->sunk_at[ball]) / DROP_SECONDS;
        if (age < 1)
            pen_circle(pen, game->sunk[ball], own->radius * (1 + 2 * age),
                       ink_tinted(INK_GRAY, own->color));
        if (!as_chips && ball != POOL_CUE && pool_is_on_table(game, ball))
            draw_number(pen, own, pool_ball(game, ball), ball);
    }
}

// It is drawn back further for more power, and lies to one side for spin.
static void draw_cue(Pen *pen, Vec ball, double radius, Shot shot) {
    Vec way = vec_from_degrees(shot.aim);
    Vec tip = vec_along(ball, vec_perp(way), -0.6 * radius * shot.side / POOL_SIDE);
    tip = vec_along(tip, way, -radius * (1.6 + 3.0 * shot.power / POOL_POWER));
    pen_line(pen, tip, vec_along(tip, way, -12 * radius), ink_exact(INK_GRAY, 0xe0b878),
             STROKE_BOLD);
}

static void draw_sighting(const PoolGame *game, Shot shot, double radius, Pen *pen) {
    Sighting sight = pool_sight(game, shot);
    Vec ghost = sight.path[sight.count - 1];
    Ink white = ink_tinted(INK_AIM, TINT_WHITE);
    pen_polyline(pen, sight.path, (size_t)sight.count, false, white, STROKE_DASHED);
    if (sight.ball == NO_INDEX)
        return;
    bool legal = sight.ball == pool_target(game);
    Vec ball = pool_ball(game, sight.ball);
    double speed = vec_length(vec_add(sight.cue_away, sight.ball_away));
    pen_circle(pen, ghost, radius, legal ? white : INK_RED);
    if (!legal) {
        pen_label(pen, ghost, vec_sub(ghost, ball), INK_ERROR, "foul");
        return;
    }
    Vec step = vec_scale(vec_unit(sight.ball_away), radius), tip = vec_add(ball, step);
    for (int i = 1;
         i < BALL_GUIDE && !sandbox_is_walled_off(game->referee.sim, ball, vec_add(tip, step)); i++)
        tip = vec_add(tip, step);
    pen_arrow(pen, ball, tip, INK_AIM, STROKE_SOLID);
    if (speed > 0)
        pen_line(pen, ghost, vec_along(ghost, sight.cue_away, CUE_GUIDE * radius / speed), white,
                 STROKE_DOTTED);
}

void pool_draw(Play *play, Pen *pen) {
    PoolScreen *self = (PoolScreen *)play;
    const PoolGame *game = pool_game_of(self);
    self->as_chips = suits_chips(game, pen);
    draw_balls(game, self->as_chips, pen);
    if (game->phase != POOL_AIMING)
        return;
    Vec cue = pool_ball(game, POOL_CUE);
    double radius = sim_ball(game->referee.sim, POOL_CUE).radius;
    if (self->placing && !pool_computer_is_up(self))
        pen_circle(pen, cue, 2 * radius, INK_AIM);
    else
        draw_cue(pen, cue, radius, self->shot);
    draw_sighting(game, self->shot, radius, pen);
}

// ---- Words ----

static const char *name_of(const PoolScreen *self, int player) {
    return self->rival == RIVAL_FRIEND ? player ? "Player 2" : "Player 1"
           : player                    ? "Computer"
                                       : "You";
}

void pool_write_status(Play *play, char *text, size_t size) {
    const PoolScreen *self = (const PoolScreen *)play;
    const PoolGame *game = pool_game_of(self);
    if (game->phase == POOL_CHOOSING)
        *text = 0;
    else if (game->players == 1)
        snprintf(text, size, "shots %d", game->shots[0]);
    else
        snprintf(text, size, "%s%s   %d:%d   %s%s", game->player ? "" : "▸ ", name_of(self, 0),
                 self->racks[0], self->racks[1], name_of(self, 1), game->player ? " ◂" : "");
}

static void draw_result(const PoolScreen *self, Canvas *canvas, Rect field) {
    const PoolGame *game = pool_game_of(self);
    int shots = game->shots[game->player];
    bool is_you = self->rival != RIVAL_FRIEND && game->player == 0;
    char *title = text_format("%s win%s", name_of(self, game->player), is_you ? "" : "s"),
         *text = text_format("In %d shot%s", shots, shots == 1 ? "" : "s");
    results_draw(canvas, field, pool_computer_is_up(self) ? INK_WARNING : INK_GOOD,
                 game->players == 1 ? "Table cleared" : title, text, &self->base.record);
    free(title);
    free(text);
}

// What the last shot did, and who is to do what.
static void draw_call(const PoolScreen *self, Canvas *canvas, Rect field) {
    static const char *const fouls[] = {"", "Foul: the white went down. ",
                                        "Foul: no ball was hit. ", "Foul: the wrong ball first. ",
                                        "Foul: no ball reached a cushion. "};
    const PoolGame *game = pool_game_of(self);
    Text call = {0};
    text_add(&call, "%s", fouls[game->report.foul]);
    if (!game->report.foul && game->report.pocketed)
        text_add(&call, game->report.pocketed >> pool_nine(game) & 1 ? "The last ball comes back. "
                                                                     : "Potted! ");
    const char *name = name_of(self, game->player);
    if (pool_is_break(game))
        text_add(&call, "%s to break. Hit the lowest ball first; pot the %d to win.", name,
                 pool_nine(game));
    else
        text_add(&call, "%s to play the %d%s.", name, pool_target(game),
                 game->in_hand ? ", with ball in hand" : "");
    play_caption(canvas, field, game->report.foul ? INK_WARNING : INK_TEXT, call.items);
    array_free(&call);
}

// Set into the top of the field's frame.
static void draw_gauges(Shot shot, Canvas *canvas, Rect field) {
    static const char *const sides[] = {"full left", "left", "none", "right", "full right"};
    Rect edge = canvas_text(canvas, (Rect){field.column + 1, field.row - 1, field.columns - 2, 1},
                            INK_DIM, " power ");
    for (int cell = 0; cell < GAUGE_CELLS; cell++) {
        bool lit = cell * POOL_POWER < shot.power * GAUGE_CELLS;
        edge = canvas_text(canvas, edge, lit ? INK_AIM : INK_DIM, lit ? "█" : "·");
    }
    edge = canvas_print(canvas, edge, INK_AIM, " %3d%%", shot.power);
    edge = canvas_text(canvas, edge, INK_DIM, "   spin ");
    canvas_print(canvas, edge, INK_AIM, "%s ", sides[shot.side + POOL_SIDE]);
}

void pool_draw_overlay(Play *play, Canvas *canvas, Rect field) {
    const PoolScreen *self = (const PoolScreen *)play;
    PoolPhase phase = pool_game_of(self)->phase;
    if (self->as_chips)
        draw_chips(play, canvas);
    if (phase == POOL_CHOOSING) {
        rivals_draw(canvas, field, RIVALS, self->rival);
    } else if (phase == POOL_AIMING) {
        draw_call(self, canvas, field);
        draw_gauges(self->shot, canvas, field);
    } else if (phase == POOL_OVER && self->base.record.settled && !play_shows_feedback(play)) {
        draw_result(self, canvas, field);
    }
}
