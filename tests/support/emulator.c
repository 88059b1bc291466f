#include "support/emulator.h"

#include <string.h>
#if HAVE_ZLIB
#include <zlib.h>
#endif

#include "base/array.h"
#include "support/check.h"

typedef struct {
    int number, x, y, width, height, depth;
    uint8_t *bytes;
} Placed;

typedef struct {
    Shown shown;
    int cell_width, cell_height, x, y; // the cursor, in pixels
    ARRAY(Placed) placed;
    Placed coming;
    ARRAY(uint8_t) payload;
} Terminal;

static void put(Shown *shown, int x, int y, uint32_t color) {
    check(x >= 0 && x < shown->width && y >= 0 && y < shown->height, "a pixel off the screen");
    shown->pixels[y * shown->width + x] = color;
}

// Up to five, with semicolons between them.
static int read_numbers(const char **at, int numbers[5]) {
    for (int count = 0;; (*at)++) {
        for (numbers[count] = 0; **at >= '0' && **at <= '9'; (*at)++)
            numbers[count] = 10 * numbers[count] + **at - '0';
        if (++count == 5 || **at != ';')
            return count;
    }
}

static const char *play_sixel(Terminal *terminal, const char *at) {
    uint32_t colors[256] = {0}, color = 0;
    int x = 0, y = 0, repeat = 1, n[5] = {0};
    terminal->shown.sixel_images++;
    while (*at != '\033') {
        char code = *at++;
        int count = strchr("\"#!", code) ? read_numbers(&at, n) : 0;
        if (code == '#') {
            check(n[0] < 256 && (count == 1 || (count == 5 && n[1] == 2)), "a bad colour");
            for (int part = 2; part < count; part++)
                colors[n[0]] =
                    (colors[n[0]] << 8 & 0xffffff) | (uint32_t)(n[part] * 255 + 50) / 100;
            color = colors[n[0]];
        } else if (code == '!') {
            repeat = n[0];
        } else if (code == '$' || code == '-') {
            x = 0;
            y += code == '-' ? 6 : 0;
        } else if (code != '"') {
            check(code >= '?' && code <= '~', "'%c' is no sixel", code);
            for (int i = 0; i < 6 * repeat; i++)
                if ((code - '?') >> i % 6 & 1)
                    put(&terminal->shown, terminal->x + x + i / 6, terminal->y + y + i % 6, color);
            x += repeat;
            repeat = 1;
        }
    }
    return at + 2;
}

// The first character of a key's value, or NULL.
static const char *value_of(const char *keys, char key) {
    for (const char *at = keys; *at != ';' && *at != '\033'; at++)
        if (at[0] == key && at[1] == '=' && (at == keys || at[-1] == ','))
            return at + 2;
    return NULL;
}

static int number_of(const char *keys, char key) {
    const char *value = value_of(keys, key);
    return value ? (int)strtol(value, NULL, 10) : 0;
}

// All of them, if the number is 0.
static void remove_images(Terminal *terminal, int number) {
    for (size_t i = terminal->placed.count; i-- > 0;) {
        if (number == 0 || terminal->placed.items[i].number == number) {
            free(terminal->placed.items[i].bytes);
            terminal->placed.items[i] = array_pop(&terminal->placed);
        }
    }
}

static void read_base64(Terminal *terminal, const char *at, const char *end) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    check((end - at) % 4 == 0 && end - at <= 4096, "a chunk of %d", (int)(end - at));
    for (unsigned bits = 0, count = 0; at < end && *at != '='; at++) {
        bits = (bits << 6 & 0xffff) | (unsigned)(strchr(digits, *at) - digits);
        if ((count += 6) >= 8)
            array_push(&terminal->payload, (uint8_t)(bits >> (count -= 8)));
    }
}

