// The objects of a level, and the points by which they are picked up.
#pragma once

#include "level/level.h"

typedef enum { GROUP_NONE, GROUP_WALLS, GROUP_ZONES, GROUP_MOVERS, GROUP_BALLS, GROUPS } Group;

enum { WHOLE_OBJECT = -1 };

// A zeroed selection is the level itself.
typedef struct {
    Group group;
    int index;
    int handle; // or WHOLE_OBJECT
} Selection;

typedef enum {
    HANDLE_POINT, // of a polyline: the point's index is the handle's
    HANDLE_CENTER,
    HANDLE_RADIUS,
    HANDLE_WIDTH, // of an ellipse
    HANDLE_HEIGHT,
    HANDLE_FROM,
    HANDLE_TO,
    HANDLE_PIVOT,
    HANDLE_POSITION,
    HANDLE_AIM, // where a ball would be after AIM_SECONDS
} HandleKind;

#define AIM_SECONDS 0.5

typedef struct {
    HandleKind kind;
    Vec at;
} Handle;

// The level's field that lists a group.
const Field *group_field(Group group);
int group_size(const Level *level, Group group);

// NULL for a ball or the level.
const Outline *selection_outline(const Level *level, Selection selection);
int selection_handle_count(const Level *level, Selection selection);
// For a whole object, its first handle.
Handle selection_handle(const Level *level, Selection selection);
// The nearest selection that exists in the level.
Selection selection_mended(const Level *level, Selection selection);
// "walls[2]", or "" for the level; to free().
char *selection_path(Selection selection);
// The object that a finding's path starts with.
Selection selection_from_path(const char *path);
// The next object round, or with a step of -1 the one before.
Selection selection_step(const Level *level, Selection selection, int step);

// The nearest handle within reach; else such an outline or ball; else the zone that the point is
// in; else the level. On a tie, the object `favored` wins.
Selection pick(const Level *level, Vec point, double reach, Selection favored);
// The same for handles only.
Selection pick_handle(const Level *level, Vec point, double reach, Selection favored);
// The segment nearest to a point, and how far off it is.
size_t outline_nearest(const Outline *outline, Vec point, double *distance);

static inline bool outline_is_round(const Outline *outline) {
    return outline->radii.x > 0;
}
