// What the files of the table view share.
#pragma once

#include "ui/table.h"

// playback.c: time.
Pace playback_run(TableView *table, double seconds);
void playback_add_keys(TableView *table, Keys *keys);
// "2×", "1/8×"
void playback_speed_text(const TableView *table, char *text, size_t size);

// camera.c: the view.
void camera_place(TableView *table, Rect field);
bool camera_mouse(TableView *table, const Input *input);
// The arrows, while they pan; these come before a game's keys.
void camera_add_mode_keys(TableView *table, Keys *keys);
void camera_add_keys(TableView *table, Keys *keys);

typedef struct {
    Layout layout;
    Rect description; // empty if it is not shown
    bool compact;     // the readout
} Arrangement;

Arrangement arrangement_choose(const TableView *table, Rect area);

// picture.c and readout.c: what is shown.
void picture_draw(Screen *screen, Canvas *canvas, Rect area);
int readout_rows(const TableView *table);
void readout_write(const TableView *table, Panel *panel);
// Only the vectors of the last bounce, in so many lines of that width.
enum { COMPACT_ROWS = 6, COMPACT_COLUMNS = 24 };
void readout_write_compact(const TableView *table, Panel *panel);
