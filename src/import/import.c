#include "import/import.h"

#include <string.h>

#include "base/file.h"
#include "check/inspect.h"
#include "check/rooms.h"
#include "import/sketch.h"
#include "level/writer.h"

#define START_ANGLE 37 // degrees: along no side or diagonal of a box
#define CRAMPED 0.15   // of the area round the walls

typedef struct {
    Vec center;
    double radius;
} Circle;

static Circle incircle(const Mesh *mesh, uint32_t triangle) {
    Vec sum = {0, 0};
    double perimeter = 0;
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        double length = vec_distance(mesh_from(mesh, edge), mesh_to(mesh, edge));
        sum = vec_along(sum, mesh_apex(mesh, edge), length);
        perimeter += length;
    }
    return (Circle){vec_scale(sum, 1 / perimeter),
                    2 * rooms_triangle_area(mesh, triangle) / perimeter};
}

// The roundest number that is off by less than `slack`.
static double rounded(double number, double slack) {
    return text_round(number, (int)ceil(-log10(slack)));
}

// The ball starts where the largest room has most space, and crosses it in a few seconds.
static cJSON *new_ball(const World *world, Findings *findings) {
    const Mesh *mesh = world_mesh(world);
    Rooms rooms = rooms_find(world, &(Gaps){0}, false);
    uint32_t largest = rooms.areas.count > 1;
    for (uint32_t room = 1; room < rooms.areas.count; room++)
        largest = rooms.areas.items[room] > rooms.areas.items[largest] ? room : largest;
    Vec size = box_size(world_bounds(world));
    if (largest == 0 || rooms.areas.items[largest] < CRAMPED * size.x * size.y)
        findings_add(findings, SEVERITY_WARNING, "%s; --border gives the ball the whole map",
                     largest ? "even the largest enclosed space is small"
                             : "the walls enclose nothing");
    Circle best = {{0, 0}, 0};
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        if (rooms.of_triangle[triangle] == largest && incircle(mesh, triangle).radius > best.radius)
            best = incircle(mesh, triangle);
    double speed = sqrt(rooms.areas.items[largest]) / 2;
    rooms_free(&rooms);

    cJSON *ball = cJSON_CreateObject();
    json_set(ball, "position",
             json_from_point(vec(rounded(best.center.x, best.radius / 2),
                                 rounded(best.center.y, best.radius / 2))));
    cJSON_AddNumberToObject(ball, "angle", START_ANGLE);
    cJSON_AddNumberToObject(ball, "speed", rounded(speed, speed / 4));
    return ball;
}

static void add_ball(Document *made, Findings *findings) {
    Level level;
    Findings faults = {0};
    World *world = level_read(&level, made, &faults) ? inspect_mesh(&level, &faults) : NULL;
    if (world) {
        cJSON_AddItemToArray(cJSON_AddArrayToObject(made->root, "balls"),
                             new_ball(world, findings));
        world_free(world);
    } else {
        findings_add(findings, SEVERITY_ERROR, "cannot make a level of it: %s",
                     findings_worst(&faults)->message);
    }
    findings_free(&faults);
    level_free(&level);
}

static void add_border(Sketch *sketch) {
    Box box = sketch->bounds;
    if (box.low.x == box.high.x || box.low.y == box.high.y)
        box = box_grow(box, box_diagonal(box) / 4);
    Vec corners[] = {box.low, vec(box.high.x, box.low.y), box.high, vec(box.low.x, box.high.y)};
    sketch_add_line(sketch, &(Points){corners, 4, 4}, true, "border");
}

static void sketch_source(Sketch *sketch, const cJSON *root, ImportOptions options) {
    if (cJSON_IsArray(json_get(root, "layers")))
        tiled_sketch(sketch, root, options.layer);
    else if (json_get(root, "walls"))
        sketch_error(sketch, root, "this is a level already; it needs no import");
    else if (!json_get(root, "type"))
        sketch_error(
            sketch, root,
            "this is neither a Tiled map, which has 'layers', nor GeoJSON, which has a 'type'");
    else if (options.layer)
        sketch_error(sketch, NULL, "GeoJSON has no layers; leave out --layer");
    else
        geojson_sketch(sketch, root);

    sketch_count_omissions(sketch);
    if (!sketch->findings->errors && !sketch->walls->child)
        sketch_error(sketch, NULL, "there are no lines or shapes to make walls of");
    if (!sketch->findings->errors && options.border)
        add_border(sketch);
}

static char *level_text(const cJSON *root, Findings *findings) {
    char *text = writer_text(root);
    size_t size = strlen(text);
    if (size <= DOCUMENT_MAX_BYTES && syntax_check(text, size, (SyntaxOutput){0}) == SYNTAX_GOOD)
        return text;
    findings_add(findings, SEVERITY_ERROR,
                 "the level would be larger than the limit of %d MiB or %s JSON values",
                 DOCUMENT_MAX_BYTES >> 20, text_count(DOCUMENT_MAX_VALUES).text);
    free(text);
    return NULL;
}

char *import_level(Document *source, ImportOptions options, Findings *findings) {
    Document made = {.name = source->name};
    if (document_skim(source, findings) && !findings->errors) {
        char *name = file_stem(source->name);
        made.root = cJSON_CreateObject();
        cJSON_AddStringToObject(made.root, "name", name);
        free(name);
        Sketch sketch = {cJSON_AddArrayToObject(made.root, "walls"), box_empty(),
                         .findings = findings};
        sketch_source(&sketch, source->root, options);
    }
    document_place(source, findings);
    document_drop_tree(source);
    if (!findings->errors)
        add_ball(&made, findings);
    char *text = findings->errors ? NULL : level_text(made.root, findings);
    document_drop_tree(&made);
    return text;
}
