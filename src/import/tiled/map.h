// A Tiled map while it is read.
#pragma once

#include "import/tiled/chunk.h"
#include "import/tiled/layout.h"
#include "import/tiled/tileset.h"
#include "import/tiled/values.h"

// A layer of tiles or objects, with all that it inherits from its groups.
typedef struct Layer {
    const cJSON *node;
    const char *name;
    Vec offset;
    Traits traits;
    bool wanted;    // by --layer
    Solidity solid; // whether its tiles block
    Chunks chunks;
    bool passed; // some of its tiles were taken for pictures
} Layer;

typedef struct {
    Sketch *sketch;
    const ImportOptions *options;
    Layout layout;
    Externals externals;
    Tilesets tilesets;
    ARRAY(Layer) layers;
    bool *solid_found; // for each --solid, whether it names anything
} Map;

// Whether --solid gives this name.
bool map_names_solid(const Map *map, const char *name);

// What a tile is in a layer.
typedef enum { TILE_PICTURE, TILE_BLOCKS, TILE_GROUND } TileUse;

// Adds the tile's class and properties to the layer's. `solid` is what its layer or object says.
TileUse map_tile_use(const Map *map, Found found, Solidity solid, Traits *traits);
// Complains of a tile whose tileset cannot be read, which is an error if the tile is to block.
void map_check_tileset(const Map *map, const Tilesets *tilesets, Found found, TileUse use);

bool map_any_tile_blocks(Map *map, const Layer *layer);
// Of all its layers of tiles together. It also sets the sketch's page.
void map_add_tiles(Map *map);
void map_add_objects(Map *map, Layer *layer);
