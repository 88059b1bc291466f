#include "ui/games/results.h"

#include "ui/panel.h"

enum { COLUMNS = 42, DATE_COLUMNS = 11 };

static bool is_entry(const Record *record, int place) {
    for (int i = 0; i < record->entry_count; i++)
        if (scores_place_of(&record->top, &record->entries[i]) == place)
            return true;
    return false;
}

static void write_top(Panel *panel, const Record *record) {
    for (int place = 0; place < record->top.count; place++) {
        const Standing *it = &record->top.places[place];
        Ink ink = is_entry(record, place) ? INK_KEY : INK_TEXT;
        Rect line = canvas_print(panel->canvas, panel_next(panel), ink, "%s%d  %s",
                                 is_entry(record, place) ? "▸" : " ", place + 1,
                                 *it->initials ? it->initials : "···");
        char *date = text_format("%*s", DATE_COLUMNS, it->date),
             *score = text_format("%.*f ", record->contest->decimals, it->score);
        if (line.columns > DATE_COLUMNS + canvas_text_width(score))
            line = canvas_text_right(panel->canvas, line, INK_DIM, date);
        canvas_text_right(panel->canvas, line, ink, score);
        free(date);
        free(score);
    }
}

// What there is to play for next, to free(); "" if nothing.
static char *next_medal(const Record *record) {
    Medal next = record->medal + 1;
    bool known = record->contest && next < MEDALS && isfinite(record->medals.marks[next]) &&
                 record->medals.marks[next] > 1;
    return known ? text_format("%.0f %s win %s", record->medals.marks[next], record->contest->unit,
                               medal_name(next))
                 : text_copy("");
}

void results_draw(Canvas *canvas, Rect field, Ink ink, const char *title, const char *text,
                  const Record *record) {
    char *next = next_medal(record);
    const char *const parts[] = {text, record->verdict, next};
    const Ink inks[] = {INK_TITLE, record->medal ? INK_YELLOW : INK_TEXT, INK_DIM};
    Rect box = {.columns = (int)lesser(COLUMNS, field.columns), .rows = 2};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        box.rows += *parts[i] ? canvas_paragraph(NULL, rect_inset(box, 2, 0), ink, parts[i]) : 0;
    box.rows = (int)lesser(box.rows + record->top.count + (record->top.count > 0), field.rows);
    box.column = field.column + (field.columns - box.columns) / 2;
    box.row = field.row + (field.rows - box.rows) / 2;
    Panel panel =
        panel_start(canvas, rect_inset(canvas_box(canvas, box, ink, title), 1, 0), COLUMNS);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        for (const char *at = parts[i], *rest; *at; at = rest) {
            char *line = text_format("%.*s", (int)canvas_wrap(at, panel.columns, &rest), at);
            canvas_text_centered(canvas, panel_next(&panel), inks[i], line);
            free(line);
        }
    if (record->top.count)
        panel_heading(&panel, "Top five");
    write_top(&panel, record);
    free(next);
}

void results_draw_top(Canvas *canvas, Rect area, const Record *record) {
    char *next = next_medal(record);
    area.rows = (int)lesser(area.rows, 2 + record->top.count + (*next != 0));
    Panel panel = panel_start(
        canvas, rect_inset(canvas_box(canvas, area, INK_GOOD, "Top five"), 1, 0), area.columns);
    write_top(&panel, record);
    canvas_text_centered(canvas, panel_next(&panel), INK_DIM, next);
    free(next);
}
