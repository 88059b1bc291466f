#include "import/tiled/tileset.h"

#include <string.h>

#include "import/tiled/layout.h"
#include "import/tiled/shape.h"
#include "import/tiled/values.h"

// On an isometric tileset, shapes are drawn on one cell at the foot of the picture.
static Affine shapes_placing(const Tileset *tileset, const Tile *tile) {
    const cJSON *grid = json_get(tileset->node, "grid");
    Vec cell = tiled_pair(grid, "width", "height");
    if (strcmp(json_text(grid, "orientation", ""), "isometric") != 0 || !(cell.y > 0))
        return affine_identity();
    return affine_then(layout_isometric(cell, 1), affine_move(vec(0, tile->size.y - cell.y)));
}

static void read_shapes(Sketch *sketch, const Tileset *tileset, Tile *tile) {
    const cJSON *object, *objects = json_get(json_get(tile->node, "objectgroup"), "objects");
    cJSON_ArrayForEach (object, objects) {
        if (!tiled_check_numbers(sketch, object))
            return;
        Contour contour =
            instance_contour(sketch, (Instance){.own = object}, shapes_placing(tileset, tile));
        if (json_get(object, "template"))
            sketch_omit(sketch, object, "collision shapes that come from templates", NULL);
        if (box_diagonal(contour_bounds(&contour)) > 0)
            array_push(&tile->shapes, (TileShape){contour, .node = object});
        else
            contour_free(&contour);
    }
}

static int by_id(const void *a, const void *b) {
    uint32_t first = ((const Tile *)a)->id, second = ((const Tile *)b)->id;
    return (first > second) - (first < second);
}

static void read_tile(Sketch *sketch, Tileset *tileset, const cJSON *node) {
    // Before Tiled 1.2, tiles were the members of one object.
    double id = node->string ? strtod(node->string, NULL) : json_number(node, "id", -1);
    if (!tiled_check_numbers(sketch, node))
        return;
    if (!(id >= 0 && id <= GID_NUMBER)) {
        sketch_error(sketch, node, "a tile needs an 'id', a whole number from 0");
        return;
    }
    Tile tile = {(uint32_t)id, node, .size = tiled_pair(node, "width", "height")};
    if (vec_is_zero(tile.size))
        tile.size = tiled_pair(node, "imagewidth", "imageheight");
    if (vec_is_zero(tile.size))
        tile.size = tileset->tile_size;
    read_shapes(sketch, tileset, &tile);
    array_push(&tileset->tiles, tile);
}

static Tileset *read_tileset(Sketch *sketch, const cJSON *node, Reference reference) {
    Tileset *tileset = memory_new(1, sizeof *tileset);
    *tileset = (Tileset){node, reference.node, tiled_pair(node, "tilewidth", "tileheight"),
                         .offset = tiled_pair(json_get(node, "tileoffset"), "x", "y")};
    sketch->within = reference;
    const cJSON *tile, *tiles = tiled_check_numbers(sketch, node) ? json_get(node, "tiles") : NULL;
    cJSON_ArrayForEach (tile, tiles) {
        read_tile(sketch, tileset, tile);
    }
    sketch->within = (Reference){0};
    if (tileset->tiles.count)
        qsort(tileset->tiles.items, tileset->tiles.count, sizeof(Tile), by_id);
    return tileset;
}

void tileset_free(Tileset *tileset) {
    if (!tileset)
        return;
    for (size_t i = 0; i < tileset->tiles.count; i++) {
        Tile *tile = &tileset->tiles.items[i];
        for (size_t k = 0; k < tile->shapes.count; k++)
            contour_free(&tile->shapes.items[k].contour);
        array_free(&tile->shapes);
    }
    array_free(&tileset->tiles);
    free(tileset);
}

