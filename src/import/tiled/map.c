// A map's layers, and which of their tiles block.
#include "import/tiled/map.h"

#include <string.h>

#include "base/ascii.h"
#include "base/file.h"
#include "import/tiled/tiled.h"

bool map_names_solid(const Map *map, const char *name) {
    bool named = false;
    for (size_t i = 0; name && i < map->options->solid.count; i++)
        if (strcmp(map->options->solid.items[i], name) == 0)
            named = map->solid_found[i] = true;
    return named;
}

// With --solid, only what it names blocks. Without, the tile's or the layer's own word counts.
TileUse map_tile_use(const Map *map, Found found, Solidity solid, Traits *traits) {
    const cJSON *node = found.tile ? found.tile->node : NULL;
    if (node)
        tiled_add_traits(traits, node, tiled_class(node), found.entry->tileset->reference);
    if (traits_table(traits) == &zone_schema)
        return TILE_GROUND;
    if (map_names_solid(map, cJSON_GetStringValue(tiled_class(node))))
        return TILE_BLOCKS;
    if (solid == SOLID_UNSAID && (traits_name_role(traits) || (node && found.tile->shapes.count)))
        return tiled_solidity(node, SOLID_YES) == SOLID_YES ? TILE_BLOCKS : TILE_PICTURE;
    return solid != SOLID_NO && tiled_solidity(node, solid) == SOLID_YES ? TILE_BLOCKS
                                                                         : TILE_PICTURE;
}

void map_check_tileset(const Map *map, const Tilesets *tilesets, Found found, TileUse use) {
    TilesetEntry *entry = found.entry;
    if (!entry || !entry->fault || sketch_failed(map->sketch))
        return;
    const cJSON *node = tilesets->reference ? tilesets->reference : entry->node;
    const char *source = json_text(entry->node, "source", "");
    if (use != TILE_PICTURE)
        sketch_error(map->sketch, node,
                     "tileset '%.200s': %s; it gives the tiles their shapes, so put it where the "
                     "map expects it, or embed it",
                     source, entry->fault);
    else if (!entry->listed)
        sketch_omit(map->sketch, node, "tilesets that cannot be read, and any shapes in them",
                    source);
    entry->listed = true;
}

// ---- Layers ----

static bool has_type(const cJSON *layer, const char *type, const char *telling_key) {
    return strcmp(json_text(layer, "type", ""), type) == 0 || json_get(layer, telling_key);
}

static bool holds_objects(const Layer *layer) {
    return has_type(layer->node, "objectgroup", "objects");
}

static void add_name(Text *names, const char *name) {
    enum { LONGEST_LIST = 600 };
    if (names->count < LONGEST_LIST)
        text_add(names, "%s'%.60s'", names->count ? ", " : "", name);
}

typedef struct {
    Vec size;     // of the map, in cells
    double cells; // read so far
    Text names;   // of all layers and groups
    bool found;   // what --layer names
} Survey;

static Layer inherit(Map *map, const Layer *outer, const cJSON *node) {
    const char *name = json_text(node, "name", ""), *wanted = map->options->layer;
    bool chosen = wanted && strcmp(name, wanted) == 0, named = map_names_solid(map, name);
    Layer layer = {node,
                   name,
                   vec_add(outer->offset, tiled_pair(node, "offsetx", "offsety")),
                   tiled_inherit(&outer->traits),
                   outer->wanted || chosen,
                   .solid = outer->solid};
    tiled_add_traits(&layer.traits, node, json_get(node, "class"), NULL);
    if (named)
        layer.solid = SOLID_YES;
    else if (!map->options->solid.count)
        layer.solid = tiled_solidity(node, outer->solid);
    return layer;
}

static void read_layers(Map *map, const Layer *outer, Survey *survey) {
    const cJSON *node, *list = json_get(outer->node, "layers");
    cJSON_ArrayForEach (node, list) {
        if (!tiled_check_numbers(map->sketch, node))
            return;
        Layer layer = inherit(map, outer, node);
        bool image = has_type(node, "imagelayer", "image");
        survey->found |= layer.wanted && !image;
        if (!image)
            add_name(&survey->names, layer.name);
        if (has_type(node, "group", "layers")) {
            read_layers(map, &layer, survey);
        } else if (image || !layer.wanted) {
            sketch_omit(map->sketch, node,
                        image ? "image layers" : "layers that were not asked for", layer.name);
        } else {
            if (!holds_objects(&layer))
                layer.chunks = chunks_read(map->sketch, node, survey->size, &survey->cells);
            array_push(&map->layers, layer);
            continue;
        }
        array_free(&layer.traits.properties);
    }
}

// ---- What blocks ----

static bool has_shapes(const Layer *layer) {
    const cJSON *object, *objects = json_get(layer->node, "objects");
    cJSON_ArrayForEach (object, objects) {
        Traits traits = tiled_inherit(&layer->traits);
        tiled_add_traits(&traits, object, tiled_class(object), NULL);
        bool wall = traits_table(&traits) == &wall_schema;
        array_free(&traits.properties);
        if (wall && !json_get(object, "gid") && !json_get(object, "text") &&
            !json_get(object, "template") &&
            (json_get(object, "polygon") || json_get(object, "polyline") ||
             !vec_is_zero(tiled_pair(object, "width", "height"))))
            return true;
    }
    return false;
}

