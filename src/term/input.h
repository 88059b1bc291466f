// Keys and the mouse, decoded from the bytes that a terminal sends.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// A key is the code point that it types, or one of these.
enum {
    INPUT_NONE = 0,
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 27,
    INPUT_BACKSPACE = 127,
    INPUT_LEFT = 0x110000,
    INPUT_RIGHT,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_INSERT,
    INPUT_DELETE,
    INPUT_BACK_TAB,
    INPUT_LEFT_SHIFT, // the two Shift keys themselves, only where releases are reported
    INPUT_RIGHT_SHIFT,
    // The mouse.
    INPUT_MOUSE_LEFT,
    INPUT_MOUSE_MIDDLE,
    INPUT_MOUSE_RIGHT,
    INPUT_MOUSE_MOVE, // with no button down
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    // The terminal's answers, which no screen sees.
    INPUT_REPLY_READY,
    INPUT_REPLY_RELEASES,
    INPUT_REPLY_ABILITY, // see abilities.h
};

#define INPUT_CONTROL(letter) ((letter)&0x1f)

// A held key repeats, and so does a button as it is dragged. Most terminals report a key's
// repeats as presses, and never its release.
typedef enum { INPUT_PRESS, INPUT_REPEAT, INPUT_RELEASE } InputPhase;

typedef struct {
    int key;
    InputPhase phase;
    bool shift, control; // for keys that type nothing, and the mouse; Alt counts as Control
    int column, row;     // of the mouse
    // Only where releases are reported, and otherwise 0:
    int plain; // what it would type with Caps Lock off and on a Latin layout
    int code;  // the same for a key's press and its release, whatever else is held
} Input;

// Decodes the first input in `bytes` and returns how many bytes it took; those that mean nothing
// give INPUT_NONE. Returns 0 if more are needed, unless `ended` says that no more are coming.
size_t input_decode(const unsigned char *bytes, size_t count, bool ended, Input *input);

static inline bool input_is_mouse(const Input *input) {
    return input->key >= INPUT_MOUSE_LEFT && input->key <= INPUT_WHEEL_DOWN;
}

// The key as a command, where the text that it types is not wanted.
static inline int input_command(const Input *input) {
    return input->plain ? input->plain : input->key;
}

// Whether it types a character.
static inline bool input_is_text(const Input *input) {
    return input->key >= ' ' && input->key != INPUT_BACKSPACE && input->key < INPUT_LEFT;
}

// -1, 0 or 1 for an arrow key: right and up are positive.
static inline int input_dx(const Input *input) {
    return (input->key == INPUT_RIGHT) - (input->key == INPUT_LEFT);
}

static inline int input_dy(const Input *input) {
    return (input->key == INPUT_UP) - (input->key == INPUT_DOWN);
}