static void open_entry(Tilesets *tilesets, TilesetEntry *entry) {
    const char *source = json_text(entry->node, "source", NULL);
    if (!source) {
        entry->tileset = read_tileset(tilesets->sketch, entry->node,
                                      (Reference){tilesets->reference, tilesets->path});
        return;
    }
    External *external = external_open(tilesets->externals, tilesets->path, source);
    Reference reference = {tilesets->reference ? tilesets->reference : entry->node, external->path};
    if (!external->root)
        entry->fault = external->fault;
    else if (!cJSON_IsObject(external->root) ||
             strcmp(json_text(external->root, "type", "tileset"), "tileset") != 0)
        entry->fault = "it is no tileset";
    else if (!external->tileset)
        external->tileset = read_tileset(tilesets->sketch, external->root, reference);
    entry->tileset = external->tileset;
}

void tilesets_add(Tilesets *tilesets, const cJSON *node) {
    array_push(&tilesets->entries, (TilesetEntry){json_number(node, "firstgid", 1), .node = node});
}

void tilesets_free(Tilesets *tilesets) {
    for (size_t i = 0; i < tilesets->entries.count; i++)
        if (!json_text(tilesets->entries.items[i].node, "source", NULL))
            tileset_free(tilesets->entries.items[i].tileset);
    array_free(&tilesets->entries);
}

Found tilesets_find(Tilesets *tilesets, uint32_t gid) {
    TilesetEntry *entry = NULL;
    for (size_t i = 0; i < tilesets->entries.count; i++) {
        TilesetEntry *other = &tilesets->entries.items[i];
        if (other->first_gid >= 1 && other->first_gid <= (gid & GID_NUMBER) &&
            (!entry || other->first_gid > entry->first_gid))
            entry = other;
    }
    if (entry && !entry->tileset && !entry->fault)
        open_entry(tilesets, entry);
    if (!entry || !entry->tileset || !entry->tileset->tiles.count)
        return (Found){entry, NULL};
    Tile key = {.id = (gid & GID_NUMBER) - (uint32_t)entry->first_gid};
    return (Found){entry, bsearch(&key, entry->tileset->tiles.items, entry->tileset->tiles.count,
                                  sizeof key, by_id)};
}

Vec found_size(Found found, Vec otherwise) {
    const Tileset *tileset = found.entry ? found.entry->tileset : NULL;
    Vec size = found.tile ? found.tile->size : tileset ? tileset->tile_size : otherwise;
    return size.x > 0 && size.y > 0 ? size : otherwise;
}

Affine found_placing(Found found, uint32_t gid, Box box, bool hexagonal) {
    const Tileset *tileset = found.entry ? found.entry->tileset : NULL;
    Vec shown = box_size(box), size = found_size(found, shown), middle = box_center(box);
    Vec scale = vec(shown.x / size.x, shown.y / size.y);
    if (tileset && strcmp(json_text(tileset->node, "fillmode", ""), "preserve-aspect-fit") == 0)
        scale.x = scale.y = lesser(scale.x, scale.y);
    if (tileset)
        middle = vec_add(middle, vec(tileset->offset.x * scale.x, tileset->offset.y * scale.y));
    Affine map = affine_then(affine_move(vec_scale(size, -0.5)), affine_scale(scale, vec(0, 0)));
    if (gid & GID_TRANSPOSE && !hexagonal) { // it keeps its bottom left corner
        map = affine_then(map, (Affine){{0, 1}, {1, 0}, {0, 0}});
        middle = vec_along(middle, vec(1, 1), (shown.y - shown.x) / 2);
    }
    map = affine_then(
        map, affine_scale(vec(gid & GID_FLIP_X ? -1 : 1, gid & GID_FLIP_Y ? -1 : 1), vec(0, 0)));
    if (hexagonal)
        map = affine_then(
            map, affine_turn((gid & GID_TRANSPOSE ? 60 : 0) + (gid & GID_TURN_120 ? 120 : 0),
                             vec(0, 0)));
    return affine_then(map, affine_move(middle));
}
