// The play screen's header, field and panel.
#include <limits.h>
#include <stdio.h>

#include "base/text.h"
#include "draw/figure.h"
#include "draw/scene.h"
#include "ui/play/parts.h"

enum { LOWEST_WITH_STRIP = 16 };
enum { STATUS_BYTES = 160, ROOMY_HEADER = 58, FEW_BALLS = 4, SMALL_BALL_DOTS = 3 };
// Below this share of the speed asked for, the header owns up.
static const double LAGGING = 0.9;

void play_caption(Canvas *canvas, Rect field, Ink ink, const char *text) {
    Rect edge = {field.column + 1, field.row + field.rows, field.columns - 2, 1};
    canvas_print(canvas, edge, ink, " %s ", text);
}

static void draw_header(Play *play, Canvas *canvas, Rect header) {
    const Sim *sim = play_sim(play);
    bool roomy = header.columns >= ROOMY_HEADER;
    char own[STATUS_BYTES], speed[16];
    if (play->ops->status)
        play->ops->status(play, own, sizeof own);
    else if (roomy)
        snprintf(own, sizeof own, "t %s s   bounce %llu", figure_scaled(sim_time(sim), 1).text,
                 (unsigned long long)sim_bounces(sim));
    else
        snprintf(own, sizeof own, "%s s", figure_scaled(sim_time(sim), 1).text);
    playback_speed_text(play, speed, sizeof speed);

    Text status = {0};
    text_add(&status, "%s", own);
    const char *gap = roomy ? "   " : " ";
    if (play->speed != 0 || (roomy && !play->ops->status))
        text_add(&status, "%s%s", gap, speed);
    if (play->assisted && play->ops->is_under_way && roomy)
        text_add(&status, "%spractice", gap);
    if (play->paused)
        text_add(&status, "%spaused", gap);
    else if (play->pace < LAGGING)
        text_add(&status, "%sslowed to %.0f%%", gap, ceil(100 * play->pace));
    else if (timeline_is_replaying(play->timeline))
        text_add(&status, "%sreplay", gap);
    layout_header(canvas, header, play->loaded->level.name, status.items);
    array_free(&status);
}

// An arrow at the edge of the field points the way to a ball that is out of sight.
static void point_to_ball(const Play *play, Pen *pen) {
    Vec ball = sim_ball_position(play_sim(play), play->ball);
    Box sight = view_bounds(&pen->view), inner = box_grow(sight, -pen_dots(pen, 1));
    if (box_contains(sight, ball))
        return;
    Vec tip =
        vec(clamp(ball.x, inner.low.x, inner.high.x), clamp(ball.y, inner.low.y, inner.high.y));
    Vec tail = vec_along(tip, vec_unit(vec_sub(tip, ball)), pen_dots(pen, 6));
    pen_arrow(pen, tail, tip, INK_BALL, STROKE_SOLID);
}

// A small ball would be lost in a crowd, so it has a ring, or a pointer on each side.
static void mark_ball(const Play *play, Pen *pen) {
    const Sim *sim = play_sim(play);
    BallView ball = sim_ball(sim, play->ball);
    if (sim_ball_count(sim) <= FEW_BALLS || ball.radius > pen_dots(pen, SMALL_BALL_DOTS))
        return;
    if (!pen->cells) {
        pen_circle(pen, ball.position, greater(ball.radius, pen_dots(pen, 1.8)) + pen_dots(pen, 1),
                   INK_TITLE);
        return;
    }
    Vec aside = vec(pen_dots(pen, SMALL_BALL_DOTS + 1), 0);
    pen_text(pen, vec_sub(ball.position, aside), INK_TITLE, "▶");
    pen_text(pen, vec_add(ball.position, aside), INK_TITLE, "◀");
}

// In a crowd, or long after, a running ball's arrows would only distract.
static bool shows_arrows(const Play *play, const Event *bounce) {
    const Sim *sim = play_sim(play);
    if (!bounce || bounce->contacts > 1 || !play->show_readout || play->hide_arrows)
        return false;
    return play->paused ||
           (sim_ball_count(sim) <= FEW_BALLS && sim_time(sim) - bounce->time < play->trail_seconds);
}

