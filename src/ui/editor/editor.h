// The editor's state, shared by the files of this folder.
#pragma once

#include "edit/arrange.h"
#include "edit/pick.h"
#include "edit/piece.h"
#include "edit/store.h"
#include "ui/app.h"

typedef enum {
    MODE_SELECT,     // what is under the cursor is selected
    MODE_MOVE,       // the selection follows the cursor
    MODE_DRAW,       // a piece follows the cursor
    MODE_ADJUST,     // the selection is being turned, scaled, rounded or repeated
    MODE_BOX,        // what lies in a box is being marked
    MODE_PROPERTIES, // the keys work in the panel, in this mode and those after it
    MODE_PIECES,
    MODE_COMMANDS,
    MODE_CHOICES,
} Mode;

typedef enum { SNAP_ALL, SNAP_GRID, SNAP_NONE, SNAPS } Snap;

typedef struct Editor Editor;
typedef struct Adjustment Adjustment;

// One of the ways to mirror, align or repeat. A list of them ends with a NULL name.
typedef struct {
    const char *name, *help;
    void (*run)(Editor *editor, int variant);
    int variant;
} Choice;

// The state of MODE_ADJUST.
typedef struct {
    const Adjustment *kind;
    double amount;  // degrees, a factor, a radius or a count
    char typed[24]; // the amount, while it is being typed
    Vec middle;     // of the targets
    bool other;     // Tab has chosen the other way: about the cursor, or all corners
    // Where the mouse was first seen, and the amount then.
    bool pointed;
    Vec pointer;
    double pointed_amount;
} Adjusting;

struct Editor {
    Screen screen;
    Store store;
    Mode mode;
    Selection selection;
    Selections marks; // whole objects; if there are any, commands are for them instead

    // The map.
    View view;
    Box fitted;        // what the view shows until it is zoomed or panned
    Vec aimed, cursor; // where the cursor was sent, and where it snapped to
    Snap snap;
    bool on_tangent;  // it snapped to one
    int grid_notches; // finer or coarser than suits the zoom
    bool show_mesh;
    size_t finding; // the one that the panel shows

    // What a busy mode does is the draft's pending step until it is dropped.
    Vec grabbed;
    bool moving_new; // the last step made what is being moved
    Piece piece;
    Points stroke;
    Adjusting adjusting;
    size_t marks_before_box;

    // The list in the panel.
    char *path;            // of the properties, in MODE_PROPERTIES
    const Choice *choices; // in MODE_CHOICES, after one that only has their title as its name
    int row, top_row;
    Rect list_area, toolbar, strip; // the strip has the buttons for the selection

    // The mouse button that is down, and where it last was.
    enum { DRAG_NONE, DRAG_PRESSED, DRAG_MOVING, DRAG_RIGHT_PRESSED, DRAG_PANNING } drag;
    int drag_column, drag_row;

    // Saving.
    char *save_path;
    void (*after_save)(Editor *editor);
    bool started;
};

static inline Draft *editor_draft(Editor *editor) {
    return &editor->store.draft;
}

static inline const Draft *draft_of(const Editor *editor) {
    return &editor->store.draft;
}

static inline const Level *editor_level(const Editor *editor) {
    return &editor->store.draft.level;
}

// Whether something follows the cursor.
static inline bool editor_is_busy(const Editor *editor) {
    return editor->mode > MODE_SELECT && editor->mode < MODE_PROPERTIES;
}

static inline bool editor_in_panel(const Editor *editor) {
    return editor->mode >= MODE_PROPERTIES;
}

// ---- editor.c ----

// Shows why a change was refused, if it was, and mends the selection. Returns `done`.
bool editor_changed(Editor *editor, bool done);
// The keys that hold in a mode.
void editor_keys(Editor *editor, Mode mode, Keys *keys);
// Ends what is going on, and does what a key does while selecting: for buttons and menus.
void editor_press(Editor *editor, int key);

