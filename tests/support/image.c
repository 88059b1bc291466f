#include "support/image.h"

#include <cJSON.h>
#include <string.h>

#include "support/invariants.h"
#include "support/scene.h"

static cJSON *field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static void negate(cJSON *number) {
    if (number)
        number->valuedouble = -number->valuedouble;
}

static void reverse(cJSON *list) {
    for (int i = cJSON_GetArraySize(list) - 1; i-- > 0;)
        cJSON_AddItemToArray(list, cJSON_DetachItemFromArray(list, i));
}

static void mirror(cJSON *object) {
    const char *vectors[] = {"position", "velocity", "gravity", "center", "pivot", "axis"};
    for (size_t i = 0; i < COUNT_OF(vectors); i++)
        negate(cJSON_GetArrayItem(field(object, vectors[i]), 0));
    cJSON *points = field(object, field(object, "shape") ? "shape" : "points");
    for (cJSON *point = points ? points->child : NULL; point; point = point->next)
        negate(point->child);
    reverse(points);
    negate(field(object, "spin"));
    negate(field(object, "rotate"));
    negate(field(object, "pivot") ? field(object, "travel") : NULL);
    cJSON *from = field(object, "from"), *to = field(object, "to");
    if (from && to) {
        double sweep = to->valuedouble - from->valuedouble;
        from->valuedouble = 180 - to->valuedouble;
        to->valuedouble = from->valuedouble + sweep;
    }
}

// Each point goes to the end of the list in turn, with a cut after it.
static void cut_up(cJSON *points) {
    for (int left = cJSON_GetArraySize(points); left > 0; left--) {
        cJSON *a = cJSON_DetachItemFromArray(points, 0), *b = points->child;
        cJSON_AddItemToArray(points, a);
        if (left == 1)
            break;
        Vec cut = vec_lerp(vec(a->child->valuedouble, a->child->next->valuedouble),
                           vec(b->child->valuedouble, b->child->next->valuedouble), 0.375);
        cJSON_AddItemToArray(points, cJSON_CreateDoubleArray((double[]){cut.x, cut.y}, 2));
    }
}

static Scene *image_scene(const char *json) {
    cJSON *root = cJSON_Parse(json);
    mirror(root);
    for (cJSON *list = root->child; list; list = list->next) {
        for (cJSON *it = list->child; cJSON_IsObject(it); it = it->next) {
            mirror(it);
            if (!strcmp(list->string, "walls") && !field(it, "round"))
                cut_up(field(it, "points"));
        }
    }
    reverse(field(root, "balls"));
    char *text = cJSON_PrintUnformatted(root);
    Scene *scene = scene_new("%s", text);
    free(text);
    cJSON_Delete(root);
    return scene;
}

const char *image_fault(const char *json) {
    Scene *scene = scene_new("%s", json), *image = image_scene(json);
    Sim *sim = scene->sim;
    int count = sim_ball_count(sim);
    drop_misplaced_balls(sim);
    for (int ball = 0; ball < count; ball++)
        if (sim_ball(sim, ball).state == BALL_REMOVED)
            sim_remove_ball(image->sim, count - 1 - ball);
    double size = box_diagonal(world_bounds(scene->world)), tolerance = 1e-5 * size;
    Event event;
    for (int events = 0, steps = 0; events < 6 + count && steps < 300 && sim_next(sim, 1, &event);
         steps++) {
        events += event.kind != EVENT_STEP;
        // A cluster's contacts are corrected one by one, so their order leaves a small trace.
        if (event.ball == NO_INDEX && event.mover == NO_INDEX)
            tolerance = 2e-3 * size;
    }
    double end = sim_time(sim) + 0.05, error = 0;
    scene_run(scene, end);
    scene_run(image, end);
    for (int ball = 0; ball < count; ball++) {
        Vec place = sim_ball_position(image->sim, count - 1 - ball);
        tolerance = sim_ball_is_clustered(sim, ball) ? 2e-3 * size : tolerance;
        if (sim_ball(sim, ball).state != BALL_REMOVED)
            error =
                greater(error, vec_distance(sim_ball_position(sim, ball), vec(-place.x, place.y)));
    }
    scene_free(scene);
    scene_free(image);
    return error <= tolerance ? NULL : "its image runs otherwise";
}
