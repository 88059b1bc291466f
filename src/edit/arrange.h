// Changes to whole objects, one or many together. As with those of edit/reshape.h, each adds to the
// draft's pending step.
#pragma once

#include "edit/selection.h"
#include "level/expand/motion.h"

// What a change is made to.
typedef struct {
    const Selection *items;
    size_t count;
    // Whether all their copies go as one body. If not, the selected copy of each is changed, and
    // the other copies follow as their repeat says.
    bool rigid;
} Targets;

Box arrange_bounds(const Draft *draft, Targets targets);
// Where it is natural to turn them: the centre of one curve, or else the middle of their box.
Vec arrange_middle(const Draft *draft, Targets targets);

// Moves, turns, mirrors or scales them.
void arrange_transform(Draft *draft, Targets targets, Affine map);
// Lines them up along an axis, 0 for x: by their low sides at a share of 0, their middles at 0.5
// and their high sides at 1.
void arrange_align(Draft *draft, Targets targets, int axis, double share);
// Leaves the outer two, and puts the middles of the others at equal steps between theirs.
void arrange_spread(Draft *draft, Targets targets, int axis);
// Returns the new objects; free them with array_free.
Selections arrange_copy(Draft *draft, Targets targets);
void arrange_delete(Draft *draft, Targets targets);

// Rounds all corners of those that are polylines or polygons; 0 makes them sharp.
void arrange_round(Draft *draft, Targets targets, double radius);
bool arrange_can_round(const Draft *draft, Targets targets);

// Adds steps to the repeat of each.
void arrange_repeat(Draft *draft, Targets targets, const RepeatStep *steps, size_t count);
// Takes their repeats away. With `keep`, each copy becomes an object of its own.
void arrange_unrepeat(Draft *draft, Targets targets, bool keep);
