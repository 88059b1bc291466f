// Strings. Every `char *` returned here is the caller's to free().
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

char *text_copy(const char *text);
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *text_vformat(const char *format, va_list values) PRINTF_LIKE(1, 0);

// A string under construction. After any text_add, `items` is NUL-terminated.
typedef ARRAY(char) Text;

void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_bytes(Text *text, const char *bytes, size_t count);
// Hands over the string and leaves the builder empty.
char *text_take(Text *text);

enum { TEXT_INVALID = 0x110000 };

// Decodes one UTF-8 character, whatever the locale, and steps past it. A malformed byte gives
// TEXT_INVALID. At the terminating NUL it gives 0 and stays.
uint32_t text_next(const char **text);
void text_add_character(Text *text, uint32_t character);

// Whether a byte of UTF-8 is a character's second or later one.
static inline bool text_is_continuation(char byte) {
    return (byte & 0xc0) == 0x80;
}

// Whether a character is a control, changes the order of the text round it, or is malformed.
bool text_is_unsafe(uint32_t character);
// Valid UTF-8 that cannot command a terminal: tabs and line ends become spaces, and other
// controls and malformed bytes become '?'.
char *text_safe(const char *text);
// The same, but '\n' is kept.
char *text_safe_lines(const char *text);

typedef struct {
    char text[32];
} NumberText;

// The shortest form that reads back as the same double.
NumberText text_number(double number);
// To a number of decimals, which may be negative: the double that those digits would read as.
double text_round(double number, int decimals);
// With commas between the thousands.
NumberText text_count(size_t count);

// The edits that turn one word into the other, ignoring case; a swap of neighbours counts as one.
size_t text_distance(const char *a, const char *b);
