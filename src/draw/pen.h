// Scenes are drawn once, with a pen; the cell canvas and SVG each supply a device for it.
// Points are in the world's units. Whatever falls outside the view is clipped.
#pragma once

#include <stddef.h>

#include "base/array.h"
#include "draw/ink.h"
#include "draw/view.h"

typedef enum { STROKE_SOLID, STROKE_DOTTED } Stroke;

typedef struct Pen Pen;

// A device works in dots (see view.h).
typedef struct {
    // Both ends are within the picture. A line with equal ends is one dot.
    void (*line)(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke);
    // The head of an arrow; `direction` has length 1.
    void (*head)(Pen *pen, Vec tip, Vec direction, Ink ink);
    // These two may reach far outside the picture. A disc of radius 0 is a small, plain spot.
    void (*disc)(Pen *pen, Vec center, double radius, Ink ink, bool filled);
    void (*fill)(Pen *pen, const Vec *corners, size_t count, Ink ink);
    // UTF-8 that starts in this cell of the picture.
    void (*text)(Pen *pen, int column, int row, const char *text, Ink ink);
    // Whether a cell has something in it that a label had better not hide. May be NULL.
    bool (*is_inked)(const Pen *pen, int column, int row);
} PenDevice;

typedef struct {
    Vec at, toward; // in dots
    Ink ink;
    char *text;
} Label;

struct Pen {
    const PenDevice *device;
    void *target; // the device's own
    View view;
    double grain;     // detail finer than this many dots may be left out
    bool ascii;       // it draws in whole characters
    uint8_t *clutter; // for each cell, how much a label there would hide
    ARRAY(Label) labels;
};

Pen pen_start(const PenDevice *device, void *target, const View *view);
// Places and writes the labels, and frees what the pen holds.
void pen_finish(Pen *pen);

// The length in the world of a number of dots: for things whose size ignores the zoom.
static inline double pen_dots(const Pen *pen, double dots) {
    return dots / pen->view.scale;
}

void pen_line(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke);
// Quick enough for a million points.
void pen_polyline(Pen *pen, const Vec *points, size_t count, bool closed, Ink ink, Stroke stroke);
void pen_arrow(Pen *pen, Vec from, Vec to, Ink ink, Stroke stroke);
// The head of an arrow alone.
void pen_head(Pen *pen, Vec tip, Vec direction, Ink ink);
// Counter-clockwise from one angle to another, in degrees.
void pen_arc(Pen *pen, Vec center, double radius, double from, double to, Ink ink, Stroke stroke);
// One dot, the least mark there is.
void pen_dot(Pen *pen, Vec at, Ink ink);
// A filled disc; however small, it is drawn as a spot that is easy to see.
void pen_disc(Pen *pen, Vec center, double radius, Ink ink);
void pen_circle(Pen *pen, Vec center, double radius, Ink ink);
// Fills a polygon by the even-odd rule: with the ink's pattern if it has one, else solid.
void pen_fill(Pen *pen, const Vec *corners, size_t count, Ink ink);

// Text centred on a point, exactly there. Labels keep off it.
void pen_text(Pen *pen, Vec at, Ink ink, const char *text);
// Text near a point, if it can on the side that `toward` points to (any length, or zero). Labels
// never cover each other, and avoid lines; the first asked for gets the best place. One whose
// point is out of sight, or for which there is no room, is left out. The text is copied.
void pen_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *text);
// An arrow, labelled at its tip.
void pen_vector(Pen *pen, Vec from, Vec to, Ink ink, const char *label);
