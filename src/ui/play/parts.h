// What the files of the play screen share.
#pragma once

#include "ui/play/play.h"

// playback.c: time.
Pace playback_run(Play *play, double seconds);
void playback_add_keys(Play *play, Keys *keys);
// "2×", "1/8×"
void playback_speed_text(const Play *play, char *text, size_t size);

// feedback.c. All but the first are only for a game with a referee.
void feedback_start(Play *play);
void feedback_ring(Play *play);
void feedback_add_keys(Play *play, Keys *keys);
void feedback_draw(const Play *play, Pen *pen);
void feedback_overlay(const Play *play, Canvas *canvas, Rect field);

// camera.c: the view.
void camera_place(Play *play, Rect field);
bool camera_mouse(Play *play, const Input *input);
// The arrows, while they pan; these come before a game's keys.
void camera_add_mode_keys(Play *play, Keys *keys);
void camera_add_keys(Play *play, Keys *keys);

typedef struct {
    Layout layout;
    Rect description; // empty if it is not shown
    bool compact;     // the readout
    Rect plot;        // in place of the readout; empty if there is none
} Arrangement;

Arrangement arrangement_choose(const Play *play, Rect area);

// live_plot.c: the plot beside a sandbox.
// Begins it afresh, from the present.
void live_plot_start(Play *play);
void live_plot_sample(Play *play);
// After an action.
void live_plot_branch(Play *play);
void live_plot_add_keys(Play *play, Keys *keys);
// False if there is no plot, or no room for it.
bool live_plot_arrange(const Play *play, Rect area, Arrangement *plan);
void live_plot_draw(Play *play, Canvas *canvas, Rect area);
bool live_plot_mouse(Play *play, const Input *input);

// field.c and readout.c: what is shown.
void field_draw(Screen *screen, Canvas *canvas, Rect area);
int readout_rows(const Play *play);
void readout_write(const Play *play, Panel *panel);
// Only the vectors of the last bounce, in so many lines of that width.
enum { COMPACT_ROWS = 6, COMPACT_COLUMNS = 24 };
void readout_write_compact(const Play *play, Panel *panel);
