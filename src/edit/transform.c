#include "edit/transform.h"

#include "base/ascii.h"
#include "edit/curve.h"
#include "edit/grid.h"
#include "level/expand/figure.h"

static bool is_shift(Affine map) {
    return vec_equal(map.x, vec(1, 0)) && vec_equal(map.y, vec(0, 1));
}

static double growth_of(Affine map) {
    return grid_neat(vec_length(map.x), 0);
}

static double turn_of(Affine map) {
    return grid_neat(vec_degrees(map.x), 360);
}

static Affine unshifted(Affine map, double growth) {
    return (Affine){vec_scale(vec_unit(map.x), growth), vec_scale(vec_unit(map.y), growth), {0, 0}};
}

Vec transform_point(Affine map, Vec point) {
    if (is_shift(map))
        return grid_neat_sum(point, map.shift);
    return grid_neat_point(affine_point(map, point), vec_length(map.shift));
}

Affine transform_inverse(Affine map) {
    double shrink = 1 / vec_square(map.x);
    Affine back = {
        vec_scale(vec(map.x.x, map.y.x), shrink), vec_scale(vec(map.x.y, map.y.y), shrink), {0, 0}};
    back.shift = vec_neg(affine_vector(back, map.shift));
    return back;
}

// ---- Values ----

// A point, or a list of them.
static void map_points(cJSON *value, Affine map) {
    Vec point;
    if (json_to_point(value, &point)) {
        point = transform_point(map, point);
        cJSON_SetNumberHelper(value->child, point.x);
        cJSON_SetNumberHelper(value->child->next, point.y);
        return;
    }
    for (cJSON *item = value ? value->child : NULL; item; item = item->next)
        map_points(item, map);
}

// A number, or a list of them.
static void multiply(cJSON *value, double factor) {
    if (cJSON_IsNumber(value) && factor != 1)
        cJSON_SetNumberHelper(value, grid_neat(value->valuedouble * factor, 0) + 0.0);
    for (cJSON *item = value ? value->child : NULL; item; item = item->next)
        multiply(item, factor);
}

static void reverse_list(cJSON *list) {
    for (cJSON *item = list && list->child ? list->child->next : NULL, *next; item; item = next) {
        next = item->next;
        cJSON_InsertItemInArray(list, 0, cJSON_DetachItemViaPointer(list, item));
    }
}

// From -180 to 180. It is left out if it is 0, the default.
static double set_angle(cJSON *object, const char *key, double angle) {
    angle = grid_neat(remainder(angle, 360), 360);
    json_set(object, key, angle != 0 ? cJSON_CreateNumber(angle) : NULL);
    return angle;
}

static bool has_text(const cJSON *object, const char *key, const char *text) {
    return ascii_same(json_text(object, key, ""), text);
}

// ---- Outlines ----

static void map_path(cJSON *object, Affine map, bool reverses) {
    PathData path = curve_read(object, false);
    if (reverses) {
        Figures parts = figures_of_path(&path, false);
        path.count = 0;
        for (Figure *part = parts.items; part < array_end(&parts); part++) {
            figure_move(part, &(Motion){map, turn_of(map), true}, true);
            for (size_t i = 0; i < part->path.count; i++)
                array_push(&path, part->path.items[i]);
            if (part->closed)
                array_push(&path, (PathStep){.verb = PATH_CLOSE, .to = part->path.items[0].to});
        }
        figures_free(&parts);
    } else {
        path_data_transform(&path, map);
    }
    json_set(object, "path", curve_write(&path));
}

static void map_line(cJSON *object, Affine map) {
    // A wall that is open from one side is drawn the other way in a mirror, to keep that side.
    bool reverses = affine_mirrors(map) &&
                    (cJSON_IsTrue(json_get(object, "one_way")) || has_text(object, "role", "gate"));
    map_points(json_get(object, "points"), map);
    if (reverses)
        reverse_list(json_get(object, "points"));
    if (json_get(object, "path"))
        map_path(object, map, reverses);
}

// An ellipse takes only quarter turns here.
static void map_curve(cJSON *object, Affine map, double turn) {
    double from = json_number(object, "from", 0), to = json_number(object, "to", 360);
    bool mirrors = affine_mirrors(map);
    map_points(json_get(object, "center"), map);
    if (fabs(turn) == 90)
        reverse_list(json_get(object, "radius"));
    if (turn == 0 && !mirrors)
        return;
    if (json_get(object, "sides")) {
        set_angle(
            object, "from",
            remainder(turn + (mirrors ? -from : from), 360 / json_number(object, "sides", 0)));
    } else if (to - from < 360) {
        double start = set_angle(object, "from", turn + (mirrors ? -to : from));
        json_set(object, "to", cJSON_CreateNumber(grid_neat(start + to - from, 360)));
    }
}