// A map whose only content is one layer of tiles leaves no doubt, unless its tiles say otherwise.
static void assume_only_layer(Map *map) {
    Layer *only = NULL;
    for (size_t i = 0; i < map->layers.count; i++) {
        Layer *layer = &map->layers.items[i];
        if (has_shapes(layer) || (only && layer->chunks.count))
            return;
        only = layer->chunks.count ? layer : only;
    }
    if (only && only->solid == SOLID_UNSAID && !map_any_tile_blocks(map, only))
        only->solid = SOLID_YES;
}

static bool sounds_solid(const char *name) {
    return ascii_same_start(name, "colli", strlen("colli")) ||
           ascii_same_start(name, "wall", strlen("wall"));
}

static void ask_what_blocks(Map *map) {
    Text names = {0};
    const char *example = NULL;
    for (size_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (!layer->passed)
            continue;
        add_name(&names, layer->name);
        if (!example || (!sounds_solid(example) && sounds_solid(layer->name)))
            example = layer->name;
    }
    if (example)
        sketch_error(map->sketch, NULL,
                     "it is unclear which of these layers block: %s; name each that does, as in "
                     "--solid '%.60s'",
                     names.items, example);
    array_free(&names);
}

static void list_pictures(Map *map) {
    for (size_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (layer->passed)
            sketch_omit(map->sketch, layer->node,
                        holds_objects(layer)
                            ? "layers of tile objects, unless named by --solid"
                            : "tile layers, or their plain tiles, unless named by --solid",
                        layer->name);
    }
}

// A class of tiles is known only once the tiles are read.
static void check_solid_names(const Map *map, const char *layers) {
    for (size_t i = 0; i < map->options->solid.count; i++)
        if (!map->solid_found[i])
            sketch_error(map->sketch, NULL,
                         "no layer, group or class of tiles is called '%.60s'; the layers are %s",
                         map->options->solid.items[i], layers);
}

static void add_layers(Map *map, const char *names) {
    Sketch *sketch = map->sketch;
    assume_only_layer(map);
    map_add_tiles(map);
    for (size_t i = 0; i < map->layers.count && !sketch_failed(sketch); i++)
        map_add_objects(map, &map->layers.items[i]);
    if (sketch_failed(sketch))
        return;
    check_solid_names(map, names);
    if (!sketch->contours.count && !sketch_failed(sketch))
        ask_what_blocks(map);
    if (!sketch_failed(sketch))
        list_pictures(map);
}

// ---- The map ----

static void read_own_traits(Sketch *sketch, const cJSON *root) {
    Traits traits = {0};
    tiled_add_traits(&traits, root, json_get(root, "class"), NULL);
    traits_apply(sketch, &traits, &level_schema, sketch->keys);
    array_free(&traits.properties);
}

static bool is_overwritten(const Map *map, const char *path) {
    return map->options->output && file_same(path, map->options->output);
}

// Also a tileset that was never opened is the map's.
static void protect_files(const Map *map) {
    bool overwritten = false;
    for (size_t i = 0; i < map->externals.count; i++)
        overwritten |= is_overwritten(map, map->externals.items[i]->path);
    for (size_t i = 0; i < map->tilesets.entries.count; i++) {
        const char *source = json_text(map->tilesets.entries.items[i].node, "source", NULL);
        char *path = source ? external_path(map->options->path, source) : NULL;
        overwritten |= path && is_overwritten(map, path);
        free(path);
    }
    if (overwritten)
        sketch_error(map->sketch, NULL, "-o would overwrite a tileset or template of the map");
}

static void free_map(Map *map) {
    for (size_t i = 0; i < map->layers.count; i++) {
        array_free(&map->layers.items[i].traits.properties);
        chunks_free(&map->layers.items[i].chunks);
    }
    array_free(&map->layers);
    tilesets_free(&map->tilesets);
    for (size_t i = 0; i < map->externals.count; i++)
        tileset_free(map->externals.items[i]->tileset);
    externals_free(&map->externals);
    free(map->solid_found);
}

void tiled_sketch(Sketch *sketch, const cJSON *root, const ImportOptions *options) {
    if (!tiled_check_numbers(sketch, root))
        return;
    Map map = {sketch, options, layout_read(sketch, root),
               .solid_found = memory_new(options->solid.count, sizeof(bool))};
    map.tilesets = (Tilesets){sketch, &map.externals, .path = options->path};
    const cJSON *tileset, *tilesets = json_get(root, "tilesets");
    cJSON_ArrayForEach (tileset, tilesets) {
        tilesets_add(&map.tilesets, tileset);
    }
    read_own_traits(sketch, root);
    Survey survey = {.size = tiled_pair(root, "width", "height")};
    Layer top = {root, .wanted = !options->layer,
                 .solid = options->solid.count ? SOLID_NO : SOLID_UNSAID};
    read_layers(&map, &top, &survey);
    const char *names = survey.names.count ? survey.names.items : "none";
    if (options->layer && !survey.found)
        sketch_error(sketch, NULL, "no layer or group is called '%.60s'; the map has %s",
                     options->layer, names);
    if (!sketch_failed(sketch))
        add_layers(&map, names);
    protect_files(&map);
    array_free(&survey.names);
    free_map(&map);
}