// ---- cursor.c ----

double cursor_grid(const Editor *editor);
// Sends the cursor to a handle or a tangent within `reach` of a point, or else to `otherwise`.
void cursor_send(Editor *editor, Vec point, double reach, Vec otherwise);
// Selects something and puts the cursor on it.
void cursor_select(Editor *editor, Selection selection);
void cursor_fit_view(Editor *editor);
void cursor_add_keys(Editor *editor, Keys *keys);

// ---- tools.c ----

// Makes whatever is being moved or drawn follow the cursor.
void tool_follow(Editor *editor);
void tool_grab(Editor *editor);
void tool_start(Editor *editor, const Piece *piece);
// Drops what is being moved, or adds a point to what is being drawn.
void tool_confirm(Editor *editor);
// Goes back to selecting, and keeps as much as can be kept.
void tool_finish(Editor *editor);
void tool_cancel(Editor *editor);
void tool_add_keys(Editor *editor, Mode mode, Keys *keys);

// ---- marks.c ----

// The marked objects, or else the selected one. They last until either changes.
Targets marks_targets(const Editor *editor);
// For a Binding: whether there are any.
bool marks_have_targets(const void *editor);
bool marks_include(const Editor *editor, Selection object);
void marks_toggle(Editor *editor, Selection object);
// The box runs from the cursor to wherever that goes.
void marks_start_box(Editor *editor);
void marks_follow_box(Editor *editor);
Box marks_box(const Editor *editor);
void marks_add_keys(Editor *editor, Keys *keys);

// ---- adjust.c ----

typedef enum {
    ADJUST_TURN,
    ADJUST_SCALE,
    ADJUST_ROUND,
    ADJUST_ROW,
    ADJUST_GRID,
    ADJUST_RING,
    ADJUST_MIRROR_X,
    ADJUST_MIRROR_Y,
} AdjustKind;

// Takes an AdjustKind.
void adjust_start(Editor *editor, int kind);
// Adds the adjustment, as it now stands, to the pending step.
void adjust_apply(Editor *editor);
// Follows the mouse. False if the cursor should do that instead.
bool adjust_point(Editor *editor, Vec at);
// Raises or lowers the amount by a step.
void adjust_step(Editor *editor, int by, bool finely);
// What is going on, to free().
char *adjust_status(const Editor *editor);
void adjust_draw(const Editor *editor, Pen *pen);
void adjust_add_keys(Editor *editor, Keys *keys);

// ---- arranging.c ----

extern const Choice repeat_choices[];
void arranging_add_keys(Editor *editor, Keys *keys);

// ---- lists.c ----

void list_open(Editor *editor, Mode mode);
void list_open_choices(Editor *editor, const Choice *choices);
void list_close(Editor *editor);
void list_move(Editor *editor, int by);
// A click on a line of the panel; -1 is its heading.
void list_click(Editor *editor, int line);
// Returns the help for the chosen row, to free(), or NULL.
char *list_draw(Editor *editor, Canvas *canvas, Rect area);
void list_add_keys(Editor *editor, Keys *keys);

// ---- files.c ----

void files_offer_recovery(Editor *editor);
// Follows a change to the file on disk. Returns whether the screen must be drawn again.
bool files_poll(Editor *editor);
void files_leave(Editor *editor);
void files_rescue(Screen *screen);
// Frees the store, and tells on standard error what became of unsaved work.
void files_close(Editor *editor);
void files_add_keys(Editor *editor, Keys *keys);

// ---- map.c, picture.c and mouse.c ----

void map_draw(Editor *editor, Canvas *canvas);
Ink map_finding_ink(const Finding *finding);
void editor_draw(Screen *screen, Canvas *canvas, Rect area);
// The key of the button in a cell, or INPUT_NONE.
int editor_button_at(Editor *editor, int column, int row);
bool editor_mouse(Screen *screen, const Input *input);
