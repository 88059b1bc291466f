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

// picture.c and readout.c: what is shown.
void picture_draw(Screen *screen, Canvas *canvas, Rect area);
enum { READOUT_ROWS = 15 };
void readout_write(const TableView *table, Panel *panel);
