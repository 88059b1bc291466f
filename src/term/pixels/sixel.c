#include "term/pixels/sixel.h"

#include <string.h>

// A sixel is a column of six pixels. A band of them is sent once for each colour in it.
enum { BAND = 6, BLANK = '?', TOLERANCE = 5 };

typedef struct {
    int width;
    uint8_t *sixels;                                      // a row for each colour
    int first[IMAGE_MOST_COLORS], end[IMAGE_MOST_COLORS]; // of those set; `end` is 0 if none is
} Band;

// There must be room. A full frame has a hundred thousand of these, too many for printf.
static char *put_number(char *at, char prefix, int number) {
    *at++ = prefix;
    for (int unit = 1000; unit > 0; unit /= 10)
        if (number >= unit || unit == 1)
            *at++ = (char)('0' + number / unit % 10);
    return at;
}

static char *put_run(char *at, uint8_t sixel, int count) {
    if (count > 3) {
        at = put_number(at, '!', count);
        count = 1;
    }
    while (count-- > 0)
        *at++ = (char)(BLANK + sixel);
    return at;
}

static void gather(Band *band, const uint8_t *indices, int rows) {
    for (int x = 0; x < band->width; x++) {
        for (int y = 0; y < rows; y++) {
            int color = indices[y * band->width + x];
            band->sixels[color * band->width + x] |= (uint8_t)(1 << y);
            band->first[color] = band->end[color] ? band->first[color] : x;
            band->end[color] = x + 1;
        }
    }
}

static int run_at(const uint8_t *sixels, int x, int end) {
    int past = x + 1;
    for (uint64_t eight; !sixels[x] && past + 8 <= end; past += 8) { // most of a row is blank
        memcpy(&eight, sixels + past, sizeof eight);
        if (eight)
            break;
    }
    while (past < end && sixels[past] == sixels[x])
        past++;
    return past - x;
}

// It leaves the colour's row empty again.
static void add_color(Text *out, Band *band, int color) {
    uint8_t *sixels = band->sixels + color * band->width;
    int first = band->first[color], end = band->end[color];
    array_reserve(out, out->count + (size_t)(end - first) + 16);
    char *at = put_run(put_number(array_end(out), '#', color), 0, first);
    for (int x = first, run; x < end; x += run) {
        run = run_at(sixels, x, end);
        at = put_run(at, sixels[x], run);
    }
    *at++ = '$';
    out->count = (size_t)(at - out->items);
    memset(sixels + first, 0, (size_t)(end - first));
    band->end[color] = 0;
}

static int percent(Rgb color, int part) {
    return (rgb_part(color, part) * 100 + 127) / 255;
}

void sixel_add(Text *out, Image image, int registers) {
    Indexed indexed = image_index(
        image, registers < IMAGE_MOST_COLORS ? registers : IMAGE_MOST_COLORS, TOLERANCE);
    // The 1 leaves alone the pixels that pad the last band.
    text_add(out, "\033P0;1q\"1;1;%d;%d", image.width, image.height);
    for (int i = 0; i < indexed.count; i++)
        text_add(out, "#%d;2;%d;%d;%d", i, percent(indexed.colors[i], 0),
                 percent(indexed.colors[i], 1), percent(indexed.colors[i], 2));
    Band band = {image.width, .sixels = memory_new((size_t)indexed.count, (size_t)image.width)};
    for (int y = 0; y < image.height; y += BAND) {
        gather(&band, indexed.indices + y * image.width,
               image.height - y < BAND ? image.height - y : BAND);
        for (int color = 0; color < indexed.count; color++)
            if (band.end[color])
                add_color(out, &band, color);
        out->items[out->count - 1] = '-';
    }
    out->count--; // a line feed after the last band could scroll the screen
    text_add(out, "\033\\");
    free(band.sixels);
    free(indexed.indices);
}
