#include "draw/plot/plot.h"

#include <stdio.h>

#include "draw/canvas.h"

enum { LEFT_COLUMNS = 8, COLUMNS_A_TICK = 8, ROWS_A_TICK = 3 };
enum { SHEET_COLUMNS = 96, SHEET_ROWS = 32 };
static const double SHEET_DOT = 5, SHEET_MARGIN = 20, SHEET_TOP = 50;

static const Ink series_inks[MAX_SERIES] = {INK_CYAN, INK_ORANGE, INK_GREEN};

typedef struct {
    Pen *pen;
    const Chart *chart;
    Box sight, frame;
    Vec corner; // where the axes meet
    double row; // the height of a line of text
} Plot;

View plot_view(Rect area) {
    return (View){.area = area, .scale = 1, .moved = true};
}

double plot_tick_step(double span, double most) {
    double least = span / greater(most, 2), power = pow(10, floor(log10(least)));
    double share = least / power * (1 - 1e-9);
    return power * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
}

static Vec place(const Plot *plot, Vec value) {
    Box range = plot->chart->range;
    Vec span = box_size(range), size = box_size(plot->frame), offset = vec_sub(value, range.low);
    return vec_add(plot->frame.low, vec(offset.x / span.x * size.x, offset.y / span.y * size.y));
}

// `align` is 0 to begin at the point, and 1 to end there. Returns the text's width.
static double write_text(const Plot *plot, Vec at, double align, Ink ink, const char *text) {
    double width = canvas_text_width(text) * CELL_WIDTH;
    pen_text(plot->pen, vec(at.x + (0.5 - align) * width, at.y), ink, text);
    return width;
}

static void draw_ticks(const Plot *plot, bool upright) {
    Box range = plot->chart->range, frame = plot->frame;
    double low = upright ? range.low.y : range.low.x, high = upright ? range.high.y : range.high.x;
    bool powers = upright && plot->chart->logarithmic;
    double step =
        plot_tick_step(high - low, upright ? box_size(frame).y / plot->row / ROWS_A_TICK + 1
                                           : box_size(frame).x / CELL_WIDTH / COLUMNS_A_TICK);
    step = powers || (upright && plot->chart->counts) ? greater(step, 1) : step;
    double first = ceil(low / step);
    for (int i = 0; (first + i) * step <= high && i < SHEET_COLUMNS; i++) {
        double value = (first + i) * step + 0.0;
        char text[32];
        snprintf(text, sizeof text, powers && value != 0 ? "1e%.0f" : "%.6g",
                 powers && value == 0 ? 1 : value);
        Vec at = place(plot, vec(value, value));
        Vec foot = upright ? vec(plot->corner.x, at.y) : vec(at.x, plot->corner.y);
        if (!plot->pen->cells)
            pen_line(plot->pen, foot, upright ? vec(frame.high.x, at.y) : vec(at.x, frame.high.y),
                     INK_GRID, STROKE_THIN);
        pen_line(plot->pen, foot, vec_sub(foot, upright ? vec(1, 0) : vec(0, 1)), INK_AXIS,
                 STROKE_SOLID);
        if (upright)
            write_text(plot, vec(plot->corner.x - CELL_WIDTH, at.y), 1, INK_DIM, text);
        else
            write_text(plot, vec(at.x, plot->sight.low.y + 1.5 * plot->row), 0.5, INK_DIM, text);
    }
}

static void draw_axes(const Plot *plot) {
    const Chart *chart = plot->chart;
    Box frame = plot->frame, sight = plot->sight;
    draw_ticks(plot, false);
    draw_ticks(plot, true);
    Vec corners[] = {{plot->corner.x, frame.high.y}, plot->corner, {frame.high.x, plot->corner.y}};
    pen_polyline(plot->pen, corners, 3, false, INK_AXIS, STROKE_SOLID);
    write_text(plot, vec(box_center(frame).x, sight.low.y + plot->row / 2), 0.5, INK_TEXT,
               chart->across);
    Vec at = vec(sight.high.x, sight.high.y - plot->row / 2);
    for (int i = chart->count - 1; i >= 0 && chart->count > 1; i--)
        at.x -= write_text(plot, at, 1, series_inks[i], chart->series[i].name) + CELL_WIDTH;
    write_text(plot, vec(sight.low.x, at.y), 0, INK_TEXT, chart->up);
}

typedef struct {
    Ink ink;
    uint32_t index;
} Dot;

static int compare_dots(const void *first, const void *second) {
    const Dot *a = first, *b = second;
    return a->ink != b->ink ? (a->ink > b->ink) - (a->ink < b->ink)
                            : (a->index > b->index) - (a->index < b->index);
}

// The colour that the level gives each of its balls, copies included.
static Tint *ball_tints(const Level *level, size_t *count) {
    ARRAY(Tint) tints = {0};
    for (const Ball *ball = level->balls.items; ball < array_end(&level->balls); ball++)
        for (uint32_t copy = 0; copy < ball->copies; copy++)
            array_push(&tints, ball->color);
    *count = tints.count;
    return tints.items;
}

