// The common layout: a header, a framed field, and a panel of text beside or below it.
#pragma once

#include "draw/canvas.h"

enum { PANEL_COLUMNS = 33 };

typedef struct {
    Rect header;
    Rect frame, field; // the field is the inside of the frame
    Rect panel;        // empty where there is no room
} Layout;

// Puts a panel of that size where it leaves `content` larger. Below the field, it is folded into
// as many columns as fit. With no rows there is no panel.
Layout layout_split(Rect area, Box content, int panel_columns, int panel_rows);
// "carom · title" on the left, and the status on the right.
void layout_header(Canvas *canvas, Rect header, const char *title, const char *status);

// Writes line after line down its area, then down the next column. What has no room is dropped.
typedef struct {
    Canvas *canvas;
    Rect area;
    int columns; // the width of a line
    int line;    // the next one
} Panel;

Panel panel_start(Canvas *canvas, Rect area, int columns);
// Takes the next line, to write in as one likes; empty when there is none.
Rect panel_next(Panel *panel);
int panel_lines_left(const Panel *panel);
void panel_line(Panel *panel, Ink ink, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// A dim name on the left, and a value on the right.
void panel_value(Panel *panel, Ink ink, const char *name, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// A name and a bar, filled to a share from 0 to 1.
void panel_gauge(Panel *panel, Ink ink, const char *name, double share);
// A heading with a rule after it.
void panel_heading(Panel *panel, const char *text);
void panel_paragraph(Panel *panel, Ink ink, const char *text);
