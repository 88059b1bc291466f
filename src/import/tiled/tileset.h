// Tilesets, for what they say of their tiles: sizes, collision shapes, classes and properties.
#pragma once

#include "import/tiled/files.h"

// The top bits of a tile's global ID.
#define GID_FLIP_X 0x80000000u
#define GID_FLIP_Y 0x40000000u
#define GID_TRANSPOSE 0x20000000u // on a hexagonal map, a turn of 60 degrees
#define GID_TURN_120 0x10000000u
#define GID_NUMBER 0x0fffffffu

typedef struct {
    Contour contour; // in the pixels of the tile's picture
    const cJSON *node;
    uint16_t material; // in the layer that is being read
} TileShape;

typedef struct {
    uint32_t id;
    const cJSON *node;
    Vec size;
    ARRAY(TileShape) shapes;

    const struct Layer *layer; // that the materials are for
    uint16_t material;         // of its whole cell, if it fills that
    bool used;                 // or else it is only a picture there
} Tile;

typedef struct Tileset {
    const cJSON *node;
    const cJSON *reference; // in the map, if it is in another file; warnings point there
    Vec tile_size, offset;
    ARRAY(Tile) tiles; // those that it says anything of, by ID
} Tileset;

typedef struct {
    double first_gid;
    const cJSON *node;
    Tileset *tileset;  // once a tile of it is looked up
    const char *fault; // if it cannot be read
    bool listed;       // as left out, for that
} TilesetEntry;

// The tilesets of a map, or the one of a template.
typedef struct {
    Sketch *sketch;
    Externals *externals;
    const char *path;       // of the file that lists them
    const cJSON *reference; // in the map, if that is another file
    ARRAY(TilesetEntry) entries;
} Tilesets;

void tilesets_add(Tilesets *tilesets, const cJSON *node);
// Frees those that are not in files of their own.
void tilesets_free(Tilesets *tilesets);
void tileset_free(Tileset *tileset);

typedef struct {
    TilesetEntry *entry; // NULL if no tileset has it
    Tile *tile;          // NULL if its tileset says nothing of it
} Found;

Found tilesets_find(Tilesets *tilesets, uint32_t gid);
// The size of its picture, or `otherwise`.
Vec found_size(Found found, Vec otherwise);
// From the pixels of a tile's picture to where it is shown: in a box, flipped as its ID says.
Affine found_placing(Found found, uint32_t gid, Box box, bool hexagonal);
