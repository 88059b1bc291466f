#include "sim/world/ranges.h"

// Ties go by number, so that the tree does not depend on the sort.
static int compare(const RangeNode *a, const RangeNode *b, Vec axis) {
    double apart = vec_dot(vec_sub(box_center(a->box), box_center(b->box)), axis);
    return apart != 0 ? (apart > 0) - (apart < 0) : a->mover - b->mover;
}

static int compare_across(const void *a, const void *b) {
    return compare(a, b, vec(1, 0));
}

static int compare_up(const void *a, const void *b) {
    return compare(a, b, vec(0, 1));
}

void range_tree_add(RangeTree *tree, RangeNode *leaves, size_t count) {
    if (count == 1)
        array_push(tree, *leaves);
    if (count <= 1)
        return;
    Box box = box_empty(), centers = box_empty();
    for (size_t i = 0; i < count; i++) {
        box = box_union(box, leaves[i].box);
        centers = box_include(centers, box_center(leaves[i].box));
    }
    array_push(tree, (RangeNode){box, NO_INDEX, 2 * (int)count - 1});
    qsort(leaves, count, sizeof *leaves,
          box_size(centers).x > box_size(centers).y ? compare_across : compare_up);
    range_tree_add(tree, leaves, count / 2);
    range_tree_add(tree, leaves + count / 2, count - count / 2);
}
