#include "ui/games/scorecard.h"

#include <stdio.h>

enum { CARD_COLUMNS = 46, OTHER_ROWS = 5 }; // the frame, the heading, the total and the foot

ParText scorecard_against_par(int strokes, int par) {
    ParText result = {"even"};
    if (strokes != par)
        snprintf(result.text, sizeof result.text, "%+d", strokes - par);
    return result;
}

// `due` is the par of the strokes played so far.
static void draw_row(Canvas *canvas, Rect line, Ink ink, const Hole *hole, int due) {
    char text[48] = "               ";
    if (hole->strokes)
        snprintf(text, sizeof text, "%9d%6s", hole->strokes,
                 scorecard_against_par(hole->strokes, due).text);
    Ink mark = hole->strokes < due ? INK_GOOD : hole->strokes > due ? INK_WARNING : INK_TEXT;
    line = canvas_text_right(canvas, line, mark, text);
    snprintf(text, sizeof text, "%3d", hole->par);
    canvas_text(canvas, canvas_text_right(canvas, line, INK_DIM, text), ink, hole->title);
}

void scorecard_draw(Canvas *canvas, Rect area, const Course *course, int current, const char *title,
                    const char *foot) {
    int shown = (int)clamp(area.rows - OTHER_ROWS, 1, course->count);
    int first = (int)clamp(current - shown + 1, 0, course->count - shown);
    Rect box = {.columns = (int)lesser(CARD_COLUMNS, area.columns),
                .rows = (int)lesser(shown + OTHER_ROWS, area.rows)};
    box.column = area.column + (area.columns - box.columns) / 2;
    box.row = area.row + (area.rows - box.rows) / 2;
    Rect inside = rect_inset(canvas_box(canvas, box, INK_GOOD, title), 2, 0);

    Rect heading = canvas_text_right(canvas, rect_row(inside, 0), INK_DIM, "par  strokes      ");
    canvas_text(canvas, heading, INK_DIM, "hole");
    for (int i = first; i < first + shown; i++)
        draw_row(canvas, rect_row(inside, 1 + i - first), i == current ? INK_KEY : INK_TEXT,
                 &course->holes[i], course->holes[i].par);
    char name[] = "Total";
    Tally tally = course_tally(course);
    Hole total = {.title = name, .strokes = tally.strokes};
    for (int i = 0; i < course->count; i++)
        total.par += course->holes[i].par;
    draw_row(canvas, rect_row(inside, 1 + shown), INK_TITLE, &total, tally.par);
    canvas_text_centered(canvas, rect_row(inside, 2 + shown), INK_TEXT, foot);
}
