// Pictures and text on pages, for a file. Lengths are in points from a page's top left corner.
#pragma once

#include "draw/pen.h"

// An SVG has its pages one below another, and a GIF one after another. A PNG has only the last.
typedef enum { PAPER_SVG, PAPER_PNG, PAPER_PDF, PAPER_GIF } PaperFormat;

typedef struct {
    PaperFormat format;
    bool dark;
    int width;           // in pixels, or in points for PDF; 0 leaves each page its own
    double page_seconds; // of a GIF
    Reporter reporter;   // of the painting of each picture
} PaperStyle;

typedef struct {
    double size;
    bool bold, monospaced;
} Font;

// Monospaced letters are this share of their size wide.
static const double MONOSPACED_WIDTH = 0.6;

typedef struct Paper Paper;

// Reads the format from a file's name. No ending is SVG; false if it is no picture's.
bool paper_format_of(const char *path, PaperFormat *format);
// The Debian package that this build lacked for a format, or NULL if it can write it.
const char *paper_missing_package(PaperFormat format);

// All text, here and through a pen, may come from anywhere: it stays text.
Paper *paper_open(PaperStyle style, const char *title);
// Ends any page and begins the next.
void paper_page(Paper *paper, Vec size);
// A pen whose picture has its top left corner there, and `dot` points to a dot. End it with
// pen_finish before anything else goes on the paper.
Pen paper_pen(Paper *paper, const View *view, Vec corner, double dot);
// `at` is the left end of the baseline.
void paper_text(Paper *paper, Vec at, Font font, Ink ink, const char *text);
double paper_text_width(Paper *paper, Font font, const char *text);
// How many texts so far had letters for which there was no font.
int paper_missing_glyphs(const Paper *paper);
void paper_rule(Paper *paper, Vec from, Vec to, double width, Ink ink);
// Frees the paper and returns the file's bytes, to array_free.
Text paper_close(Paper *paper);
