#include "draw/paper/gif.h"

#if HAVE_GIF
#include <gif_lib.h>
#include <math.h>
#include <string.h>

// A frame holds only the pixels that differ from the last. The others have this index.
enum { UNCHANGED = IMAGE_MOST_COLORS - 1 };

struct Gif {
    GifFileType *file;
    Image last;
};

static int add_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    text_add_bytes(file->UserData, (const char *)bytes, (size_t)count);
    return count;
}

// Writing to memory can fail in no other way.
static void require(bool done) {
    if (!done)
        memory_exhausted();
}

static Gif *begin(Text *out, int width, int height) {
    Gif *gif = memory_new(1, sizeof *gif);
    size_t count = (size_t)width * (size_t)height;
    gif->last = (Image){memory_new(count, sizeof(Rgb)), width, height, width};
    gif->file = EGifOpen(out, add_bytes, NULL);
    require(gif->file);
    EGifSetGifVersion(gif->file, true);
    require(EGifPutScreenDesc(gif->file, width, height, 8, 0, NULL) &&
            EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
            EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0") &&
            EGifPutExtensionBlock(gif->file, 3, "\1\0\0") && // loop for ever
            EGifPutExtensionTrailer(gif->file));
    return gif;
}

static void describe_frame(Gif *gif, const Indexed *frame, double seconds) {
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, (int)round(100 * seconds), UNCHANGED};
    GifByteType extension[4];
    GifColorType colors[IMAGE_MOST_COLORS] = {0};
    for (int i = 0; i < frame->count; i++)
        colors[i] = (GifColorType){(GifByteType)rgb_part(frame->colors[i], 0),
                                   (GifByteType)rgb_part(frame->colors[i], 1),
                                   (GifByteType)rgb_part(frame->colors[i], 2)};
    ColorMapObject map = {IMAGE_MOST_COLORS, 8, false, colors};
    require(EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE,
                             (int)EGifGCBToExtension(&control, extension), extension) &&
            EGifPutImageDesc(gif->file, 0, 0, gif->last.width, gif->last.height, false, &map));
}

void gif_add_frame(Gif **gif, Text *out, Image frame, double seconds) {
    bool first = !*gif;
    Gif *self = *gif = first ? begin(out, frame.width, frame.height) : *gif;
    Indexed indexed = image_index(frame, UNCHANGED, first ? 6 : 12);
    describe_frame(self, &indexed, seconds);
    for (int y = 0; y < frame.height; y++) {
        uint8_t *indices = indexed.indices + y * frame.width;
        const Rgb *now = image_row(frame, y);
        Rgb *before = image_row(self->last, y);
        for (int x = 0; x < frame.width && !first; x++)
            indices[x] = now[x] == before[x] ? UNCHANGED : indices[x];
        memcpy(before, now, (size_t)frame.width * sizeof *now);
        require(EGifPutLine(self->file, indices, frame.width));
    }
    free(indexed.indices);
}

void gif_close(Gif *gif) {
    if (!gif)
        return;
    require(EGifCloseFile(gif->file, NULL));
    free(gif->last.pixels);
    free(gif);
}
#endif
