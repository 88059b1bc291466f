// GeoJSON (RFC 7946). Longitude becomes x and latitude y, with no projection.
#include <string.h>

#include "import/sketch.h"
#include "level/fold.h"

static void add_line(Sketch *sketch, const cJSON *positions, bool closed, const char *name) {
    Points points = {0};
    bool high = false;
    for (Pass pass = pass_start(positions, sketch->findings); pass.item; pass_next(&pass)) {
        Vec point;
        if (!json_to_point(pass.item, &point)) {
            sketch_error(sketch, pass.item,
                         "a position must be [longitude, latitude]; "
                         "do the brackets match the geometry's type?");
            break;
        }
        high |= fold_count(pass.item) > 2;
        array_push(&points, point);
    }
    if (high)
        sketch_omit(sketch, positions, "altitudes of lines, since a level is flat");
    if (points.count < 2)
        sketch_omit(sketch, positions, "lines of fewer than two positions");
    else
        sketch_add_line(sketch, &points, closed, name);
    array_free(&points);
}

// The lines lie `depth` lists down.
static void add_lines(Sketch *sketch, const cJSON *list, int depth, bool closed, const char *name) {
    if (!cJSON_IsArray(list))
        sketch_error(sketch, list,
                     "expected a list here; do the brackets match the geometry's type?");
    else if (depth == 0)
        add_line(sketch, list, closed, name);
    else
        for (Pass pass = pass_start(list, sketch->findings); pass.item; pass_next(&pass))
            add_lines(sketch, pass.item, depth - 1, closed, name);
}

static const cJSON *required_list(Sketch *sketch, const cJSON *object, const char *key) {
    const cJSON *list = json_get(object, key);
    if (cJSON_IsArray(list))
        return list;
    sketch_error(sketch, list ? list : object, "a %s needs a list of '%s'",
                 json_text(object, "type", ""), key);
    return NULL;
}

static void add_geometry(Sketch *sketch, const cJSON *object, const char *type, const char *name) {
    static const struct {
        const char *type;
        int depth;
        bool closed;
    } kinds[] = {{"LineString", 0, false},
                 {"MultiLineString", 1, false},
                 {"Polygon", 1, true},
                 {"MultiPolygon", 2, true}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(type, kinds[i].type) != 0)
            continue;
        const cJSON *coordinates = required_list(sketch, object, "coordinates");
        if (coordinates)
            add_lines(sketch, coordinates, kinds[i].depth, kinds[i].closed, name);
        return;
    }
    if (strcmp(type, "Point") == 0 || strcmp(type, "MultiPoint") == 0)
        sketch_omit(sketch, object, "points, which make no wall");
    else
        sketch_error(
            sketch, json_find_nearest(object, "type"),
            "'%.40s' is no type of GeoJSON; expected one such as Feature, LineString or Polygon",
            type);
}

static void add_object(Sketch *sketch, const cJSON *object, const char *name) {
    const char *type = json_text(object, "type", "");
    bool features = strcmp(type, "FeatureCollection") == 0;
    if (features || strcmp(type, "GeometryCollection") == 0) {
        const cJSON *list = required_list(sketch, object, features ? "features" : "geometries");
        for (Pass pass = pass_start(list, sketch->findings); pass.item; pass_next(&pass))
            add_object(sketch, pass.item, name);
    } else if (strcmp(type, "Feature") != 0) {
        add_geometry(sketch, object, type, name);
    } else if (json_get(object, "geometry")) {
        add_object(sketch, json_get(object, "geometry"),
                   json_text(json_get(object, "properties"), "name", NULL));
    } else {
        sketch_omit(sketch, object, "features without a geometry");
    }
}

void geojson_sketch(Sketch *sketch, const cJSON *root) {
    add_object(sketch, root, NULL);
}
