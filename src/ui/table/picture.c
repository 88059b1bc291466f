// The table view's header, field and panel.
#include <limits.h>
#include <stdio.h>

#include "base/text.h"
#include "draw/figure.h"
#include "draw/scene.h"
#include "ui/table/parts.h"

enum { STATUS_BYTES = 160, ROOMY_HEADER = 58, FEW_BALLS = 4, SMALL_BALL_DOTS = 3 };
// Below this share of the speed asked for, the header owns up.
static const double LAGGING = 0.9;

void table_caption(Canvas *canvas, Rect field, Ink ink, const char *text) {
    Rect edge = {field.column + 1, field.row + field.rows, field.columns - 2, 1};
    canvas_print(canvas, edge, ink, " %s ", text);
}

static void draw_header(TableView *table, Canvas *canvas, Rect header) {
    const Sim *sim = table_sim(table);
    bool roomy = header.columns >= ROOMY_HEADER;
    char own[STATUS_BYTES], speed[16];
    if (table->ops->status)
        table->ops->status(table, own, sizeof own);
    else if (roomy)
        snprintf(own, sizeof own, "t %s s   bounce %llu", figure_scaled(sim_time(sim), 1).text,
                 (unsigned long long)sim_bounces(sim));
    else
        snprintf(own, sizeof own, "%s s", figure_scaled(sim_time(sim), 1).text);
    playback_speed_text(table, speed, sizeof speed);

    Text status = {0};
    text_add(&status, "%s", own);
    const char *gap = roomy ? "   " : " ";
    if (table->speed != 0 || (roomy && !table->ops->status))
        text_add(&status, "%s%s", gap, speed);
    if (table->assisted && table->ops->is_under_way && roomy)
        text_add(&status, "%spractice", gap);
    if (table->paused)
        text_add(&status, "%spaused", gap);
    else if (table->pace < LAGGING)
        text_add(&status, "%sslowed to %.0f%%", gap, ceil(100 * table->pace));
    else if (timeline_is_replaying(table->timeline))
        text_add(&status, "%sreplay", gap);
    layout_header(canvas, header, table->loaded->level.name, status.items);
    array_free(&status);
}

// An arrow at the edge of the field points the way to a ball that is out of sight.
static void point_to_ball(const TableView *table, Pen *pen) {
    Vec ball = sim_ball_position(table_sim(table), table->ball);
    Box sight = view_bounds(&pen->view), inner = box_grow(sight, -pen_dots(pen, 1));
    if (box_contains(sight, ball))
        return;
    Vec tip =
        vec(clamp(ball.x, inner.low.x, inner.high.x), clamp(ball.y, inner.low.y, inner.high.y));
    Vec tail = vec_along(tip, vec_unit(vec_sub(tip, ball)), pen_dots(pen, 6));
    pen_arrow(pen, tail, tip, INK_BALL, STROKE_SOLID);
}

// A small ball would be lost in a crowd, so it has a ring, or a pointer on each side.
static void mark_ball(const TableView *table, Pen *pen) {
    const Sim *sim = table_sim(table);
    BallView ball = sim_ball(sim, table->ball);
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
static bool shows_arrows(const TableView *table, const Event *bounce) {
    const Sim *sim = table_sim(table);
    if (!bounce || bounce->contacts > 1 || !table->show_readout || table->hide_arrows)
        return false;
    return table->paused || (sim_ball_count(sim) <= FEW_BALLS &&
                             sim_time(sim) - bounce->time < table->trail_seconds);
}

static void draw_field(TableView *table, Canvas *canvas) {
    const Sim *sim = table_sim(table);
    const World *world = table->loaded->world;
    bool has_ball = table_has_ball(table);
    Pen pen = canvas_pen(canvas, &table->view);
    if (table->show_mesh) {
        scene_mesh(&pen, world);
        scene_triangle(&pen, world, has_ball ? sim_ball_triangle(sim, table->ball) : MESH_NONE);
    }
    scene_level(&pen, &table->loaded->level, sim);
    const Event *bounce = table_bounce(table);
    bool arrows = shows_arrows(table, bounce);
    // On stepping to a bounce, its arrows matter more than the other balls' trails.
    bool stepped = arrows && table->paused && bounce->time == sim_time(sim);
    if (table->show_trail)
        (stepped ? trail_draw_own : trail_draw)(&table->trail, &pen, sim, table->trail_seconds);
    if (arrows)
        scene_bounce(&pen, bounce);
    scene_balls(&pen, sim, table->ball);
    if (has_ball && (table->view.moved || !table->ops->panel))
        point_to_ball(table, &pen);
    if (has_ball && !table->ops->panel)
        mark_ball(table, &pen);
    if (table->ops->draw)
        table->ops->draw(table, &pen);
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

void picture_draw(Screen *screen, Canvas *canvas, Rect area) {
    TableView *table = (TableView *)screen;
    const TableOps *ops = table->ops;
    Arrangement plan = arrangement_choose(table, area);
    Layout layout = plan.layout;
    table->compact = plan.compact;
    draw_header(table, canvas, layout.header);
    write_description(canvas, plan.description, table->loaded->level.description);
    canvas_box(canvas, layout.frame, INK_DIM, NULL);
    camera_place(table, layout.field);
    draw_field(table, canvas);
    if (table->following)
        canvas_text_right(canvas, rect_inset(rect_row(layout.frame, 0), 2, 0), INK_DIM,
                          " following ");

    Panel panel = panel_start(canvas, layout.panel, plan.compact ? COMPACT_COLUMNS : PANEL_COLUMNS);
    if (plan.compact) {
        readout_write_compact(table, &panel);
    } else if (table->show_readout) {
        readout_write(table, &panel);
        if (ops->readout)
            ops->readout(table, &panel);
    } else if (ops->panel) {
        ops->panel(table, &panel);
    }
    if (ops->overlay)
        ops->overlay(table, canvas, layout.field);
    if (table->problem)
        draw_problem(table->problem, canvas, area);
}
