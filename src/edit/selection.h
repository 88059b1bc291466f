// An object as the editor knows it: one entry of a list in the file. With `repeat`, `scatter` or
// a path of several parts, it makes several of the level's walls, zones, movers or balls.
#pragma once

#include "edit/draft.h"
#include "geom/affine.h"

enum { WHOLE_OBJECT = -1 };

// A zeroed selection is the level itself.
typedef struct {
    Group group;
    int index;
    int handle; // or WHOLE_OBJECT
    int copy;   // which of its repeat's copies is selected; 0 is the original
} Selection;

typedef ARRAY(Selection) Selections;

static inline int group_size(const Draft *draft, Group group) {
    return (int)draft->entries[group].count;
}

static inline bool selection_same_object(Selection a, Selection b) {
    return a.group == b.group && a.index == b.index;
}

// The entry in the tree, or the root.
cJSON *selection_node(const Draft *draft, Selection selection);
// "walls[2]", or "" for the level; to free().
char *selection_path(Selection selection);
// The object that a finding's path starts with.
Selection selection_from_path(const char *path);
// The next object round, or with a step of -1 the one before.
Selection selection_step(const Draft *draft, Selection selection, int step);

// Some of the walls, zones, movers or balls of the level.
typedef struct {
    int first, end;
} Span;

// All that an entry makes.
Span selection_span(const Draft *draft, Selection selection);
// Those of its selected copy.
Span selection_copy_span(const Draft *draft, Selection selection);
int selection_copies(const Draft *draft, Selection selection);
// From the original to its selected copy.
Affine selection_copy_map(const Draft *draft, Selection selection);

// NULL for a ball.
const Outline *group_outline(const Level *level, Group group, int index);
Box span_bounds(const Level *level, Group group, Span span);
