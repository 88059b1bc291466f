// Layers of objects: shapes, tile objects, and instances of templates.
#include <string.h>

#include "import/tiled/map.h"
#include "import/tiled/shape.h"

typedef struct {
    Map *map;
    Layer *layer;
    Instance object;
    Affine placing; // from its x and y to the screen
    Traits traits;
} Reading;

static void add_own_traits(Reading *reading) {
    const cJSON *own = reading->object.own, *template = reading->object.template;
    const char *name = json_text(own, "name", "");
    reading->traits.name = *name ? name : json_text(template, "name", NULL);
    tiled_add_traits(&reading->traits, template, tiled_class(template), own);
    tiled_add_traits(&reading->traits, own, tiled_class(own), NULL);
}

static Solidity solidity(const Reading *reading, Solidity inherited) {
    return tiled_solidity(reading->object.own, tiled_solidity(reading->object.template, inherited));
}

// It starts in the middle of its object, and is a disc if that is a circle.
static void add_ball(const Reading *reading, Contour contour) {
    Sketch *sketch = reading->map->sketch;
    contour_transform(&contour, reading->map->layout.to_level);
    Vec middle = box_center(contour_bounds(&contour));
    cJSON *ball = cJSON_CreateObject();
    json_set(ball, "position",
             json_from_point(vec(text_round(middle.x, 9), text_round(middle.y, 9))));
    if (contour.form == CONTOUR_ELLIPSE && ellipse_is_circle(&contour.ellipse))
        cJSON_AddNumberToObject(ball, "radius", text_round(contour.ellipse.radii.x, 9));
    cJSON_AddItemToArray(sketch->balls, traits_apply(sketch, &reading->traits, &ball_schema, ball));
    contour_free(&contour);
}

static void add_feature(const Reading *reading, Contour contour, Inside inside) {
    Sketch *sketch = reading->map->sketch;
    contour_transform(&contour, reading->map->layout.to_level);
    sketch_begin(sketch, traits_feature(sketch, &reading->traits, inside));
    sketch_add(sketch, reading->object.own, contour);
}

static void add_shape(Reading *reading) {
    Sketch *sketch = reading->map->sketch;
    Instance object = reading->object;
    add_own_traits(reading);
    Contour contour = instance_contour(sketch, object, reading->placing);
    Solidity solid = solidity(reading, SOLID_UNSAID);
    const char *why_not = NULL;
    if (instance_get(object, "text"))
        why_not = "text objects";
    else if (traits_table(&reading->traits) == &ball_schema)
        add_ball(reading, contour);
    else if (contour.points.count == 1)
        why_not = "points, which make no wall";
    else if (solid == SOLID_NO && traits_table(&reading->traits) == &wall_schema)
        why_not = "objects whose properties say that they are not solid";
    else
        add_feature(reading, contour, solid == SOLID_YES ? INSIDE_SOLID : INSIDE_OBJECT);
    if (why_not) {
        sketch_omit(sketch, object.own, why_not, reading->traits.name);
        contour_free(&contour);
    }
}

// Which point of its picture a tile object's x and y give, as shares of its size.
static Vec alignment(const Map *map, Found found) {
    const Tileset *tileset = found.entry ? found.entry->tileset : NULL;
    const char *name = json_text(tileset ? tileset->node : NULL, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0)
        name = map->layout.isometric ? "bottom" : "bottomleft";
    return vec(strstr(name, "left")    ? 0
               : strstr(name, "right") ? 1
                                       : 0.5,
               strstr(name, "top")      ? 0
               : strstr(name, "bottom") ? 1
                                        : 0.5);
}

static Affine picture_placing(const Reading *reading, Found found, uint32_t gid, Vec size) {
    Vec shown = vec_is_zero(instance_size(reading->object)) ? size : instance_size(reading->object);
    Vec share = alignment(reading->map, found), low = vec(-share.x * shown.x, -share.y * shown.y);
    return affine_then(
        found_placing(found, gid & ~GID_TRANSPOSE, (Box){low, vec_add(low, shown)}, false),
        instance_frame(reading->object, reading->placing));
}

