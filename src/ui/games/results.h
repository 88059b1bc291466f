// The box that a game ends with: its result, its medal and the top five.
#pragma once

#include "ui/games/record.h"

enum { RESULTS_TOP_COLUMNS = 28 };

// In the middle of the field. `text` may have several lines.
void results_draw(Canvas *canvas, Rect field, Ink ink, const char *title, const char *text,
                  const Record *record);
// The top five alone, from the top of an area of that many columns.
void results_draw_top(Canvas *canvas, Rect area, const Record *record);
