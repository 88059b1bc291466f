#include "level/tint.h"

#include <string.h>

#include "base/ascii.h"
#include "base/text.h"

const char *const tint_names[] = {"default", "red",     "orange", "yellow", "green", "cyan",
                                  "blue",    "magenta", "white",  "gray",   NULL};

static const struct {
    const char *name;
    Tint tint;
} others[] = {
    {"crimson", TINT_RED},    {"maroon", TINT_RED},   {"brown", TINT_ORANGE},
    {"gold", TINT_YELLOW},    {"olive", TINT_YELLOW}, {"lime", TINT_GREEN},
    {"aqua", TINT_CYAN},      {"teal", TINT_CYAN},    {"turquoise", TINT_CYAN},
    {"navy", TINT_BLUE},      {"indigo", TINT_BLUE},  {"purple", TINT_MAGENTA},
    {"violet", TINT_MAGENTA}, {"pink", TINT_MAGENTA}, {"fuchsia", TINT_MAGENTA},
    {"grey", TINT_GRAY},      {"silver", TINT_GRAY},  {"black", TINT_GRAY},
};

static int from_hex(const char *digits) {
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6))
        return -1;
    int value = (int)strtol(digits, NULL, 16);
    if (count == 3)
        value = 0x11 * ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf));
    return TINT_EXACT | value;
}

static int read_alias(const char *text) {
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (ascii_same(text, others[i].name))
            return (int)others[i].tint;
    return *text == '#' ? from_hex(text + 1) : -1;
}

static char *pattern(void) {
    Text text = {0};
    text_add(&text, "^(#([0-9a-fA-F]{3}){1,2}");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        text_add(&text, "|%s", others[i].name);
    text_add(&text, ")$");
    return text.items;
}

const Aliases tint_aliases = {read_alias, pattern};
