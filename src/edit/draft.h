// A level being edited. The JSON tree is what changes, so notes and the order of keys survive;
// the level, its world and its findings follow from the tree.
//
// Every object of a draft can always be read and drawn: a change that would spoil one is refused.
// Faults of the whole, such as a ball inside a wall or a hole with no cup, are only findings.
#pragma once

#include "edit/history.h"
#include "level/world.h"

// The level's lists of what is on the map.
typedef enum { GROUP_NONE, GROUP_WALLS, GROUP_ZONES, GROUP_MOVERS, GROUP_BALLS, GROUPS } Group;

// The level's field that lists a group.
const Field *group_field(Group group);

typedef struct Draft {
    cJSON *holder; // a list of just the root, so that replacing the root can be undone too
    char *name;    // of the file
    History history;
    size_t clean_steps; // the history's steps when the file last matched; SIZE_MAX if none do
    size_t revision;    // goes up whenever the tree may have changed
    Level level;
    ARRAY(cJSON *) entries[GROUPS]; // the items of each list, as the level was last read
    Findings findings;              // with paths but no lines; complete after draft_inspect
    World *world;
    enum { DRAFT_READ, DRAFT_MESHED, DRAFT_INSPECTED } stage;
    struct Draft *before;   // in a preview, the members from `level` on as they were before it
    double inspect_seconds; // of processor time, when it was last inspected
    char *refusal;          // why the last change was refused
} Draft;

// The tree of a text that can be edited, or else NULL with the reasons in `findings`, placed.
cJSON *draft_parse(Document *document, Findings *findings);
// Takes over such a tree.
void draft_start(Draft *draft, cJSON *root, const char *name);
void draft_free(Draft *draft);

static inline cJSON *draft_root(const Draft *draft) {
    return draft->holder->child;
}

// Make changes through `history`, then call one of these. Both return false, with the pending
// changes rolled back and `refusal` set, if an object was spoiled. A preview leaves the step open.
bool draft_preview(Draft *draft);
bool draft_commit(Draft *draft);
void draft_roll_back(Draft *draft);
// Rolls back, sets `refusal` and returns false.
bool draft_refuse(Draft *draft, const char *format, ...) PRINTF_LIKE(2, 3);

bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);
// One step that swaps in another tree from draft_parse.
void draft_replace(Draft *draft, cJSON *root);

bool draft_is_modified(const Draft *draft);
void draft_mark_clean(Draft *draft);

// Meshes the level if it has changed. NULL if it has too many segments.
const World *draft_world(Draft *draft);
// Completes the findings, if the level has changed.
void draft_inspect(Draft *draft);