static Vec rotation_center(const cJSON *object) {
    Vec center;
    if (json_to_point(json_get(object, "center"), &center))
        return center;
    PathData path = curve_read(object, false);
    center = box_center(path_data_bounds(&path));
    array_free(&path);
    return center;
}

Affine transform_of_rotate(const cJSON *object) {
    double angle = json_number(object, "rotate", 0);
    return angle != 0 ? affine_turn(angle, rotation_center(object)) : affine_identity();
}

void transform_unrotate(cJSON *object) {
    if (json_get(object, "rotate") && !json_get(object, "center")) {
        map_line(object, transform_of_rotate(object));
        json_set(object, "rotate", NULL);
    }
}

// What the other keys cannot say of a turn goes into `rotate`.
static void map_outline(cJSON *object, Affine map) {
    double turn = turn_of(map), before = json_number(object, "rotate", 0);
    double rotate = affine_mirrors(map) ? -before : before;
    if ((before != 0 || cJSON_IsArray(json_get(object, "radius"))) && fmod(turn, 90) != 0) {
        Vec center = rotation_center(object), image = affine_point(map, center);
        double growth = growth_of(map);
        map = affine_scale(vec(growth, affine_mirrors(map) ? -growth : growth), center);
        map.shift = vec_add(map.shift, vec_sub(image, center));
        rotate += turn;
        turn = 0;
    }
    if (rotate != before)
        set_angle(object, "rotate", rotate);
    if (json_get(object, "center"))
        map_curve(object, map, turn);
    else
        map_line(object, map);
}

// ---- Whole objects ----

static void map_mover(cJSON *object, Affine map) {
    bool mirrors = affine_mirrors(map), slides = json_get(object, "axis") != NULL;
    map_points(json_get(object, "pivot"), map);
    map_points(json_get(object, "axis"), unshifted(map, 1));
    if (mirrors && json_get(object, "pivot") && !json_get(object, "travel"))
        json_set(object, "travel", cJSON_CreateNumber(360)); // a spin's default
    multiply(json_get(object, "travel"), slides ? growth_of(map) : mirrors ? -1 : 1);
    bool left = has_text(object, "role", "left");
    if ((left || has_text(object, "role", "right")) && (map.x.x < 0 || (map.x.x == 0 && mirrors)))
        json_set(object, "role", cJSON_CreateString(left ? "right" : "left"));
}

// A scatter's box cannot lean, so it turns by the nearest quarter.
static void map_scatter(cJSON *scatter, Affine map) {
    Vec from, to;
    if (!json_to_point(json_get(scatter, "from"), &from) ||
        !json_to_point(json_get(scatter, "to"), &to))
        return;
    Vec middle = affine_point(map, vec_lerp(from, to, 0.5));
    if (remainder(turn_of(map), 90) != 0)
        map = affine_then(map, affine_turn(-remainder(turn_of(map), 90), middle));
    map_points(json_get(scatter, "from"), map);
    map_points(json_get(scatter, "to"), map);
}

static void map_ball(cJSON *object, Affine map) {
    double sign = affine_mirrors(map) ? -1 : 1;
    cJSON *angle = json_get(object, "angle");
    map_points(json_get(object, "position"), map);
    map_points(json_get(object, "velocity"), unshifted(map, 1));
    map_points(json_get(object, "shape"), unshifted(map, growth_of(map)));
    map_scatter(json_get(object, "scatter"), map);
    multiply(json_get(object, "spin"), sign);
    if (angle && (sign < 0 || turn_of(map) != 0))
        cJSON_SetNumberHelper(
            angle, grid_neat(remainder(turn_of(map) + sign * angle->valuedouble, 360), 360));
}

void transform_object(cJSON *object, Affine map) {
    static const char *const lengths[] = {"radius", "round", "padding"};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        multiply(json_get(object, lengths[i]), growth_of(map));
    map_points(json_get(object, "gravity"), unshifted(map, 1));
    map_outline(object, map);
    map_mover(object, map);
    map_ball(object, map);
}

void transform_repeat(cJSON *object, Affine map) {
    cJSON *step;
    cJSON_ArrayForEach (step, json_get(object, "repeat")) {
        if (json_get(step, "turn") && !json_get(step, "about"))
            json_set(step, "about", json_from_point(vec(0, 0)));
        map_points(json_get(step, "offset"), unshifted(map, growth_of(map)));
        map_points(json_get(step, "about"), map);
        map_points(json_get(step, "mirror"), map);
        multiply(json_get(step, "turn"), affine_mirrors(map) ? -1 : 1);
    }
}
