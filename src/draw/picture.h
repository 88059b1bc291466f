// What a pen has drawn, as marks that a painter turns into cells, pixels or SVG. Places and sizes
// are in dots (see view.h), and lie within a short way of the picture.
#pragma once

#include "base/reporter.h"
#include "base/text.h"
#include "draw/color.h"
#include "draw/ink.h"
#include "draw/view.h"
#include "geom/outline.h"

typedef enum {
    STROKE_SOLID,
    STROKE_DOTTED,
    STROKE_DASHED,
    STROKE_THIN,
    STROKE_BOLD,
} Stroke;

// How a path gets to a node. A number from 0 on is one of the picture's arcs.
enum { STEP_MOVE = -2, STEP_LINE = -1 };

typedef struct {
    Vec at;
    int step;
} Node;

typedef enum {
    MARK_LINE, // a path
    MARK_AREA, // closed paths, filled by the even-odd rule
    MARK_HEAD, // an arrow's: an area whose first node is the tip, and third is on the shaft
    MARK_DOTS, // a single dot at each node
    MARK_DISC, // about its node
    MARK_BALL, // a disc that looks solid; a second node is the spot that shows its spin
    MARK_TEXT, // its node is the middle of its left end
} MarkKind;

typedef struct {
    MarkKind kind;
    Ink ink;
    Stroke stroke;
    uint32_t first, count; // its nodes
    uint32_t text;         // where it starts among the picture's texts
    double size;           // a line's width, or a radius
    double opacity;
} Mark;

typedef struct {
    ARRAY(Mark) marks;
    ARRAY(Node) nodes;
} MarkList;

typedef struct {
    View view;
    MarkList layers[LAYER_COUNT];
    ARRAY(Arc) arcs;   // only where the pen keeps them
    Text texts;        // each with its NUL
    Ink floor;         // the area that most of it lies on, or INK_NONE
    Reporter reporter; // of its painting; resetting keeps it
} Picture;

// Empties it, and keeps its memory. A zeroed picture is ready for this.
void picture_reset(Picture *picture, const View *view);
void picture_free(Picture *picture);
// Adds the marks of another, which must have no arcs.
void picture_append(Picture *picture, const Picture *other);
// Changes `digest` by all that decides how these layers look.
uint64_t picture_digest(const Picture *picture, Layer first, Layer last, uint64_t digest);

// For a painter, on coming to a mark.
void picture_report(const Picture *picture, const MarkList *list, const Mark *mark);

static inline const Node *mark_nodes(const MarkList *list, const Mark *mark) {
    return &list->nodes.items[mark->first];
}

static inline const char *mark_text(const Picture *picture, const Mark *mark) {
    return &picture->texts.items[mark->text];
}

// For a painter that mixes its own colours, in a picture on `paper`.
Rgb mark_color(const Picture *picture, const Mark *mark, Rgb paper);
// The lengths on and off of a broken line; both 0 for a whole one. Ends are round.
Vec mark_dashes(const Mark *mark);
// The first cell of a text, counted from the picture's corner.
void mark_cell(const Picture *picture, const Mark *text, int *column, int *row);
