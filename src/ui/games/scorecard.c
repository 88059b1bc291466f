#include "ui/games/scorecard.h"

#include <stdio.h>

enum { OTHER_ROWS = 5 }; // the frame, the heading, the total and the foot

ParText scorecard_against_par(int strokes, int par) {
    ParText result = {"even"};
    if (strokes != par)
        snprintf(result.text, sizeof result.text, "%+d", strokes - par);
    return result;
}

// One player's strokes show with how they stand against par; those of several stand side by side.
// `due` is the par of the strokes played. Returns what is left of the line.
static Rect draw_strokes(Canvas *canvas, Rect line, const Round *round, int strokes, int due) {
    char text[48];
    snprintf(text, sizeof text, "%*s", round->players > 1 ? 5 : 15, "");
    if (strokes && round->players > 1)
        snprintf(text, sizeof text, "%5d", strokes);
    else if (strokes)
        snprintf(text, sizeof text, "%9d%6s", strokes, scorecard_against_par(strokes, due).text);
    return canvas_text_right(canvas, line,
                             strokes < due   ? INK_GOOD
                             : strokes > due ? INK_WARNING
                                             : INK_TEXT,
                             text);
}

// The row past the last hole is the total.
static void draw_row(Canvas *canvas, Rect line, const Round *round, int row) {
    const Hole *hole = row < round->course.count ? &round->course.holes[row] : NULL;
    for (int player = round->players; player-- > 0;) {
        Tally tally =
            hole ? (Tally){1, round->strokes[row][player], hole->par} : round_tally(round, player);
        line = draw_strokes(canvas, line, round, tally.strokes, tally.par);
    }
    char par[16];
    snprintf(par, sizeof par, "%3d", hole ? hole->par : course_par(&round->course));
    canvas_text(canvas, canvas_text_right(canvas, line, INK_DIM, par),
                !hole                ? INK_TITLE
                : row == round->hole ? INK_KEY
                                     : INK_TEXT,
                hole ? hole->title : "Total");
}

static void draw_heading(Canvas *canvas, Rect line, const Round *round) {
    for (int player = round->players; player-- > 0;) {
        char name[24] = "  strokes      ";
        if (round->players > 1)
            snprintf(name, sizeof name, "   P%d", player + 1);
        line = canvas_text_right(
            canvas, line, round->players > 1 && player == round->player ? INK_KEY : INK_DIM, name);
    }
    canvas_text(canvas, canvas_text_right(canvas, line, INK_DIM, "par"), INK_DIM, "hole");
}

Rect scorecard_draw(Canvas *canvas, Rect area, const Round *round, const char *title,
                    const char *foot) {
    int holes = round->course.count, shown = (int)clamp(area.rows - OTHER_ROWS, 1, holes);
    int first = (int)clamp(round->hole - shown + 1, 0, holes - shown);
    Rect box = {.columns = (int)lesser(SCORECARD_COLUMNS, area.columns),
                .rows = (int)lesser(shown + OTHER_ROWS, area.rows)};
    box.column = area.column + (area.columns - box.columns) / 2;
    box.row = area.row + (area.rows - box.rows) / 2;
    Rect inside = rect_inset(canvas_box(canvas, box, INK_GOOD, title), 2, 0);
    draw_heading(canvas, rect_row(inside, 0), round);
    for (int i = 0; i <= shown; i++)
        draw_row(canvas, rect_row(inside, 1 + i), round, i < shown ? first + i : holes);
    canvas_text_centered(canvas, rect_row(inside, 2 + shown), INK_TEXT, foot);
    return box;
}
