// Everything is drawn once, with a pen, into a picture for a terminal or a file. Points are in the
// world's units, and what falls outside the view is clipped. Marks are stacked by the layers of
// their inks, and only within a layer by the order of drawing.
#pragma once

#include <stddef.h>

#include "draw/scene/scenery.h"

typedef struct {
    Vec at, toward; // in dots
    Ink ink;
    char *text;
} Label;

typedef struct Pen Pen;

struct Pen {
    View view;
    bool cells;   // it draws in a terminal's characters, and not smoothly
    bool ascii;   // and in whole ones
    bool plain;   // it has no colours for areas, so that they need outlines
    double grain; // detail finer than this many dots may be left out

    // These two hold for what is drawn while they are set.
    bool scenery;   // it seldom changes, so it lies under the paths and is painted once
    double opacity; // cells show no such thing

    // For the device that the pen came from.
    Picture *picture;
    Scenery *kept;
    bool keeps_arcs;
    void (*finish)(Pen *pen); // may be NULL
    void *device;
    ARRAY(Label) labels;
};

// For a device: a pen that draws smoothly in an emptied picture.
Pen pen_start(Picture *picture, const View *view, Scenery *kept);
// Places the labels, hands the picture to its device, and frees what the pen holds.
void pen_finish(Pen *pen);

// Draws what `draw` would, but calls it only if the key, the view or the kind of pen is new. It
// must not ask for labels.
void pen_retain(Pen *pen, Retained *retained, uint64_t key, void (*draw)(Pen *, const void *),
                const void *context);

// The length in the world of a number of dots: for things whose size ignores the zoom.
static inline double pen_dots(const Pen *pen, double dots) {
    return dots / pen->view.scale;
}

// A line's weight comes from its ink, and from STROKE_THIN or STROKE_BOLD.
void pen_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke);
// Quick enough for a million points.
void pen_polyline(Pen *pen, const Vec *points, size_t count, bool closed, Ink ink, Stroke stroke);
// Its arcs are smooth at any zoom.
void pen_outline(Pen *pen, const Outline *outline, Ink ink, Stroke stroke);
// Counter-clockwise from one angle to another, in degrees.
void pen_arc(Pen *pen, Vec center, double radius, double from, double to, Ink ink, Stroke stroke);
void pen_circle(Pen *pen, Vec center, double radius, Ink ink);
// A line round an outline that is so many dots wide, in the ink of an area.
void pen_band(Pen *pen, const Outline *outline, double dots, Ink ink);

// The point of the head is exactly at `to`. STROKE_BOLD makes the head larger too.
void pen_arrow(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke);
// The head of an arrow alone.
void pen_head(Pen *pen, Vec tip, Vec direction, Ink ink);

// One dot, the least mark there is.
void pen_dot(Pen *pen, Vec at, Ink ink);
// However small, it is a spot that is easy to see. In a ball's ink it is shaded as a ball.
void pen_disc(Pen *pen, Vec center, double radius, Ink ink);
// A ball with a spot on it, in the direction of `angle`, to show how it turns.
void pen_spinning_disc(Pen *pen, Vec center, double radius, double angle, Ink ink);
// Fills a polygon by the even-odd rule.
void pen_fill(Pen *pen, const Vec *corners, size_t count, Ink ink);
// The same for several outlines together, each taken as closed.
void pen_area(Pen *pen, const Outline *outlines, size_t count, Ink ink);
// Shades the angle that pen_arc would mark. Cells leave it out.
void pen_sector(Pen *pen, Vec center, double radius, double from, double to, Ink ink);

// For a point to take hold of, and for a cursor: characters in cells, and elsewhere exact.
typedef enum { MARKER_HANDLE, MARKER_CROSS } Marker;
void pen_marker(Pen *pen, Vec at, Marker marker, Ink ink);

// Text centred on a point: in a terminal, to the nearest cell. Labels keep off it.
void pen_text(Pen *pen, Vec at, Ink ink, const char *text);
// Text near a point, if it can on the side that `toward` points to (any length, or zero). Labels
// never cover each other, and avoid lines; the first asked for gets the best place. One whose
// point is out of sight, or for which there is no room, is left out. The text is copied.
void pen_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *text);
// An arrow, labelled at its tip.
void pen_vector(Pen *pen, Vec from, Vec to, Ink ink, const char *label);
