// The teaching screens' common layout: a diagram, with a page of text beside or below it.
#pragma once

#include "draw/teach/diagram.h"
#include "ui/app.h"

typedef struct {
    Diagram *diagram;   // owned
    View view;          // as last drawn
    Box marked;         // more that must be in sight
    int scroll, hidden; // lines of the page above and below those in sight
} Board;

// Owns the diagram, and frees the last one.
void board_set(Board *board, Diagram *diagram);
// Shows a stage; an animated one runs from its beginning.
void board_go_to(Board *board, int stage);
Pace board_tick(Board *board, double seconds);

// Whether the page would be seen whole, without crowding the picture.
bool board_has_room(const Board *board, const Canvas *canvas, Rect area, const Notes *page);
// Draws all but the header, which is left the area's first row. Of `extra`, it shows the lines that
// fit. Returns the pen that drew the diagram, to add to and then finish.
Pen board_draw(Board *board, Canvas *canvas, Rect area, const Notes *page, const Notes *extra);
// The keys that vary the diagram, if `varying`, and that scroll the page.
void board_keys(Board *board, Keys *keys, bool varying);
