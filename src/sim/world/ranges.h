// A tree of boxes over the movers' ranges, so that a ball asks only the movers near it.
#pragma once

#include "base/array.h"
#include "geom/box.h"
#include "sim/definitions.h"

// A node is followed by all that it holds.
typedef struct {
    Box box;
    int mover; // NO_INDEX unless it is a leaf
    int size;  // in nodes, with itself
} RangeNode;

typedef ARRAY(RangeNode) RangeTree;

// The leaves are reordered.
void range_tree_add(RangeTree *tree, RangeNode *leaves, size_t count);

// Goes through the movers whose ranges meet a box.
typedef struct {
    const RangeNode *next, *end;
    Box box;
} RangeSearch;

static inline RangeSearch range_search(const RangeTree *tree, Vec point, double distance) {
    return (RangeSearch){tree->items, array_end(tree), box_grow((Box){point, point}, distance)};
}

// NO_INDEX after the last.
static inline int range_next(RangeSearch *search) {
    while (search->next < search->end) {
        const RangeNode *node = search->next;
        bool meets = box_overlaps(node->box, search->box);
        search->next += meets ? 1 : node->size;
        if (meets && node->mover != NO_INDEX)
            return node->mover;
    }
    return NO_INDEX;
}
