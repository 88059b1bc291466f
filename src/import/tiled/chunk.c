#include "import/tiled/chunk.h"

#include <string.h>

#include "import/tiled/values.h"
#include "import/unpack.h"

#define BLANKS " \t\r\n"
#define NO_TILE "a tile must be a whole number from 0 to 4,294,967,295"

enum { FARTHEST_CELL = 1 << 30 };

// The decoders return NULL, or else what is wrong.
typedef struct {
    uint32_t *gids;
    size_t room, count; // it goes on counting when there is no more room
} Decoded;

static void put(Decoded *decoded, uint32_t gid) {
    if (decoded->count < decoded->room)
        decoded->gids[decoded->count] = gid;
    decoded->count++;
}

static const char *decode_list(const cJSON *list, Decoded *decoded) {
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        double gid = cJSON_GetNumberValue(item);
        if (!(gid >= 0 && gid <= UINT32_MAX && gid == floor(gid)))
            return NO_TILE;
        put(decoded, (uint32_t)gid);
    }
    return NULL;
}

static const char *past_blanks(const char *at) {
    while (*at && (unsigned char)*at <= ' ')
        at++;
    return at;
}

static const char *decode_csv(const char *at, Decoded *decoded) {
    while (*(at = past_blanks(at))) {
        const char *start = at;
        uint64_t gid = 0;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++)
            gid = 10 * gid + (uint64_t)(*at - '0');
        if (at == start || gid > UINT32_MAX)
            return NO_TILE;
        put(decoded, (uint32_t)gid);
        at = past_blanks(at);
        at += *at == ',';
    }
    return NULL;
}

static const char *from_base64(const char *at, Text *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; // one more than each digit's
    for (int i = 0; i < 64; i++)
        values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    array_reserve(bytes, strlen(at) / 4 * 3 + 3);
    uint32_t bits = 0;
    for (int held = 0; values[(uint8_t) * (at = past_blanks(at))]; at++) {
        bits = (bits & 0xffff) << 6 | (values[(uint8_t)*at] - 1U);
        if ((held += 6) >= 8)
            bytes->items[bytes->count++] = (char)(bits >> (held -= 8));
    }
    return at[strspn(at, BLANKS "=")] ? "this data is not base64" : NULL;
}

static const char *decode_base64(const char *text, const char *compression, Decoded *decoded) {
    Text packed = {0}, unpacked = {0};
    const char *fault = from_base64(text, &packed);
    if (!fault && *compression)
        fault = unpack(compression, packed.items, packed.count, 4 * decoded->room, &unpacked);
    const Text *bytes = *compression ? &unpacked : &packed;
    for (size_t i = 0; !fault && i + 4 <= bytes->count; i += 4) {
        const uint8_t *b = (const uint8_t *)bytes->items + i;
        put(decoded, (uint32_t)(b[0] | b[1] << 8 | b[2] << 16) | (uint32_t)b[3] << 24);
    }
    array_free(&packed);
    array_free(&unpacked);
    return fault;
}

static const char *decode(const cJSON *layer, const cJSON *data, Decoded *decoded) {
    const char *encoding = json_text(layer, "encoding", "csv");
    if (cJSON_IsArray(data))
        return decode_list(data, decoded);
    if (!cJSON_IsString(data))
        return "'data' must be a list of tiles, or base64";
    if (strcmp(encoding, "base64") == 0)
        return decode_base64(data->valuestring, json_text(layer, "compression", ""), decoded);
    return strcmp(encoding, "csv") == 0 ? decode_csv(data->valuestring, decoded)
                                        : "the encoding must be csv or base64";
}

static bool is_blank(const cJSON *data) {
    return !data || (cJSON_IsString(data) && !*past_blanks(data->valuestring));
}

static bool fits(Sketch *sketch, const cJSON *node, Vec place, Vec size, double *cells) {
    if (!(size.x >= 1 && size.y >= 1) || size.x != floor(size.x) || size.y != floor(size.y))
        sketch_error(sketch, node, "tiles need a 'width' and a 'height', whole numbers above 0");
    else if ((*cells += size.x * size.y) > MAP_MAX_CELLS)
        sketch_error(sketch, node, "the layers together pass the limit of %s cells",
                     text_count(MAP_MAX_CELLS).text);
    else if (fabs(place.x) > FARTHEST_CELL || fabs(place.y) > FARTHEST_CELL)
        sketch_error(sketch, node, "these tiles are past the limit of %s cells from the origin",
                     text_count(FARTHEST_CELL).text);
    return !sketch_failed(sketch);
}

static void read_chunk(Sketch *sketch, const cJSON *layer, const cJSON *node, Vec size,
                       double *cells, Chunks *chunks) {
    const cJSON *data = json_get(node, "data");
    Vec place = tiled_pair(node, "x", "y");
    size = vec(json_number(node, "width", size.x), json_number(node, "height", size.y));
    if (!tiled_check_numbers(sketch, node) || is_blank(data) ||
        !fits(sketch, node, place, size, cells))
        return;
    Chunk chunk = {(int)place.x, (int)place.y, (int)size.x, (int)size.y, NULL};
    Decoded decoded = {memory_new(chunk_cells(&chunk), sizeof(uint32_t)), chunk_cells(&chunk), 0};
    const char *fault = decode(layer, data, &decoded);
    if (fault)
        sketch_error(sketch, data, "%s", fault);
    else if (decoded.count != decoded.room)
        sketch_error(sketch, data, "%d by %d cells need %s tiles, but there are %s", chunk.width,
                     chunk.height, text_count(decoded.room).text,
                     decoded.count > decoded.room ? "more" : text_count(decoded.count).text);
    size_t first = 0;
    while (first < decoded.room && !decoded.gids[first])
        first++;
    chunk.gids = decoded.gids;
    if (first < decoded.room)
        array_push(chunks, chunk);
    else
        free(chunk.gids);
}

Chunks chunks_read(Sketch *sketch, const cJSON *layer, Vec map_size, double *cells) {
    Chunks chunks = {0};
    const cJSON *node, *list = json_get(layer, "chunks");
    if (!list)
        read_chunk(sketch, layer, layer, map_size, cells, &chunks);
    cJSON_ArrayForEach (node, list) {
        if (!sketch_failed(sketch))
            read_chunk(sketch, layer, node, vec(0, 0), cells, &chunks);
    }
    return chunks;
}

void chunks_free(Chunks *chunks) {
    for (size_t i = 0; i < chunks->count; i++)
        free(chunks->items[i].gids);
    array_free(chunks);
}
