// Key tables. One table drives dispatch, the help page and the bottom line.
#pragma once

#include "draw/canvas.h"
#include "term/input.h"

// A binding of an arrow also takes its letter of hjkl, unless that is bound itself; it sees the
// arrow, with `shift` set for a capital.
#define KEYS_ARROWS INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN
// One with `releases`, a key to play with, also takes the capital of its letter.
// In place of a key: every character typed.
enum { KEYS_TEXT = -1 };

typedef struct {
    int keys[10];      // with none, the row is only for help, as for the mouse
    const char *label; // "n/p", "←→", "space"; NULL hides the row
    const char *hint;  // a word for the bottom line, or NULL to keep it off
    const char *help;  // a few words for the help page, or NULL to keep it off
    void (*run)(void *self, const Input *input);
    bool (*applies)(const void *self); // NULL for always. Help lists the row regardless
    const char *except;                // with KEYS_TEXT: characters left to later bindings
    bool releases;                     // it is also run when the key comes up
    bool once;                         // it is not run again while the key is held
} Binding;

typedef struct {
    const char *title; // its heading in the help
    const Binding *bindings;
    size_t count;
    void *self;
    bool unhinted; // it stays off the bottom line
} KeyTable;

// The first binding that applies wins. Hints come in the same order, as many as fit.
typedef struct {
    KeyTable tables[12];
    size_t count;
} Keys;

void keys_add(Keys *keys, const char *title, const Binding *bindings, size_t count, void *self);
// Keeps the tables from that one on off the bottom line.
void keys_hide_hints(Keys *keys, size_t first);
// Whether a binding would take just this key.
bool keys_take(const Keys *keys, int key);
// Whether the key's binding is one that a held key must not run again.
bool keys_run_once(const Keys *keys, const Input *input);
// Runs the binding for a press or a repeat. Returns whether there was one.
bool keys_dispatch(const Keys *keys, const Input *input);

// The keys that are down, each with the binding that took it and waits for its release.
typedef struct {
    const Binding *binding;
    void *self;
    Input input;
    int code;
} HeldKey;

typedef ARRAY(HeldKey) HeldKeys;

// As keys_dispatch, on a terminal that reports releases.
bool keys_hold(const Keys *keys, const Input *input, HeldKeys *held);
// Tells its binding that a key has come up; with NULL, that all have. Returns whether any was down.
bool keys_release(HeldKeys *held, const Input *input);

// The last table's hints are always shown. Of hints with one label, only the first is.
void keys_draw_hints(const Keys *keys, Canvas *canvas, Rect line);
// The key whose hint is drawn in a column of that line, or INPUT_NONE.
int keys_hinted_at(const Keys *keys, Rect line, int column);
