// The points by which an object is picked up and reshaped.
#pragma once

#include "edit/curve.h"
#include "edit/selection.h"

typedef enum {
    HANDLE_POINT, // of a polyline
    HANDLE_NODE,  // of a path
    HANDLE_CENTER,
    HANDLE_RADIUS,
    HANDLE_WIDTH, // of an ellipse
    HANDLE_HEIGHT,
    HANDLE_FROM,
    HANDLE_TO,
    HANDLE_CORNER, // of a regular polygon
    HANDLE_PIVOT,
    HANDLE_POSITION,
    HANDLE_SCATTER, // a corner of its box
    // From here on they are guides, which show only while their object is selected.
    HANDLE_AIM,     // where a ball would be after AIM_SECONDS
    HANDLE_CONTROL, // of a Bézier curve
    HANDLE_BULGE,   // the middle of an arc of a path
    // And these belong to a repeat, and not to any one copy.
    HANDLE_OFFSET,
    HANDLE_ABOUT,
    HANDLE_MIRROR,
    HANDLE_KINDS,
} HandleKind;

#define AIM_SECONDS 0.5

typedef struct {
    HandleKind kind;
    Vec at;
    int index; // of its point or corner, or of its step in a path or a repeat
    int part;  // which of two
    Vec base;  // where a guide's line starts
} Handle;

typedef ARRAY(Handle) Handles;

// Those of an object, on its selected copy. Free them with array_free.
Handles handles_of(const Draft *draft, Selection selection);
// In the order in which they lie along it.
Handles handles_of_path(const PathData *path);
// For a whole object, its first handle.
Handle selection_handle(const Draft *draft, Selection selection);
int selection_handle_count(const Draft *draft, Selection selection);
// The nearest selection that exists.
Selection selection_mended(const Draft *draft, Selection selection);

bool selection_is_closed(const Draft *draft, Selection selection);
// The ellipse of an object that has a `center`.
Ellipse handle_ellipse(const cJSON *object);

static inline bool handle_is_guide(Handle handle) {
    return handle.kind >= HANDLE_AIM;
}

static inline bool handle_is_of_repeat(Handle handle) {
    return handle.kind >= HANDLE_OFFSET;
}
