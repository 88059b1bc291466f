// One picture of a frame in pixels, and which of its cells differ from what the terminal shows.
// Only with HAVE_CAIRO.
#pragma once

#include "draw/canvas.h"
#include "draw/paint/smooth.h"

typedef struct {
    Rect area;
    int cell_width, cell_height;
    cairo_surface_t *surface;
    Backdrop backdrop;
    Image shown;
    bool *visible; // for each cell: it showed its pixels, and no text or box
    bool *changed; // for each cell: its pixels need sending
    bool fresh;    // nothing of it has been sent
} Pane;

Pane pane_open(Rect area, int cell_width, int cell_height);
void pane_close(Pane *pane);
// Paints the picture and finds what has changed, which it then takes as sent. The cells of the
// picture's labels get the colour that lies behind them.
void pane_paint(Pane *pane, const Picture *picture, Canvas *canvas, Rgb paper);

// The pixels of some cells, which are counted from the pane's corner.
Image pane_image(const Pane *pane, Rect cells);
bool pane_has_changed(const Pane *pane, Rect cells);
