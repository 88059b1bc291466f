// The editor's state, shared by the files of this folder.
#pragma once

#include "edit/piece.h"
#include "edit/store.h"
#include "ui/app.h"

typedef enum {
    MODE_SELECT,     // what is under the cursor is selected
    MODE_MOVE,       // the selection follows the cursor
    MODE_DRAW,       // a piece follows the cursor
    MODE_PROPERTIES, // the keys work in the panel, in this mode and the next two
    MODE_PIECES,
    MODE_COMMANDS,
} Mode;

typedef enum { SNAP_ALL, SNAP_GRID, SNAP_NONE, SNAPS } Snap;

typedef struct Editor Editor;

struct Editor {
    Screen screen;
    Store store;
    Mode mode;
    Selection selection;

    // The map.
    View view;
    Box fitted;        // what the view shows until it is zoomed or panned
    Vec aimed, cursor; // where the cursor was sent, and where it snapped to
    Snap snap;
    int grid_notches; // finer or coarser than suits the zoom
    bool show_mesh;
    size_t finding; // the one that the panel shows

    // MODE_MOVE and MODE_DRAW. What they do is the draft's pending step until it is dropped.
    Vec grabbed;
    bool moving_new; // the last step made what is being moved
    const Piece *piece;
    Points stroke;

    // The list in the panel.
    char *path; // of the properties, in MODE_PROPERTIES
    int row, top_row;
    Rect list_area, toolbar;

    // The mouse button that is down, and where it last was.
    enum { DRAG_NONE, DRAG_PRESSED, DRAG_MOVING, DRAG_PANNING } drag;
    int drag_column, drag_row;

    // Saving.
    char *save_path;
    void (*after_save)(Editor *editor);
    bool started;
};

static inline Draft *editor_draft(Editor *editor) {
    return &editor->store.draft;
}

static inline const Level *editor_level(const Editor *editor) {
    return &editor->store.draft.level;
}

// Whether something follows the cursor.
static inline bool editor_is_busy(const Editor *editor) {
    return editor->mode == MODE_MOVE || editor->mode == MODE_DRAW;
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
// Sends the cursor to a handle within `reach` of a point, or else to `otherwise`.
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

// ---- lists.c ----

void list_open(Editor *editor, Mode mode);
void list_close(Editor *editor);
void list_move(Editor *editor, int by);
// A click on a line of the panel; -1 is its heading.
void list_click(Editor *editor, int line);
// Returns the help for the chosen row, to free(), or NULL.
char *list_draw(Editor *editor, Canvas *canvas, Rect area);
void list_add_keys(Editor *editor, Keys *keys);

// ---- files.c ----

void files_offer_recovery(Editor *editor);
// Returns whether the file's news changed anything.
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
// The key of the toolbar's button in a column, or INPUT_NONE.
int editor_toolbar_key(const Editor *editor, int column);
bool editor_mouse(Screen *screen, const Input *input);