static void place_image(Terminal *terminal) {
    Placed image = terminal->coming;
    size_t size = (size_t)image.width * (size_t)image.height * (size_t)image.depth;
    image.bytes = memory_new(size, 1);
#if HAVE_ZLIB
    uLongf got = size;
    check(uncompress(image.bytes, &got, terminal->payload.items, terminal->payload.count) == Z_OK &&
              got == size,
          "image %d is broken", image.number);
#endif
    remove_images(terminal, image.number);
    array_push(&terminal->placed, image);
    terminal->payload.count = 0;
    terminal->shown.kitty_images++;
}

static const char *play_kitty(Terminal *terminal, const char *keys) {
    const char *end = strstr(keys, "\033\\"), *action = value_of(keys, 'a');
    check(end, "an image does not end");
    if (action && *action == 'd')
        remove_images(terminal, number_of(keys, 'i'));
    if (action && *action != 'T')
        return end + 2;
    if (action) {
        terminal->coming =
            (Placed){number_of(keys, 'i'), terminal->x,          terminal->y,
                     number_of(keys, 's'), number_of(keys, 'v'), .depth = number_of(keys, 'f') / 8};
        check(number_of(keys, 'c') * terminal->cell_width == terminal->coming.width &&
                  number_of(keys, 'r') * terminal->cell_height == terminal->coming.height,
              "an image would be stretched");
    }
    read_base64(terminal, strchr(keys, ';') + 1, end);
    if (!number_of(keys, 'm'))
        place_image(terminal);
    return end + 2;
}

static void erase(Terminal *terminal, int x, int y, int width, int height) {
    for (int i = 0; i < width * height; i++)
        put(&terminal->shown, x + i % width, y + i / width, NO_PIXEL);
}

// Clearing the screen erases sixels. Not every terminal lets it delete kitty's images.
static const char *play_control(Terminal *terminal, const char *at) {
    const char *end = at + strspn(at, "0123456789;:<=>?$ ");
    int n[5] = {0};
    read_numbers(&at, n);
    if (*end == 'H') {
        terminal->y = (n[0] ? n[0] - 1 : 0) * terminal->cell_height;
        terminal->x = (n[1] ? n[1] - 1 : 0) * terminal->cell_width;
    } else if (*end == 'J' && n[0] == 2) {
        erase(terminal, 0, 0, terminal->shown.width, terminal->shown.height);
    }
    return end + 1;
}

static const char *play_escape(Terminal *terminal, const char *at) {
    if (*at == '[')
        return play_control(terminal, at + 1);
    if (strncmp(at, "_G", 2) == 0)
        return play_kitty(terminal, at + 2);
    if (*at == 'P' && at[1 + strspn(at + 1, "0123456789;")] == 'q')
        return play_sixel(terminal, strchr(at, 'q') + 1);
    if (*at == 'P' || *at == ']')
        return strstr(at, "\033\\") + 2;
    return at + (*at == '(' ? 2 : 1);
}

static void overlay(Shown *shown, const Placed *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        const uint8_t *pixel = &image->bytes[i * image->depth];
        if (image->depth == 3 || pixel[3])
            put(shown, image->x + i % image->width, image->y + i / image->width,
                (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]));
    }
}

Shown emulate(const char *bytes, int columns, int rows, int cell_width, int cell_height) {
    int width = columns * cell_width, height = rows * cell_height;
    Terminal terminal = {
        {width, height, .pixels = memory_new((size_t)width * (size_t)height, sizeof(uint32_t))},
        cell_width,
        .cell_height = cell_height};
    erase(&terminal, 0, 0, width, height);
    for (const char *at = bytes; *at;) {
        unsigned char byte = (unsigned char)*at++;
        if (byte == '\033') {
            at = play_escape(&terminal, at);
        } else if (byte >= ' ' && (byte & 0xc0) != 0x80) { // a character erases sixels in its cell
            erase(&terminal, terminal.x, terminal.y, cell_width, cell_height);
            terminal.x += cell_width;
        }
    }
    for (size_t i = 0; i < terminal.placed.count; i++)
        overlay(&terminal.shown, &terminal.placed.items[i]);
    remove_images(&terminal, 0);
    array_free(&terminal.placed);
    array_free(&terminal.payload);
    return terminal.shown;
}
