// Changes to where objects are and which there are. Each adds to the draft's pending step, and
// reads the draft's level as it was before that step: follow it with draft_preview or draft_commit.
#pragma once

#include "edit/draft.h"
#include "edit/handle.h"

// The selected object in the tree, or the root.
cJSON *reshape_node(const Draft *draft, Selection selection);

// Takes the selected handle to `to`, or shifts a whole object by `to - from`.
void reshape_move(Draft *draft, Selection selection, Vec from, Vec to);
// Adds a point to a polyline: on the segment nearest to `at`, or, if a point is selected, halfway
// to the next. At either end of an open line it extends the line. Returns the new point's handle.
Selection reshape_insert(Draft *draft, Selection selection, Vec at);
// Deletes the selected point of a polyline that can spare it, and otherwise the object.
void reshape_delete(Draft *draft, Selection selection);
// Takes over an object, and returns its selection.
Selection reshape_add(Draft *draft, Group group, cJSON *object);

// Shifts the positions in an object that is not yet in the draft.
void reshape_shift_loose(cJSON *object, Vec shift);
