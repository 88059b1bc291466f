#include "import/sketch.h"

#include <string.h>

#include "level/field.h"
#include "mesh/mesh.h"

static cJSON *new_wall(Sketch *sketch, const char *name) {
    cJSON *wall = cJSON_CreateObject();
    if (name && *name) {
        char *safe = text_safe(name);
        cJSON_AddStringToObject(wall, "name", safe);
        free(safe);
    }
    cJSON_AddItemToArray(sketch->walls, wall);
    return wall;
}

static void include(Sketch *sketch, Vec point) {
    if (fabs(point.x) <= NUMBER_LIMIT && fabs(point.y) <= NUMBER_LIMIT)
        sketch->bounds = box_include(sketch->bounds, point);
    else if (!sketch->findings->errors)
        sketch_error(sketch, NULL, "a coordinate is past the limit of 1e12 in size");
}

void sketch_add_line(Sketch *sketch, Points *points, bool closed, const char *name) {
    if (closed && points->count > 2 &&
        vec_equal(points->items[0], points->items[points->count - 1]))
        points->count--;
    sketch->segments += points->count - !closed;
    if (sketch->segments > MESH_MAX_SEGMENTS && !sketch->findings->errors)
        sketch_error(sketch, NULL, "its lines pass the limit of %s segments; simplify them first",
                     text_count(MESH_MAX_SEGMENTS).text);
    if (sketch->findings->errors) // no level will be made
        return;
    cJSON *wall = new_wall(sketch, name), *list = cJSON_AddArrayToObject(wall, "points");
    for (size_t i = 0; i < points->count; i++) {
        include(sketch, points->items[i]);
        cJSON_AddItemToArray(list, json_from_point(points->items[i]));
    }
    if (closed)
        cJSON_AddTrueToObject(wall, "closed");
}

void sketch_add_ellipse(Sketch *sketch, Vec center, Vec radii, const char *name) {
    cJSON *wall = new_wall(sketch, name);
    include(sketch, vec_sub(center, radii));
    include(sketch, vec_add(center, radii));
    json_set(wall, "center", json_from_point(center));
    json_set(wall, "radius",
             radii.x == radii.y ? cJSON_CreateNumber(radii.x) : json_from_point(radii));
}

void sketch_omit(Sketch *sketch, const cJSON *node, const char *what) {
    for (size_t i = 0; i < sketch->omissions.count; i++)
        if (strcmp(sketch->omissions.items[i].what, what) == 0) {
            sketch->omissions.items[i].count++;
            return;
        }
    array_push(&sketch->omissions, (Omission){what, 1, sketch->findings->list.count});
    findings_add(sketch->findings, SEVERITY_WARNING, "%s", what)->node = node;
}

void sketch_count_omissions(Sketch *sketch) {
    for (size_t i = 0; i < sketch->omissions.count; i++) {
        const Omission *omission = &sketch->omissions.items[i];
        Finding *finding = &sketch->findings->list.items[omission->finding];
        free(finding->message);
        finding->message =
            text_format("left out (%s): %s", text_count(omission->count).text, omission->what);
    }
    array_free(&sketch->omissions);
}

void sketch_error(Sketch *sketch, const cJSON *node, const char *format, ...) {
    va_list values;
    va_start(values, format);
    findings_vadd(sketch->findings, SEVERITY_ERROR, format, values)->node = node;
    va_end(values);
}
