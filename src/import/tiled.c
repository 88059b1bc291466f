// Tiled's JSON maps. The level shows what Tiled shows, in pixels, with y turned to point up.
#include <string.h>

#include "import/sketch.h"
#include "level/fold.h"

enum { ROUND_SEGMENTS = 64 }; // for a rounded shape that a level has no curve for

typedef struct {
    Sketch *sketch;
    const char *wanted; // layer
    Text layers;        // the names of those with objects
    bool found;
    Vec origin, across, down; // take the map's own coordinates to the picture's
    double height;            // of the picture
} Map;

// An object's own coordinates: from its (x, y), before it is turned.
typedef struct {
    const Map *map;
    Vec anchor, turn;
} Frame;

static Vec pair(const cJSON *object, const char *x, const char *y) {
    return vec(json_number(object, x, 0), json_number(object, y, 0));
}

static Vec project(const Map *map, Vec point) {
    return vec_along(vec_scale(map->across, point.x), map->down, point.y);
}

// Rounds off what turning adds in the last digits.
static double neat(double pixels) {
    return round(pixels * 1e9) / 1e9 + 0.0;
}

// With y down, turning counter-clockwise in the arithmetic is Tiled's clockwise.
static Vec place(const Frame *frame, Vec point) {
    Vec shown = vec_add(frame->anchor, vec_turn(project(frame->map, point), frame->turn));
    return vec(neat(shown.x), neat(frame->map->height - shown.y));
}

static void add_polyline(const Frame *frame, const cJSON *list, bool closed, const char *name) {
    Sketch *sketch = frame->map->sketch;
    Points points = {0};
    for (Pass pass = pass_start(list, sketch->findings); pass.item; pass_next(&pass)) {
        const cJSON *point = pass.item;
        if (!cJSON_IsNumber(json_get(point, "x")) || !cJSON_IsNumber(json_get(point, "y")))
            sketch_error(sketch, point, "a point must be {\"x\": NUMBER, \"y\": NUMBER}");
        array_push(&points, place(frame, pair(point, "x", "y")));
    }
    if (points.count < 2)
        sketch_omit(sketch, list, "lines of fewer than two points");
    else
        sketch_add_line(sketch, &points, closed, name);
    array_free(&points);
}

// A box whose corners are quarters of an ellipse with these radii.
static void add_rounded(const Frame *frame, Vec size, Vec radii, const char *name) {
    Points points = {0};
    int steps = vec_is_zero(radii) ? 0 : ROUND_SEGMENTS / 4;
    for (int corner = 0; corner < 4; corner++) {
        Vec center = vec(corner == 0 || corner == 3 ? radii.x : size.x - radii.x,
                         corner < 2 ? radii.y : size.y - radii.y);
        for (int step = 0; step <= steps; step++) {
            Vec unit = vec_from_degrees(180 + 90 * corner + 360.0 * step / ROUND_SEGMENTS);
            Vec point = place(frame, vec_add(center, vec(unit.x * radii.x, unit.y * radii.y)));
            if (!points.count || !vec_equal(point, points.items[points.count - 1]))
                array_push(&points, point);
        }
    }
    if (points.count >= 2)
        sketch_add_line(frame->map->sketch, &points, points.count > 2, name);
    array_free(&points);
}

static void add_ellipse(const Frame *frame, Vec size, const char *name) {
    Vec radii = vec_scale(size, 0.5), center = place(frame, radii);
    bool flat = frame->map->across.y == 0 && frame->map->down.x == 0;
    bool upright = frame->turn.y == 0 || radii.x == radii.y;
    if (flat && radii.x > 0 && radii.y > 0 && (upright || frame->turn.x == 0))
        sketch_add_ellipse(frame->map->sketch, center, upright ? radii : vec(radii.y, radii.x),
                           name);
    else
        add_rounded(frame, size, radii, name);
}

static void check_numbers(Sketch *sketch, const cJSON *object) {
    static const char *const keys[] = {"x",       "y",       "width",     "height",    "rotation",
                                       "offsetx", "offsety", "tilewidth", "tileheight"};
    if (!cJSON_IsObject(object))
        sketch_error(sketch, object, "expected an object in { } here");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const cJSON *value = json_get(object, keys[i]);
        if (value && !(cJSON_IsNumber(value) && isfinite(value->valuedouble)))
            sketch_error(sketch, value, "'%s' must be a number", keys[i]);
    }
}

