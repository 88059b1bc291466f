// Colours as CSS writes them: names, #hex, rgb() and hsl().
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t rgb;
    bool clear; // wholly transparent
} CssColor;

bool css_parse_color(const char *text, CssColor *color);
