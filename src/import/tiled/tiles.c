// Layers of tiles. A tile that blocks fills its cell, unless it has collision shapes.
#include <string.h>

#include "import/tiled/map.h"
#include "import/tiled/terrain.h"

typedef struct {
    Map *map;
    Terrain terrain;
    Layer *layer;
    Tile plain; // stands for the tiles that their tileset says nothing of
    Box bounds; // of the cells that have a tile, on an infinite map
} Reading;

// Whether its one shape is just its cell. Such tiles are the commonest, and cells merge faster.
static bool fills_cell(const Layout *layout, Found found) {
    const Tile *tile = found.tile;
    const Contour *shape = &tile->shapes.items[0].contour;
    Box box = contour_bounds(shape);
    return layout->orthogonal && tile->shapes.count == 1 && shape->closed &&
           vec_equal(found_size(found, layout->tile), layout->tile) &&
           vec_is_zero(found.entry->tileset->offset) && vec_is_zero(box.low) &&
           vec_equal(box.high, layout->tile) &&
           fabs(ring_area(&shape->points)) == layout->tile.x * layout->tile.y;
}

static void prepare(Reading *reading, Found found, Tile *tile) {
    Traits traits = tiled_inherit(&reading->layer->traits);
    traits.name = reading->layer->name;
    TileUse use = map_tile_use(reading->map, found, reading->layer->solid, &traits);
    tile->layer = reading->layer;
    tile->used = use != TILE_PICTURE;
    tile->material =
        tile->used && !tile->shapes.count ? terrain_material(&reading->terrain, &traits) : 0;
    for (size_t i = 0, own = traits.properties.count; tile->used && i < tile->shapes.count; i++) {
        TileShape *shape = &tile->shapes.items[i];
        tiled_add_traits(&traits, shape->node, tiled_class(shape->node),
                         found.entry->tileset->reference);
        shape->material = terrain_material(&reading->terrain, &traits);
        traits.properties.count = own;
    }
    if (tile->used && found.tile && tile->shapes.count && fills_cell(&reading->map->layout, found))
        tile->material = tile->shapes.items[0].material;
    reading->layer->passed |= !tile->used;
    array_free(&traits.properties);
}

// A picture stands on the bottom left corner of its cell's box.
static void add_shapes(Reading *reading, Found found, uint32_t gid, int column, int row) {
    const Layout *layout = &reading->map->layout;
    Box cell = tiling_cell_bounds(&layout->tiling, column, row);
    Vec foot = vec_add(vec(cell.low.x, cell.high.y), reading->layer->offset);
    bool fitted = strcmp(json_text(found.entry->tileset->node, "tilerendersize", ""), "grid") == 0;
    Vec size = fitted ? layout->tile : found_size(found, layout->tile);
    Affine placing = found_placing(
        found, gid, (Box){{foot.x, foot.y - size.y}, {foot.x + size.x, foot.y}}, layout->hexagonal);
    for (size_t i = 0; i < found.tile->shapes.count; i++) {
        const TileShape *shape = &found.tile->shapes.items[i];
        Contour contour = contour_copy(&shape->contour);
        contour_transform(&contour, placing);
        terrain_add_shape(&reading->terrain, shape->material, contour);
    }
}

// The material that fills the cell, or 0.
static uint16_t read_cell(Reading *reading, uint32_t gid, int column, int row) {
    Map *map = reading->map;
    Found found = tilesets_find(&map->tilesets, gid);
    Tile *tile = found.tile ? found.tile : &reading->plain;
    if (tile->layer != reading->layer)
        prepare(reading, found, tile);
    map_check_tileset(map, &map->tilesets, found, tile->used ? TILE_BLOCKS : TILE_PICTURE);
    if (box_is_empty(map->layout.bounds)) {
        Box cell = tiling_cell_bounds(&map->layout.tiling, column, row);
        reading->bounds = box_include(reading->bounds, vec_add(cell.low, reading->layer->offset));
        reading->bounds = box_include(reading->bounds, vec_add(cell.high, reading->layer->offset));
    }
    bool askew = gid & GID_TRANSPOSE && map->layout.tile.x != map->layout.tile.y;
    if (!tile->used || !tile->shapes.count || (tile->material && !askew))
        return tile->material;
    add_shapes(reading, found, gid, column, row);
    return 0;
}

static void read_chunk(Reading *reading, const Chunk *chunk) {
    uint16_t *cells[2] = {NULL, NULL}; // of walls, and of zones
    size_t index = 0, walls = 0;
    for (int y = 0; y < chunk->height && !sketch_failed(reading->map->sketch); y++)
        for (int x = 0; x < chunk->width; x++, index++) {
            uint32_t gid = chunk->gids[index];
            uint16_t material =
                gid & GID_NUMBER ? read_cell(reading, gid, chunk->column + x, chunk->row + y) : 0;
            if (!material)
                continue;
            bool zone = reading->terrain.materials.items[material].feature.zone;
            cells[zone] =
                cells[zone] ? cells[zone] : memory_new(chunk_cells(chunk), sizeof **cells);
            cells[zone][index] = material;
            walls += !zone;
        }
    if (walls == chunk_cells(chunk) && !json_get(reading->layer->node, "chunks"))
        findings_add(reading->map->sketch->findings, SEVERITY_WARNING,
                     "every cell of '%.60s' blocks; to pick tiles, give them a collision shape or "
                     "the property 'solid' in their tileset",
                     reading->layer->name)
            ->node = reading->layer->node;
    for (int zones = 0; zones < 2; zones++)
        if (cells[zones])
            terrain_add_sheet(&reading->terrain, (Sheet){{chunk->column, chunk->row, chunk->width,
                                                          chunk->height, cells[zones]},
                                                         reading->layer->offset,
                                                         .zones = zones});
}

void map_add_tiles(Map *map) {
    Reading reading = {map, terrain_new(map->sketch), .bounds = map->layout.bounds};
    for (size_t i = 0; i < map->layers.count; i++) {
        reading.layer = &map->layers.items[i];
        for (size_t k = 0; k < reading.layer->chunks.count; k++)
            read_chunk(&reading, &reading.layer->chunks.items[k]);
    }
    Vec tile = map->layout.tile;
    if (reading.terrain.materials.count > 1 && !(tile.x > 0 && tile.y > 0))
        sketch_error(map->sketch, NULL, "the map needs a 'tilewidth' and a 'tileheight' above 0");
    terrain_finish(&reading.terrain, &map->layout.tiling, map->layout.to_level);
    Affine to_level = map->layout.to_level;
    if (!box_is_empty(reading.bounds))
        map->sketch->page =
            box_include(box_include(box_empty(), affine_point(to_level, reading.bounds.low)),
                        affine_point(to_level, reading.bounds.high));
}

bool map_any_tile_blocks(Map *map, const Layer *layer) {
    bool blocks = false;
    for (size_t i = 0; i < layer->chunks.count; i++) {
        const Chunk *chunk = &layer->chunks.items[i];
        for (size_t k = 0; k < chunk_cells(chunk) && !blocks; k++) {
            bool fresh = chunk->gids[k] && (!k || chunk->gids[k] != chunk->gids[k - 1]);
            Found found = fresh ? tilesets_find(&map->tilesets, chunk->gids[k]) : (Found){0};
            Traits traits = {0};
            blocks = found.tile && map_tile_use(map, found, SOLID_UNSAID, &traits) == TILE_BLOCKS;
            array_free(&traits.properties);
        }
    }
    return blocks;
}
