// As much of a terminal as shows carom's pixels: the cursor, sixels and kitty's images. It is
// written from their specifications, and shares no code with what sends them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_PIXEL = 1 << 24 }; // where the terminal shows its text

typedef struct {
    int width, height;
    uint32_t *pixels;               // 0xrrggbb, row by row, to free()
    int sixel_images, kitty_images; // how many were sent
} Shown;

// What a screen of that size shows after these bytes. Anything malformed fails the test.
Shown emulate(const char *bytes, int columns, int rows, int cell_width, int cell_height);
