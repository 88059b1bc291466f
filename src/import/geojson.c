#include "import/geojson.h"

#include <string.h>

#include "base/ascii.h"
#include "import/traits.h"
#include "level/json.h"
#include "level/lazy_json.h"

typedef struct {
    const char *type;
    int depth; // how many lists down its lines lie; below 0 if it has none
    bool closed;
} Kind;

// A foreign member may differ from one of GeoJSON's only in case, so the exact key comes first.
static const cJSON *member(const cJSON *object, const char *key) {
    const cJSON *loose = json_get(object, key);
    const cJSON *exact =
        cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(exact) ? NULL : exact ? exact : loose;
}

static const char *type_of(const cJSON *object) {
    const char *type = cJSON_GetStringValue(member(object, "type"));
    return type ? type : "";
}

static const Kind *kind_of(const cJSON *object) {
    static const Kind kinds[] = {{"LineString", 0, false},
                                 {"MultiLineString", 1, false},
                                 {"Polygon", 1, true},
                                 {"MultiPolygon", 2, true},
                                 {"Point", -1, false},
                                 {"MultiPoint", -1, false},
                                 {"Feature", -1, false},
                                 {"FeatureCollection", -1, false},
                                 {"GeometryCollection", -1, false}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(type_of(object), kinds[i].type) == 0)
            return &kinds[i];
    return NULL;
}

bool geojson_knows_type(const cJSON *object) {
    return kind_of(object);
}

static void add_line(Sketch *sketch, const cJSON *positions, bool closed) {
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
        high |= lazy_count(pass.item) > 2;
        array_push(&points, point);
    }
    if (high)
        sketch_omit(sketch, positions, "altitudes of lines, since a level is flat", NULL);
    sketch_add(sketch, positions, contour_of_points(points, closed));
}

// Each polygon is a feature of its own, so that its first ring is the outer one.
static void add_lines(Sketch *sketch, const cJSON *list, const Kind *kind, int depth,
                      const Feature *model) {
    if (depth == kind->closed) {
        Feature feature = *model;
        feature.keys = cJSON_Duplicate(model->keys, true);
        sketch_begin(sketch, feature);
    }
    if (!cJSON_IsArray(list))
        sketch_error(sketch, list,
                     "expected a list here; do the brackets match the geometry's type?");
    else if (depth == 0)
        add_line(sketch, list, kind->closed);
    else
        for (Pass pass = pass_start(list, sketch->findings); pass.item; pass_next(&pass))
            add_lines(sketch, pass.item, kind, depth - 1, model);
}

static const cJSON *required_list(Sketch *sketch, const cJSON *object, const char *key) {
    const cJSON *list = member(object, key);
    if (cJSON_IsArray(list))
        return list;
    sketch_error(sketch, list ? list : object, "a %s needs a list of '%s'", type_of(object), key);
    return NULL;
}

static void add_object(Sketch *sketch, const cJSON *object, const Feature *model);

static void add_all(Sketch *sketch, const cJSON *list, const Feature *model) {
    for (Pass pass = pass_start(list, sketch->findings); pass.item; pass_next(&pass))
        add_object(sketch, pass.item, model);
}

static void add_feature(Sketch *sketch, const cJSON *feature) {
    const cJSON *geometry = member(feature, "geometry"),
                *properties = member(feature, "properties");
    if (!geometry) {
        sketch_omit(sketch, feature, "features without a geometry", NULL);
        return;
    }
    Traits traits = {0};
    for (const cJSON *value = cJSON_IsObject(properties) ? lazy_members(properties) : NULL; value;
         value = value->next) {
        bool stroke = ascii_same(value->string, "stroke"); // as web maps call the colour
        array_push(&traits.properties,
                   (Property){stroke ? "color" : value->string, value, .node = value});
    }
    Feature model = traits_feature(sketch, &traits, INSIDE_FIELD);
    model.even_odd = true;
    add_object(sketch, geometry, &model);
    cJSON_Delete(model.keys);
    array_free(&traits.properties);
}

static void add_object(Sketch *sketch, const cJSON *object, const Feature *model) {
    const Kind *kind = kind_of(object);
    if (!kind) {
        sketch_error(
            sketch, member(object, "type") ? member(object, "type") : object,
            "'%.40s' is no type of GeoJSON; expected one such as Feature, LineString or Polygon",
            type_of(object));
    } else if (kind->depth >= 0) {
        const cJSON *coordinates = required_list(sketch, object, "coordinates");
        if (coordinates)
            add_lines(sketch, coordinates, kind, kind->depth, model);
    } else if (strcmp(kind->type, "FeatureCollection") == 0) {
        add_all(sketch, required_list(sketch, object, "features"), model);
    } else if (strcmp(kind->type, "GeometryCollection") == 0) {
        add_all(sketch, required_list(sketch, object, "geometries"), model);
    } else if (strcmp(kind->type, "Feature") == 0) {
        add_feature(sketch, object);
    } else {
        sketch_omit(sketch, object, "points, which make no wall", NULL);
    }
}

void geojson_sketch(Sketch *sketch, const cJSON *root) {
    const Feature model = {.inside = INSIDE_FIELD, .even_odd = true};
    sketch->exact = true;
    if (cJSON_IsArray(root))
        add_all(sketch, root, &model);
    else
        add_object(sketch, root, &model);
}
