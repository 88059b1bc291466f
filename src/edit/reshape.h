// Changes to the shape of one object. Each adds to the draft's pending step, and reads the draft's
// level as it was before that step: follow it with draft_preview or draft_commit.
#pragma once

#include "edit/handle.h"

// Takes the selected handle to a point. On a copy, the original changes so that the copy follows.
void reshape_move(Draft *draft, Selection selection, Vec to);
// Adds a point to a polyline or path: where it is nearest to `at`, or, if a point is selected,
// halfway to the next. At either end of an open line it extends the line. Returns the new point.
Selection reshape_insert(Draft *draft, Selection selection, Vec at);
// Deletes the selected point of a line that can spare it, or the selected step of a repeat.
// Otherwise it changes nothing and returns false.
bool reshape_delete(Draft *draft, Selection selection);

// Whether the selected handle is a corner that can be rounded by itself.
bool reshape_has_corner(const Draft *draft, Selection selection);
// Rounds that corner. A polyline becomes a path.
void reshape_round(Draft *draft, Selection selection, double radius);

// Takes over an object, and returns its selection.
Selection reshape_add(Draft *draft, Group group, cJSON *object);
// A copy of an object's JSON, to change at will and then hand to reshape_put_back, which frees it.
// Only the keys that differ are changed in the draft.
cJSON *reshape_take_copy(const Draft *draft, Selection selection);
void reshape_put_back(Draft *draft, Selection selection, cJSON *changed);
