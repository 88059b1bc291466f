#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/ascii.h"

char *text_copy(const char *text) {
    return memory_copy(text, strlen(text) + 1, 1);
}

PRINTF_LIKE(2, 0) static void add_values(Text *text, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        memory_exhausted();
    array_reserve(text, text->count + (size_t)length + 1);
    vsnprintf(array_end(text), (size_t)length + 1, format, values);
    text->count += (size_t)length;
}

char *text_vformat(const char *format, va_list values) {
    Text text = {0};
    add_values(&text, format, values);
    return text.items;
}

char *text_format(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = text_vformat(format, values);
    va_end(values);
    return text;
}

void text_add(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_values(text, format, values);
    va_end(values);
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    array_reserve(text, text->count + count + 1);
    memcpy(array_end(text), bytes, count);
    text->count += count;
    text->items[text->count] = 0;
}

char *text_take(Text *text) {
    text_add_bytes(text, "", 0);
    char *taken = text->items;
    *text = (Text){0};
    return taken;
}

// The least character that needs this many continuation bytes.
static const uint32_t least_character[] = {0, 0x80, 0x800, 0x10000};

uint32_t text_next(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += bytes[0] != 0;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return TEXT_INVALID;
    int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return TEXT_INVALID;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < least_character[more] || character >= TEXT_INVALID || surrogate)
        return TEXT_INVALID;
    *text += more;
    return character;
}

void text_add_character(Text *text, uint32_t character) {
    static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
    int more = 3;
    while (character < least_character[more])
        more--;
    char bytes[4] = {(char)(lead[more] | character >> 6 * more)};
    for (int i = 1; i <= more; i++)
        bytes[i] = (char)(0x80 | (character >> 6 * (more - i) & 0x3f));
    text_add_bytes(text, bytes, (size_t)more + 1);
}

bool text_is_unsafe(uint32_t character) {
    bool reorders = (character >= 0x2028 && character <= 0x202e) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character < ' ' || (character >= 0x7f && character < 0xa0) || reorders ||
           character == 0xfffe || character == 0xffff || character == TEXT_INVALID;
}

static char *made_safe(const char *text, char line_end) {
    Text safe = {0};
    for (uint32_t character; (character = text_next(&text));) {
        if (character == '\n')
            text_add_bytes(&safe, &line_end, 1);
        else if (character == '\t' || character == '\r')
            text_add_bytes(&safe, " ", *text != '\n');
        else
            text_add_character(&safe, text_is_unsafe(character) ? '?' : character);
    }
    return text_take(&safe);
}

char *text_safe(const char *text) {
    return made_safe(text, ' ');
}

char *text_safe_lines(const char *text) {
    return made_safe(text, '\n');
}

// Most numbers have 15 digits or fewer and need no exponent. Those are written as "%.15g" would,
// in a tenth of the time.
static bool write_short_number(double number, char *text) {
    double size = fabs(number), scale = 1;
    if (!(size >= 1e-4 && size < 1e15))
        return false;
    int decimals = 0;
    for (; size * scale < 1e14 && size * scale != floor(size * scale); decimals++)
        scale *= 10;
    uint64_t digits = (uint64_t)llround(size * scale);
    if ((double)digits / scale != size)
        return false;
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    char backwards[sizeof(NumberText)], *end = backwards;
    for (int place = 0; digits || place <= decimals; place++, digits /= 10) {
        if (decimals && place == decimals)
            *end++ = '.';
        *end++ = (char)('0' + digits % 10);
    }
    if (number < 0)
        *text++ = '-';
    while (end > backwards)
        *text++ = *--end;
    *text = 0;
    return true;
}

NumberText text_number(double number) {
    NumberText written;
    if (write_short_number(number, written.text))
        return written;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(written.text, sizeof written.text, "%.*g", digits, number);
        if (strtod(written.text, NULL) == number)
            break;
    }
    return written;
}

double text_round(double number, int decimals) {
    char digits[400];
    if (decimals < 0)
        return round(number / pow(10, -decimals)) * pow(10, -decimals) + 0.0;
    double scale = pow(10, decimals), whole = round(number * scale);
    if (decimals <= 22 && fabs(whole) < 1e14 && fabs(number * scale - whole) < 0.45)
        return whole / scale + 0.0; // both are exact, and no tie is near
    snprintf(digits, sizeof digits, "%.*f", decimals, number);
    return strtod(digits, NULL) + 0.0; // no negative zero
}

NumberText text_count(size_t count) {
    NumberText written = count < 1000 ? (NumberText){""} : text_count(count / 1000);
    size_t length = strlen(written.text);
    snprintf(written.text + length, sizeof written.text - length, length ? ",%03zu" : "%zu",
             count % 1000);
    return written;
}

static bool same_letter(char a, char b) {
    return ascii_lower(a) == ascii_lower(b);
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

size_t text_distance(const char *a, const char *b) {
    enum { LONGEST = 40 }; // no more of a word is compared
    size_t rows = strnlen(a, LONGEST), columns = strnlen(b, LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}