static void draw_field(Play *play, Canvas *canvas) {
    const Sim *sim = play_sim(play);
    const World *world = sim_world(sim);
    bool has_ball = play_has_ball(play);
    Pen pen = canvas_pen(canvas, &play->view);
    if (play->show_mesh) {
        scene_mesh(&pen, world);
        scene_triangle(&pen, world, has_ball ? sim_ball_triangle(sim, play->ball) : MESH_NONE);
    }
    scene_level(&pen, play->scenery ? play->scenery : world_level(world), sim);
    const Event *bounce = play_bounce(play);
    bool arrows = shows_arrows(play, bounce);
    // On stepping to a bounce, its arrows matter more than the other balls' trails.
    bool stepped = arrows && play->paused && bounce->time == sim_time(sim);
    if (play->show_trail)
        (stepped ? trail_draw_own : trail_draw)(&play->trail, &pen, sim, play->trail_seconds);
    if (arrows)
        scene_bounce(&pen, bounce);
    if (!play->hide_balls)
        scene_balls(&pen, sim, play->ball);
    bool marked = has_ball && !play->hide_mark;
    if (marked && (play->view.moved || !play->ops->panel))
        point_to_ball(play, &pen);
    if (marked && !play->ops->panel)
        mark_ball(play, &pen);
    if (play->ops->draw)
        play->ops->draw(play, &pen);
    if (play->ops->refereed)
        feedback_draw(play, &pen);
    pen_finish(&pen);
}

static void draw_problem(const char *problem, Canvas *canvas, Rect area) {
    Rect box = {area.column, area.row, area.columns, 0};
    box.rows = canvas_paragraph(NULL, rect_inset(box, 2, 0), INK_ERROR, problem) + 2;
    box.rows = (int)lesser(box.rows, area.rows - 1);
    box.row += area.rows - box.rows;
    Rect inside = canvas_box(canvas, box, INK_ERROR, "Not reloaded");
    canvas_paragraph(canvas, rect_inset(inside, 1, 0), INK_TEXT, problem);
}

// The last line takes all that is left, and so shows if it is cut.
static void write_description(Canvas *canvas, Rect area, const char *text) {
    for (int row = 0; row < area.rows; row++) {
        const char *rest;
        int length = (int)canvas_wrap(text, area.columns, &rest);
        canvas_print(canvas, rect_row(area, row), INK_DIM, "%.*s",
                     row + 1 < area.rows ? length : INT_MAX, text);
        text = rest;
    }
}

void field_draw(Screen *screen, Canvas *canvas, Rect area) {
    Play *play = (Play *)screen;
    const PlayOps *ops = play->ops;
    play->strip = (Rect){0};
    if (ops->strip && area.rows >= LOWEST_WITH_STRIP) {
        play->strip = rect_row(area, area.rows - 1);
        area.rows -= play->strip.rows;
        ops->strip(play, canvas, play->strip);
    }
    Arrangement plan = arrangement_choose(play, area);
    Layout layout = plan.layout;
    play->compact = plan.compact;
    draw_header(play, canvas, layout.header);
    write_description(canvas, plan.description, play->loaded->level.description);
    canvas_box(canvas, layout.frame, INK_DIM, NULL);
    camera_place(play, layout.field);
    draw_field(play, canvas);
    if (play->following)
        canvas_text_right(canvas, rect_inset(rect_row(layout.frame, 0), 2, 0), INK_DIM,
                          " following ");

    live_plot_draw(play, canvas, plan.plot);
    Panel panel = panel_start(canvas, layout.panel, plan.compact ? COMPACT_COLUMNS : PANEL_COLUMNS);
    if (plan.compact) {
        readout_write_compact(play, &panel);
    } else if (play->show_readout) {
        readout_write(play, &panel);
        if (ops->readout)
            ops->readout(play, &panel);
    } else if (ops->panel) {
        ops->panel(play, &panel);
    }
    if (ops->refereed)
        feedback_overlay(play, canvas, layout.field);
    if (ops->overlay)
        ops->overlay(play, canvas, layout.field);
    if (play->problem)
        draw_problem(play->problem, canvas, area);
}
