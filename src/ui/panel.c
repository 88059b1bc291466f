#include "ui/panel.h"

#include "base/text.h"

enum { COLUMN_GAP = 3, NARROWEST_FIELD = 24, LOWEST_FIELD = 7 };

// The scale at which the content would be shown in a frame; 0 if the frame is too small.
static double content_scale(Rect frame, Box content) {
    if (frame.columns < NARROWEST_FIELD || frame.rows < LOWEST_FIELD)
        return 0;
    View view;
    view_fit(&view, rect_inset(frame, 1, 1), content);
    return view.scale;
}

Layout layout_split(Rect area, Box content, int panel_columns, int panel_rows) {
    Rect body = {area.column, area.row + 1, area.columns, area.rows - 1};
    Layout layout = {.header = rect_inset(rect_row(area, 0), 1, 0), .frame = body};
    int across = (int)greater((body.columns - 2.0 + COLUMN_GAP) / (panel_columns + COLUMN_GAP), 1);
    Rect beside = body, above = body;
    beside.columns -= panel_columns + 2;
    above.rows -= (panel_rows + across - 1) / across;
    double scale_beside = content_scale(beside, content),
           scale_above = content_scale(above, content);
    if (scale_beside == 0 && scale_above == 0) { // then as much of the panel as leaves a field
        above.rows = (int)greater(LOWEST_FIELD, body.rows * 0.6);
        scale_above = content_scale(above, content);
    }
    if (panel_rows > 0 && scale_above > scale_beside) {
        layout.frame = above;
        layout.panel = (Rect){body.column + 1, body.row + above.rows, body.columns - 2,
                              body.rows - above.rows};
    } else if (panel_rows > 0 && scale_beside > 0) {
        layout.frame = beside;
        layout.panel = (Rect){body.column + beside.columns + 1, body.row, panel_columns, body.rows};
    }
    layout.field = rect_inset(layout.frame, 1, 1);
    return layout;
}

void layout_header(Canvas *canvas, Rect header, const char *title, const char *status) {
    enum { LEAST_TITLE = 5 };
    Rect right = {header.column + LEAST_TITLE, header.row, header.columns - LEAST_TITLE, 1};
    header.columns = LEAST_TITLE - 1 + canvas_text_right(canvas, right, INK_TEXT, status).columns;
    if (header.columns >= canvas_text_width("carom · ") + canvas_text_width(title)) {
        header = canvas_text(canvas, header, INK_BALL, "carom");
        header = canvas_text(canvas, header, INK_DIM, *title ? " · " : "");
    }
    canvas_text(canvas, header, INK_TITLE, title);
}

Panel panel_start(Canvas *canvas, Rect area, int columns) {
    return (Panel){canvas, area, columns < area.columns ? columns : area.columns, 0};
}

int panel_lines_left(const Panel *panel) {
    if (panel->columns <= 0 || panel->area.rows <= 0)
        return 0;
    int across = (panel->area.columns + COLUMN_GAP) / (panel->columns + COLUMN_GAP);
    return (int)greater(across * panel->area.rows - panel->line, 0);
}

Rect panel_next(Panel *panel) {
    if (panel_lines_left(panel) == 0)
        return (Rect){0};
    int fold = panel->line / panel->area.rows, row = panel->line++ % panel->area.rows;
    return (Rect){panel->area.column + fold * (panel->columns + COLUMN_GAP), panel->area.row + row,
                  panel->columns, 1};
}

void panel_line(Panel *panel, Ink ink, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = text_vformat(format, values);
    va_end(values);
    canvas_text(panel->canvas, panel_next(panel), ink, text);
    free(text);
}

void panel_value(Panel *panel, Ink ink, const char *name, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = text_vformat(format, values);
    va_end(values);
    Rect left = canvas_text_right(panel->canvas, panel_next(panel), ink, text);
    left.columns--;
    canvas_text(panel->canvas, left, INK_DIM, name);
    free(text);
}

void panel_gauge(Panel *panel, Ink ink, const char *name, double share) {
    Rect line = canvas_print(panel->canvas, panel_next(panel), INK_DIM, "%s ", name);
    int filled = (int)round(clamp(share, 0, 1) * line.columns);
    for (int i = 0; line.columns > 0 && line.rows > 0; i++)
        line = canvas_text(panel->canvas, line, i < filled ? ink : INK_DIM, i < filled ? "█" : "·");
}

void panel_heading(Panel *panel, const char *text) {
    Rect line = canvas_text(panel->canvas, panel_next(panel), INK_TITLE, text);
    for (bool first = true; line.columns > 0 && line.rows > 0; first = false)
        line = canvas_text(panel->canvas, line, INK_DIM, first ? " " : "─");
}

void panel_paragraph(Panel *panel, Ink ink, const char *text) {
    for (const char *rest; *text && panel_lines_left(panel); text = rest)
        panel_line(panel, ink, "%.*s", (int)canvas_wrap(text, panel->columns, &rest), text);
}
