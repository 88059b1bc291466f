#include "level/tint.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "geom/vec.h"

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

// Each part is from 0 to 1.
static Tint from_parts(double red, double green, double blue) {
    // The hue, in degrees, at which each tint from red on gives way to the next.
    static const double ends[] = {15, 44, 75, 160, 200, 265, 340};
    double most = greater(red, greater(green, blue)), least = lesser(red, lesser(green, blue));
    if (most - least < 0.15)
        return most > 0.8 ? TINT_WHITE : TINT_GRAY;
    double hue =
        fmod(vec_degrees(vec(2 * red - green - blue, sqrt(3) * (green - blue))) + 360, 360);
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (hue < ends[i])
            return (Tint)(TINT_RED + i);
    return TINT_RED;
}

static int from_hex(const char *digits) {
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6))
        return -1;
    unsigned long value = strtoul(digits, NULL, 16), bits = count == 3 ? 4 : 8;
    unsigned long full = (1UL << bits) - 1;
    double parts[3];
    for (int i = 2; i >= 0; i--, value >>= bits)
        parts[i] = (double)(value & full) / (double)full;
    return (int)from_parts(parts[0], parts[1], parts[2]);
}

static int nearest(const char *text) {
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strcasecmp(text, others[i].name) == 0)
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

const Aliases tint_aliases = {nearest, pattern};
