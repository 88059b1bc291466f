#include "import/tiled/shape.h"

#include "import/tiled/values.h"

const cJSON *instance_get(Instance object, const char *key) {
    const cJSON *value = json_get(object.own, key);
    return value ? value : json_get(object.template, key);
}

double instance_number(Instance object, const char *key) {
    return json_number(object.own, key, json_number(object.template, key, 0));
}

Vec instance_size(Instance object) {
    return vec(instance_number(object, "width"), instance_number(object, "height"));
}

// With y down, turning counter-clockwise in the arithmetic is Tiled's clockwise.
Affine instance_frame(Instance object, Affine placing) {
    return affine_then(affine_turn(instance_number(object, "rotation"), vec(0, 0)),
                       affine_move(affine_point(placing, tiled_pair(object.own, "x", "y"))));
}

static Contour polyline(Sketch *sketch, const cJSON *list, bool closed, const cJSON *blamed) {
    Points points = {0};
    const cJSON *point;
    cJSON_ArrayForEach (point, list) {
        if (!cJSON_IsNumber(json_get(point, "x")) || !cJSON_IsNumber(json_get(point, "y")))
            sketch_error(sketch, blamed ? blamed : point, "a point must have two numbers, x and y");
        array_push(&points, tiled_pair(point, "x", "y"));
    }
    return contour_of_points(points, closed);
}

static Contour own_contour(Sketch *sketch, Instance object) {
    for (int closed = 0; closed < 2; closed++) {
        const char *key = closed ? "polygon" : "polyline";
        if (instance_get(object, key))
            return polyline(sketch, instance_get(object, key), closed,
                            json_get(object.own, key) ? NULL : object.own);
    }
    bool sizeless = cJSON_IsTrue(instance_get(object, "point")) || instance_get(object, "text");
    Vec size = sizeless ? vec(0, 0) : instance_size(object), half = vec_scale(size, 0.5);
    if (cJSON_IsTrue(instance_get(object, "ellipse")))
        return contour_of_ellipse(half, half);
    double cap = cJSON_IsTrue(instance_get(object, "capsule")) ? lesser(half.x, half.y) : 0;
    return contour_of_box((Box){{0, 0}, size}, vec(cap, cap));
}

Contour instance_contour(Sketch *sketch, Instance object, Affine placing) {
    Contour contour = own_contour(sketch, object);
    contour_transform(&contour, affine_then((Affine){placing.x, placing.y, {0, 0}},
                                            instance_frame(object, placing)));
    return contour;
}