// Of the dots that fall together, only the last is drawn, so a million cost no more than the area.
// They go ink by ink, which keeps an SVG small.
static void draw_dots(const Plot *plot, const Series *series) {
    double grain = plot->pen->cells ? 1 : 0.5;
    Vec size = box_size(plot->frame);
    size_t columns = (size_t)(size.x / grain) + 1, rows = (size_t)(size.y / grain) + 1;
    uint32_t *last = memory_new(columns * rows, sizeof *last); // each plus one
    for (size_t i = 0; i < series->points.count; i++) {
        Vec at = vec_sub(place(plot, series->points.items[i]), plot->frame.low);
        last[(size_t)(clamp(at.y, 0, size.y) / grain) * columns +
             (size_t)(clamp(at.x, 0, size.x) / grain)] = (uint32_t)i + 1;
    }
    static const Ink inks[] = {INK_CYAN, INK_ORANGE, INK_GREEN, INK_MAGENTA,
                               INK_BLUE, INK_YELLOW, INK_RED};
    size_t tinted;
    Tint *tints = ball_tints(plot->chart->level, &tinted);
    ARRAY(Dot) dots = {0};
    for (size_t i = 0; i < columns * rows; i++) {
        if (!last[i])
            continue;
        size_t ball = (size_t)series->balls.items[last[i] - 1];
        Tint tint = ball < tinted ? tints[ball] : TINT_DEFAULT;
        array_push(&dots, (Dot){ink_tinted(inks[ball % COUNT_OF(inks)], tint), last[i] - 1});
    }
    if (dots.count)
        qsort(dots.items, dots.count, sizeof(Dot), compare_dots);
    for (const Dot *dot = dots.items; dot < array_end(&dots); dot++)
        pen_dot(plot->pen, place(plot, series->points.items[dot->index]), dot->ink);
    array_free(&dots);
    free(tints);
    free(last);
}

static void draw_bars(const Plot *plot, const Series *series, Ink ink) {
    double width = box_size(plot->frame).x / (double)series->points.count;
    for (size_t i = 0; i < series->points.count; i++) {
        Vec top = place(plot, series->points.items[i]);
        double half = width * (plot->pen->cells ? 0.5 : 0.44), floor = plot->frame.low.y;
        Vec corners[] = {{top.x - half, floor},
                         {top.x - half, top.y},
                         {top.x + half, top.y},
                         {top.x + half, floor}};
        if (top.y <= floor)
            continue;
        if (!plot->pen->plain)
            pen_fill(plot->pen, corners, 4, ink_tinted(INK_ZONE, TINT_CYAN));
        if (plot->pen->plain || !plot->pen->cells)
            pen_polyline(plot->pen, corners, 4, false, ink, STROKE_THIN);
    }
}

static void draw_line(const Plot *plot, const Series *series, Ink ink) {
    Vec *points = memory_new(series->points.count, sizeof *points);
    for (size_t i = 0; i < series->points.count; i++)
        points[i] = place(plot, series->points.items[i]);
    if (series->points.count > 1)
        pen_polyline(plot->pen, points, series->points.count, false, ink, STROKE_SOLID);
    free(points);
}

Box plot_draw(Pen *pen, const Chart *chart) {
    Box sight = view_bounds(&pen->view);
    double row = view_row_height(&pen->view);
    // In cells the axes have a row and a column to themselves, or bars and curves would wipe them
    // out.
    Vec corner = vec_add(sight.low, vec(LEFT_COLUMNS * CELL_WIDTH - 0.5, 3 * row - 0.5));
    Box frame = {vec_add(corner, pen->cells ? vec(0.51, 0.51) : vec(0, 0)),
                 vec_sub(sight.high, vec(1.5, row + 1.5))};
    Plot plot = {pen, chart, sight, frame, corner, row};
    if (!(box_size(plot.frame).x > 0 && box_size(plot.frame).y > 0 &&
          box_size(chart->range).x > 0 && box_size(chart->range).y > 0))
        return box_empty();
    draw_axes(&plot);
    for (int i = 0; i < chart->count; i++) {
        const Series *series = &chart->series[i];
        if (series->style == STYLE_DOTS)
            draw_dots(&plot, series);
        else
            (series->style == STYLE_BARS ? draw_bars : draw_line)(&plot, series, series_inks[i]);
    }
    return plot.frame;
}

void plot_sheet(Paper *paper, const Chart *chart, const char *title) {
    View view = plot_view((Rect){0, 0, SHEET_COLUMNS, SHEET_ROWS});
    paper_page(paper, vec_along(vec(2 * SHEET_MARGIN, SHEET_TOP + SHEET_MARGIN), view_size(&view),
                                SHEET_DOT));
    Pen pen = paper_pen(paper, &view, vec(SHEET_MARGIN, SHEET_TOP), SHEET_DOT);
    plot_draw(&pen, chart);
    pen_finish(&pen);
    paper_text(paper, vec(SHEET_MARGIN, 0.65 * SHEET_TOP),
               (Font){CELL_WIDTH * SHEET_DOT / MONOSPACED_WIDTH, true, true}, INK_TITLE, title);
}
