#include "edit/arrange.h"

#include "edit/grid.h"
#include "edit/repeat.h"
#include "edit/reshape.h"
#include "edit/transform.h"

static Targets only(Targets targets, size_t index) {
    return (Targets){&targets.items[index], 1, targets.rigid};
}

Box arrange_bounds(const Draft *draft, Targets targets) {
    Box box = box_empty();
    for (size_t i = 0; i < targets.count; i++) {
        Selection object = targets.items[i];
        Span span = (targets.rigid ? selection_span : selection_copy_span)(draft, object);
        if (json_get(selection_node(draft, object), "scatter")) // its balls may not fill its box
            for (object.handle = 0; object.handle < 2; object.handle++)
                box = box_include(box, selection_handle(draft, object).at);
        box = box_union(box, span_bounds(&draft->level, object.group, span));
    }
    return box;
}

Vec arrange_middle(const Draft *draft, Targets targets) {
    Selection first = targets.items[0];
    first.handle = WHOLE_OBJECT;
    if (targets.count == 1 && !targets.rigid && json_get(selection_node(draft, first), "center"))
        return selection_handle(draft, first).at;
    Box box = arrange_bounds(draft, targets);
    return grid_neat_point(box_center(box), box_diagonal(box));
}

// The map that does to an original what `map` does to one of its copies.
static Affine for_original(Affine map, Affine to_copy) {
    Affine back = transform_inverse(to_copy);
    if (vec_equal(map.x, vec(1, 0)) && vec_equal(map.y, vec(0, 1))) // exactly a shift still
        return affine_move(affine_vector(back, map.shift));
    return affine_then(affine_then(to_copy, map), back);
}

void arrange_transform(Draft *draft, Targets targets, Affine map) {
    for (size_t i = 0; i < targets.count; i++) {
        Selection object = targets.items[i];
        cJSON *changed = reshape_take_copy(draft, object);
        bool by_copy = !targets.rigid && object.copy;
        transform_object(changed,
                         by_copy ? for_original(map, selection_copy_map(draft, object)) : map);
        if (targets.rigid)
            transform_repeat(changed, map);
        reshape_put_back(draft, object, changed);
    }
}

// ---- Lining up ----

static double place_of(const Draft *draft, Targets targets, int axis, double share) {
    Box box = arrange_bounds(draft, targets);
    return vec_dot(vec_lerp(box.low, box.high, share), box_normal(axis));
}

static void shift_along(Draft *draft, Targets targets, int axis, double from, double to) {
    double shift = grid_neat(to - from, greater(fabs(from), fabs(to)));
    arrange_transform(draft, targets, affine_move(vec_scale(box_normal(axis), shift)));
}

void arrange_align(Draft *draft, Targets targets, int axis, double share) {
    double line = place_of(draft, targets, axis, share);
    for (size_t i = 0; i < targets.count; i++)
        shift_along(draft, only(targets, i), axis, place_of(draft, only(targets, i), axis, share),
                    line);
}

typedef struct {
    double place;
    size_t index;
} Ranked;

static int compare_places(const void *first, const void *second) {
    const Ranked *a = first, *b = second;
    return a->place != b->place ? (a->place > b->place ? 1 : -1) : a->index > b->index ? 1 : -1;
}

void arrange_spread(Draft *draft, Targets targets, int axis) {
    Ranked *order = memory_new(targets.count, sizeof *order);
    for (size_t i = 0; i < targets.count; i++)
        order[i] = (Ranked){place_of(draft, only(targets, i), axis, 0.5), i};
    qsort(order, targets.count, sizeof *order, compare_places);
    for (size_t i = 1, last = targets.count - 1; i < last; i++)
        shift_along(draft, only(targets, order[i].index), axis, order[i].place,
                    order[0].place +
                        (order[last].place - order[0].place) * (double)i / (double)last);
    free(order);
}

// ---- Copying and deleting ----

static cJSON *list_of(const Draft *draft, Group group) {
    return json_get(draft_root(draft), group_field(group)->key);
}

Selections arrange_copy(Draft *draft, Targets targets) {
    Selections made = {0};
    int added[GROUPS] = {0};
    for (size_t i = 0; i < targets.count; i++) {
        Selection object = targets.items[i];
        history_insert(&draft->history, list_of(draft, object.group), NULL,
                       reshape_take_copy(draft, object));
        array_push(&made, (Selection){object.group,
                                      group_size(draft, object.group) + added[object.group]++,
                                      WHOLE_OBJECT, object.copy});
    }
    return made;
}

void arrange_delete(Draft *draft, Targets targets) {
    for (size_t i = 0; i < targets.count; i++)
        history_remove(&draft->history, list_of(draft, targets.items[i].group),
                       selection_node(draft, targets.items[i]));
}

// ---- Corners and repeats ----

static bool has_corners(const cJSON *object) {
    return json_get(object, "sides") || cJSON_GetArrayItem(json_get(object, "points"), 2);
}

bool arrange_can_round(const Draft *draft, Targets targets) {
    for (size_t i = 0; i < targets.count; i++)
        if (has_corners(selection_node(draft, targets.items[i])))
            return true;
    return false;
}

void arrange_round(Draft *draft, Targets targets, double radius) {
    for (size_t i = 0; i < targets.count; i++) {
        cJSON *changed = reshape_take_copy(draft, targets.items[i]);
        if (has_corners(changed))
            json_set(changed, "round", radius > 0 ? cJSON_CreateNumber(radius) : NULL);
        reshape_put_back(draft, targets.items[i], changed);
    }
}

void arrange_repeat(Draft *draft, Targets targets, const RepeatStep *steps, size_t count) {
    for (size_t i = 0; i < targets.count; i++) {
        cJSON *changed = reshape_take_copy(draft, targets.items[i]);
        for (size_t k = 0; k < count; k++)
            repeat_add(changed, steps[k]);
        reshape_put_back(draft, targets.items[i], changed);
    }
}

// The copies go straight after their original, so that all keep their numbers.
void arrange_unrepeat(Draft *draft, Targets targets, bool keep) {
    for (size_t i = 0; i < targets.count; i++) {
        cJSON *object = selection_node(draft, targets.items[i]), *next = object->next;
        Repeat repeat = repeat_read(object);
        history_set(&draft->history, object, "repeat", NULL);
        for (size_t copy = 1; keep && copy < (size_t)repeat_count(&repeat); copy++) {
            cJSON *twin = cJSON_Duplicate(object, true);
            transform_object(twin, repeat_motion(&repeat, copy).map);
            history_insert(&draft->history, list_of(draft, targets.items[i].group), next, twin);
        }
        array_free(&repeat);
    }
}
