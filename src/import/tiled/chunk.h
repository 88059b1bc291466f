// The tiles of a layer, in each of Tiled's encodings.
#pragma once

#include "import/sketch.h"

enum { MAP_MAX_CELLS = 50000000 };

// A map of fixed size has one chunk in each layer.
typedef struct {
    int column, row, width, height;
    uint32_t *gids; // row by row
} Chunk;

typedef ARRAY(Chunk) Chunks;

// Those with any tile in them. `cells` counts all that were read, against the limit.
Chunks chunks_read(Sketch *sketch, const cJSON *layer, Vec map_size, double *cells);
void chunks_free(Chunks *chunks);

static inline size_t chunk_cells(const Chunk *chunk) {
    return (size_t)chunk->width * (size_t)chunk->height;
}
