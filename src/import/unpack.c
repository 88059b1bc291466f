#include "import/unpack.h"

#include <string.h>

#if HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#if HAVE_ZSTD
#include <zstd.h>
#endif

#define DAMAGED "the compressed data is damaged or cut short"

enum { CHUNK = 1 << 16, EITHER_HEADER = 32 };

#if HAVE_ZLIB
static const char *unpack_deflate(const char *bytes, size_t size, size_t limit, Text *into) {
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    while (status == Z_OK && into->count <= limit) {
        array_reserve(into, into->count + CHUNK + 1);
        stream.next_out = (Bytef *)array_end(into);
        stream.avail_out = CHUNK;
        status = inflate(&stream, Z_NO_FLUSH);
        into->count += CHUNK - stream.avail_out;
    }
    inflateEnd(&stream);
    return status == Z_OK || status == Z_STREAM_END ? NULL : DAMAGED;
}
#endif

#if HAVE_ZSTD
static const char *unpack_zstd(const char *bytes, size_t size, size_t limit, Text *into) {
    ZSTD_DStream *stream = ZSTD_createDStream();
    if (!stream)
        memory_exhausted();
    ZSTD_inBuffer input = {bytes, size, 0};
    size_t awaited = 1;
    for (bool going = true; going && awaited && into->count <= limit;) {
        array_reserve(into, into->count + CHUNK + 1);
        ZSTD_outBuffer output = {array_end(into), CHUNK, 0};
        awaited = ZSTD_decompressStream(stream, &output, &input);
        into->count += output.pos;
        going = !ZSTD_isError(awaited) && (input.pos < input.size || output.pos == CHUNK);
    }
    ZSTD_freeDStream(stream);
    return !awaited || into->count > limit ? NULL : DAMAGED;
}
#endif

const char *unpack(const char *method, const char *bytes, size_t size, size_t limit, Text *into) {
    (void)bytes, (void)size, (void)limit, (void)into;
    if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0)
#if HAVE_ZLIB
        return unpack_deflate(bytes, size, limit, into);
#else
        return "this carom was built without zlib; install zlib1g-dev and build it again";
#endif
    if (strcmp(method, "zstd") == 0)
#if HAVE_ZSTD
        return unpack_zstd(bytes, size, limit, into);
#else
        return "this carom was built without Zstandard; install libzstd-dev and build it again";
#endif
    return "the compression must be zlib, gzip or zstd";
}

bool unpack_is_gzip(const char *bytes, size_t size) {
    return size > 2 && memcmp(bytes, "\x1f\x8b", 2) == 0;
}
