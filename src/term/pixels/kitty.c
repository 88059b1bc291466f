#include "term/pixels/kitty.h"

#if HAVE_ZLIB
#include <zlib.h>

// The protocol takes 4096 characters at a time.
enum { CHUNK_BYTES = 4096 / 4 * 3 };

struct Kitty {
    z_stream stream;
    ARRAY(uint8_t) plain, packed;
};

Kitty *kitty_new(void) {
    enum { WINDOW_BITS = 13, MEMORY_LEVEL = 5 }; // small, since they are cleared for each tile
    Kitty *kitty = memory_new(1, sizeof *kitty);
    if (deflateInit2(&kitty->stream, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        memory_exhausted();
    return kitty;
}

void kitty_free(Kitty *kitty) {
    if (!kitty)
        return;
    deflateEnd(&kitty->stream);
    array_free(&kitty->plain);
    array_free(&kitty->packed);
    free(kitty);
}

static bool has_holes(Image image, int cell_width, int cell_height) {
    for (int y = 0; y < image.height; y += cell_height)
        for (int x = 0; x < image.width; x += cell_width)
            if (pixel_is_hole(image_row(image, y)[x]))
                return true;
    return false;
}

static void pack(Kitty *kitty, Image image, bool alpha) {
    size_t size = (3U + alpha) * (size_t)image.width * (size_t)image.height;
    array_reserve(&kitty->plain, size + 1);
    uint8_t *at = kitty->plain.items;
    for (int y = 0; y < image.height; y++) {
        const Rgb *row = image_row(image, y);
        for (int x = 0; x < image.width; x++, at += 3 + alpha) {
            Rgb pixel = row[x];
            for (int part = 0; part < 3; part++)
                at[part] = (uint8_t)rgb_part(pixel, part);
            at[3] = pixel_is_hole(pixel) ? 0 : UINT8_MAX;
        }
    }
    z_stream *stream = &kitty->stream;
    deflateReset(stream);
    array_reserve(&kitty->packed, deflateBound(stream, size));
    stream->next_in = kitty->plain.items;
    stream->avail_in = (uInt)size;
    stream->next_out = kitty->packed.items;
    stream->avail_out = (uInt)kitty->packed.capacity;
    deflate(stream, Z_FINISH);
    kitty->packed.count = stream->total_out;
}

static void add_base64(Text *out, const uint8_t *bytes, size_t count) {
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    array_reserve(out, out->count + (count + 2) / 3 * 4);
    for (size_t i = 0; i < count; i += 3) {
        uint32_t bits = 0;
        for (size_t j = i; j < i + 3; j++)
            bits = bits << 8 | (j < count ? bytes[j] : 0);
        for (size_t j = 0; j < 4; j++)
            out->items[out->count++] = digits[i + j <= count ? bits >> (18 - 6 * j) & 63 : 64];
    }
}

void kitty_add(Kitty *kitty, Text *out, Image image, int number, int columns, int rows) {
    bool alpha = has_holes(image, image.width / columns, image.height / rows);
    pack(kitty, image, alpha);
    text_add(out, "\033_Ga=T,i=%d,p=1,f=%d,o=z,s=%d,v=%d,c=%d,r=%d,C=1,", number, alpha ? 32 : 24,
             image.width, image.height, columns, rows);
    for (size_t sent = 0; sent < kitty->packed.count; sent += CHUNK_BYTES) {
        bool more = kitty->packed.count - sent > CHUNK_BYTES;
        text_add(out, "%sq=2,m=%d;", sent ? "\033_G" : "", more);
        add_base64(out, kitty->packed.items + sent,
                   more ? CHUNK_BYTES : kitty->packed.count - sent);
        text_add(out, "\033\\");
    }
}

void kitty_delete(Text *out, int number) {
    text_add(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", number);
}
#endif
