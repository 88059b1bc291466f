// An SVG file while it is read, and what an element inherits.
#pragma once

#include "import/sketch.h"
#include "import/svg/color.h"
#include "import/svg/css.h"
#include "import/xml.h"

typedef struct {
    const char *id;
    const Element *element;
} Anchor;

typedef struct {
    Sketch *sketch;
    StyleSheet sheet;
    ARRAY(Anchor) anchors;       // sorted
    const char *layer;           // that is wanted, or NULL
    bool found;                  // that layer
    size_t copies, copied_bytes; // of the elements that <use> has repeated
} Drawing;

typedef struct {
    enum { PAINT_NONE, PAINT_PLAIN, PAINT_CURRENT, PAINT_COLOR } kind; // plain is the viewer's ink
    uint32_t rgb;
    bool stated; // and not just SVG's default
    bool clear;  // its opacity is 0
} Paint;

typedef struct Scope {
    const struct Scope *outer;
    const Element *element;
    int depth;
    bool copied; // by a <use>
    bool wanted; // by --layer
    const char *name;
    bool name_fixed; // a <use> has named its copy

    Affine to_level;
    Vec view;  // the size that percentages refer to
    double em; // the size of the font
    Box clip;  // in the level; nothing outside it shows

    Paint fill, stroke, color;
    bool invisible, even_odd, widthless, dashed, marked;
} Scope;

// Whether an element has this name, whatever its prefix.
bool svg_is(const Element *element, const char *name);
// Finds the style sheets, and the elements that have an ID.
void drawing_index(Drawing *drawing, const Element *root);
// The element that "#id" or "url(#id)" names, or NULL.
const Element *drawing_find(const Drawing *drawing, const char *reference);
// Its href, with or without a prefix; or NULL.
const char *drawing_link(const Element *element);
// What its editor or author calls it, or NULL.
const char *drawing_title(const Element *element);
const char *drawing_name(const Element *element);

void drawing_error(const Drawing *drawing, const Element *element, const char *format, ...)
    PRINTF_LIKE(3, 4);
void drawing_omit(const Drawing *drawing, const Element *element, const char *what);
// An attribute in pixels, or `absent`. A percentage is a share of `whole`.
double drawing_length(const Drawing *drawing, const Scope *scope, const char *name, double whole,
                      double absent);

// Counts an element that is read again against the limit. False once past it.
bool drawing_claim_copy(Drawing *drawing, const Element *element);

// These change what a scope inherited by what its element declares.
void scope_frame(Scope *scope, Drawing *drawing, const Declared *declared);
void scope_paint(Scope *scope, const Drawing *drawing, const Declared *declared);
// Whether it puts any ink on the page.
bool paint_shows(Paint paint);
// Sets a key to its colour, if it has one of its own.
void paint_write(Paint paint, const Scope *scope, cJSON *keys, const char *key);

bool svg_is_shape(const Element *element);
// Of the scope's element, in the level. With `filled`, each is closed.
Contours svg_contours(const Drawing *drawing, const Scope *scope, bool filled);
