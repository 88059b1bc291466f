// How a pen's strokes become marks: thinned, cut to the picture, and with curves flattened. Only
// the pen needs this. All is in dots.
#pragma once

#include "draw/pen.h"

// Adds a mark with no nodes yet, in the layer of its ink. It returns that layer's list.
MarkList *marks_begin(Pen *pen, Mark mark);

// Adds a node to the last mark.
static inline void marks_add_node(MarkList *list, Vec at, int step) {
    array_push(&list->nodes, (Node){at, step});
    list->marks.items[list->marks.count - 1].count++;
}

// These two take an outline in the world's units.
void marks_add_line(Pen *pen, const Outline *outline, Mark mark);
void marks_add_area(Pen *pen, const Outline *outlines, size_t count, Ink ink);
