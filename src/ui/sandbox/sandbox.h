// What the files of the sandbox screen share.
#pragma once

#include "edit/recovery.h"
#include "game/workshop/workshop.h"
#include "ui/play/play.h"

// What the arrow keys do, if no tool has them.
typedef enum { MODE_AIM, MODE_MOVE, MODE_SETTINGS } Mode;

typedef enum {
    TOOL_AIM,
    TOOL_GRAB,
    TOOL_LINE,
    TOOL_PEN,
    TOOL_ERASE,
    TOOL_POUR,
    TOOL_BUMPER,
    TOOL_SPINNER,
    TOOL_TILT,
    TOOL_COUNT,
} Tool;

// The pointer, which the mouse or the arrows move, and the tool that it holds.
typedef struct {
    Tool tool;
    Vec at;
    Vec anchor;       // where a line started, or how far the pen has drawn
    bool down;        // the tool is at work
    bool has_drawn;   // the pen, since it went down
    int size;         // in steps from the usual one
    int poured;       // tries so far, which vary the stream
    double poured_at; // the simulated time of the last
} Hand;

typedef struct {
    Play play;
    Mode mode;
    Setting setting;
    double aimed_at;                   // the simulated time at which the path ahead is shown
    bool pressed, dragged, was_paused; // the mouse, as it aims
    Hand hand;
    bool started, ticked; // once already

    bool unsaved;    // something was drawn, erased or placed since the scene was last saved
    char *save_path; // the last one given, or NULL
    Recovery recovery, offered;
    bool rescued;     // the recovery file has all that was built
    int rescue_error; // why it could not be written, or 0
} Sandbox;

static inline int chosen_ball(const Play *play) {
    return play_has_ball(play) ? play->ball : NO_INDEX;
}

static inline bool is_setting(const void *self) {
    return ((const Sandbox *)self)->mode == MODE_SETTINGS;
}

// The next multiple of `step` in a direction, so that round numbers can always be reached.
static inline double stepped(double value, double step, int direction) {
    return direction ? step * (direction * floor(direction * value / step + 1e-6) + direction)
                     : value;
}

// settings.c. The first two are for a Binding.
void settings_change(void *self, const Input *input);
void settings_ask(void *self, const Input *input);
void settings_write(Play *play, Panel *panel);
// The chosen one's name and value.
void settings_describe(const Sandbox *sandbox, char *text, size_t size);

// tools.c
void tools_add_keys(Play *play, Keys *keys);
bool tools_mouse(Sandbox *sandbox, const Input *input, Vec point);
void tools_tick(Sandbox *sandbox);
void tools_draw(const Sandbox *sandbox, Pen *pen);
// How to use the tool in hand; NULL for TOOL_AIM.
const char *tools_advice(const Sandbox *sandbox);
void tools_draw_strip(Play *play, Canvas *canvas, Rect line);
void tools_click_strip(Play *play, Rect line, int column);

// saving.c
void saving_ask(void *self, const Input *input);
// The scene as a level's text, to free(); NULL if no action has changed it.
char *saving_scene(Play *play);
// For PlayOps.
void saving_rescue(Play *play);
void saving_forget(Play *play);
void saving_close(Play *play);
// Asks whether to go on with a scene that was left unsaved, if there is one.
void saving_offer_recovery(Sandbox *sandbox);
