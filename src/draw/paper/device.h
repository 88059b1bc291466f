// What each format supplies to paper.c.
#pragma once

#include "draw/palette.h"
#include "draw/paper.h"

typedef struct {
    void (*page)(Paper *paper);
    // All but its text.
    void (*picture)(Paper *paper, const Picture *picture, Vec corner, double dot);
    // With a halo of the colour `behind` if that is given, which keeps lines off the letters.
    void (*text)(Paper *paper, Vec at, Font font, Rgb color, const Rgb *behind, const char *text);
    double (*text_width)(Paper *paper, Font font, const char *text);
    // Finishes the bytes, and frees what the device's own members hold.
    void (*close)(Paper *paper);
} PaperDevice;

// The first member of each device's own struct.
struct Paper {
    const PaperDevice *device;
    PaperStyle style;
    Rgb color;
    Vec size; // of the page
    Text bytes;

    Picture picture; // of the pen in use, with its place
    Vec corner;
    double dot;
    Scenery scenery;
    int missing_glyphs; // see paper_missing_glyphs
    char *title;
};

// These return room for their device's struct, with only `device` set.
Paper *svg_open(void);
Paper *surface_open(void);

// Pixels to a point.
static inline double paper_zoom(const Paper *paper) {
    return paper->style.width ? paper->style.width / paper->size.x : 1;
}
