// Letters and digits of ASCII, whatever the locale. <ctype.h> and strcasecmp follow the locale, and
// in a Turkish one the small letter of I is not i.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// These take any int, such as a key's code.
static inline bool ascii_is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_upper(int c) {
    return c >= 'A' && c <= 'Z';
}

static inline int ascii_lower(int c) {
    return ascii_is_upper(c) ? c + ('a' - 'A') : c;
}

static inline bool ascii_is_letter(int c) {
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

static inline bool ascii_is_hex(int c) {
    return ascii_is_digit(c) || (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'f');
}

static inline bool ascii_is_space(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

// Whether two texts agree in their first `length` bytes, but for letter case.
static inline bool ascii_same_start(const char *a, const char *b, size_t length) {
    for (size_t i = 0; i < length && (a[i] || b[i]); i++)
        if (ascii_lower(a[i]) != ascii_lower(b[i]))
            return false;
    return true;
}

static inline bool ascii_same(const char *a, const char *b) {
    return ascii_same_start(a, b, SIZE_MAX);
}