// Like a tile in a layer, it is its collision shapes, or else its whole picture.
static void add_tile_object(Reading *reading, Tilesets *tilesets) {
    Map *map = reading->map;
    uint32_t gid = (uint32_t)clamp(instance_number(reading->object, "gid"), 0, UINT32_MAX);
    Found found = tilesets_find(tilesets, gid);
    Solidity solid = map->options->solid.count ? reading->layer->solid
                                               : solidity(reading, reading->layer->solid);
    TileUse use = map_tile_use(map, found, solid, &reading->traits);
    add_own_traits(reading);
    const Schema *schema = traits_table(&reading->traits);
    if (schema != &wall_schema || (solid == SOLID_UNSAID && traits_name_role(&reading->traits)))
        use = TILE_BLOCKS;
    map_check_tileset(map, tilesets, found, use);
    reading->layer->passed |= use == TILE_PICTURE;
    if (use == TILE_PICTURE)
        return;
    Vec size = found_size(found, vec_is_zero(instance_size(reading->object))
                                     ? map->layout.tile
                                     : instance_size(reading->object));
    Affine placing = picture_placing(reading, found, gid, size);
    size_t shapes = found.tile && schema != &ball_schema ? found.tile->shapes.count : 0;
    for (size_t i = 0, own = reading->traits.properties.count; i < shapes; i++) {
        const TileShape *shape = &found.tile->shapes.items[i];
        Contour contour = contour_copy(&shape->contour);
        contour_transform(&contour, placing);
        tiled_add_traits(&reading->traits, shape->node, tiled_class(shape->node),
                         reading->object.own);
        add_feature(reading, contour, INSIDE_SOLID);
        reading->traits.properties.count = own;
    }
    if (shapes)
        return;
    Contour box = contour_of_box((Box){{0, 0}, size}, vec(0, 0));
    contour_transform(&box, placing);
    if (schema == &ball_schema)
        add_ball(reading, box);
    else
        add_feature(reading, box, INSIDE_SOLID);
}

// Returns false if it cannot be read. `tilesets` gets its tileset.
static bool open_template(Reading *reading, const char *source, Tilesets *tilesets) {
    Map *map = reading->map;
    const cJSON *own = reading->object.own;
    External *external = external_open(&map->externals, map->options->path, source);
    reading->object.template = json_get(external->root, "object");
    if (!reading->object.template) {
        sketch_omit(map->sketch, own, "objects whose template cannot be read", source);
        return false;
    }
    *tilesets = (Tilesets){map->sketch, &map->externals, external->path, .reference = own};
    if (json_get(external->root, "tileset"))
        tilesets_add(tilesets, json_get(external->root, "tileset"));
    map->sketch->within = (Reference){own, external->path};
    bool good = tiled_check_numbers(map->sketch, reading->object.template);
    map->sketch->within = (Reference){0};
    return good;
}

static void add_object(Map *map, Layer *layer, const cJSON *object) {
    Reading reading = {map,
                       layer,
                       {.own = object},
                       affine_then(map->layout.objects, affine_move(layer->offset)),
                       tiled_inherit(&layer->traits)};
    const char *template = json_text(object, "template", NULL);
    Tilesets of_template = {0};
    if (!template || open_template(&reading, template, &of_template)) {
        if (instance_number(reading.object, "gid") != 0)
            add_tile_object(&reading, json_get(object, "gid") ? &map->tilesets : &of_template);
        else
            add_shape(&reading);
    }
    tilesets_free(&of_template);
    array_free(&reading.traits.properties);
}

void map_add_objects(Map *map, Layer *layer) {
    const cJSON *object, *objects = json_get(layer->node, "objects");
    cJSON_ArrayForEach (object, objects) {
        if (tiled_check_numbers(map->sketch, object) && !sketch_failed(map->sketch))
            add_object(map, layer, object);
    }
}