static void add_object(const Map *map, const cJSON *object, Vec offset) {
    size_t errors = map->sketch->findings->errors;
    check_numbers(map->sketch, object);
    if (map->sketch->findings->errors > errors)
        return;
    Frame frame = {map, vec_add(vec_add(map->origin, offset), project(map, pair(object, "x", "y"))),
                   vec_from_degrees(json_number(object, "rotation", 0))};
    Vec size = pair(object, "width", "height");
    const char *name = json_text(object, "name", NULL);
    double cap = cJSON_IsTrue(json_get(object, "capsule")) ? lesser(size.x, size.y) / 2 : 0;
    if (json_get(object, "polygon"))
        add_polyline(&frame, json_get(object, "polygon"), true, name);
    else if (json_get(object, "polyline"))
        add_polyline(&frame, json_get(object, "polyline"), false, name);
    else if (json_get(object, "template"))
        sketch_omit(map->sketch, object, "objects from templates; export with 'Detach templates'");
    else if (json_get(object, "gid"))
        sketch_omit(map->sketch, object, "tile objects, which are pictures");
    else if (json_get(object, "text"))
        sketch_omit(map->sketch, object, "text objects");
    else if (cJSON_IsTrue(json_get(object, "point")) || vec_is_zero(size))
        sketch_omit(map->sketch, object, "points, which make no wall");
    else if (cJSON_IsTrue(json_get(object, "ellipse")))
        add_ellipse(&frame, size, name);
    else
        add_rounded(&frame, size, vec(cap, cap), name);
}

static void add_objects(const Map *map, const cJSON *list, Vec offset) {
    for (Pass pass = pass_start(list, map->sketch->findings); pass.item; pass_next(&pass))
        add_object(map, pass.item, offset);
}

static void add_layers(Map *map, const cJSON *parent, Vec outer_offset, bool outer_wanted) {
    const cJSON *layers = json_get(parent, "layers");
    for (Pass pass = pass_start(layers, map->sketch->findings); pass.item; pass_next(&pass)) {
        const cJSON *layer = pass.item;
        const char *name = json_text(layer, "name", ""), *type = json_text(layer, "type", "");
        bool wanted = outer_wanted || strcmp(name, map->wanted) == 0;
        bool group = json_get(layer, "layers"), has_objects = json_get(layer, "objects");
        Vec offset = vec_add(outer_offset, pair(layer, "offsetx", "offsety"));
        check_numbers(map->sketch, layer);
        if (group || has_objects) {
            map->found |= wanted;
            text_add(&map->layers, "%s'%.40s'", map->layers.count ? ", " : "", name);
        }
        if (group)
            add_layers(map, layer, offset, wanted);
        else if (has_objects && wanted)
            add_objects(map, json_get(layer, "objects"), offset);
        else if (has_objects)
            sketch_omit(map->sketch, layer, "object layers that were not asked for");
        else
            sketch_omit(map->sketch, layer,
                        strcmp(type, "imagelayer") == 0
                            ? "image layers"
                            : "tile layers; outline what is solid in an object layer");
    }
}

static void set_projection(Map *map, const cJSON *root) {
    const char *orientation = json_text(root, "orientation", "orthogonal");
    Vec tiles = pair(root, "width", "height"), tile = pair(root, "tilewidth", "tileheight");
    Vec size = vec(tiles.x * tile.x, tiles.y * tile.y);
    map->across = vec(1, 0);
    map->down = vec(0, 1);
    if (strcmp(orientation, "isometric") == 0 && tile.y > 0) { // both axes count in tile heights
        map->origin = vec(tiles.y * tile.x / 2, 0);
        map->across = vec(tile.x / tile.y / 2, 0.5);
        map->down = vec(-map->across.x, 0.5);
        size = vec_scale(tile, (tiles.x + tiles.y) / 2);
    } else if (strcmp(orientation, "oblique") == 0 && tile.x > 0 && tile.y > 0) {
        map->across.y = json_number(root, "skewy", 0) / tile.x;
        map->down.x = json_number(root, "skewx", 0) / tile.y;
    }
    map->height = size.y;
    if (!cJSON_IsTrue(json_get(root, "infinite")) && strcmp(orientation, "orthogonal") == 0 &&
        size.x > 0 && size.y > 0)
        map->sketch->bounds = (Box){{0, 0}, size};
}

void tiled_sketch(Sketch *sketch, const cJSON *root, const char *layer) {
    Map map = {.sketch = sketch, .wanted = layer};
    check_numbers(sketch, root);
    set_projection(&map, root);
    add_layers(&map, root, vec(0, 0), !layer);
    if (layer && !map.found)
        sketch_error(sketch, NULL, "no object layer or group is called '%.40s'; the map has %.400s",
                     layer, map.layers.count ? map.layers.items : "none");
    array_free(&map.layers);
}
