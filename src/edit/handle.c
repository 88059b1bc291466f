#include "edit/handle.h"

#include "edit/repeat.h"
#include "edit/transform.h"

enum { MOST_CORNERS = 60 }; // of a polygon that have handles

static void add(Handles *handles, HandleKind kind, Vec at) {
    array_push(handles, (Handle){.kind = kind, .at = at});
}

bool selection_is_closed(const Draft *draft, Selection selection) {
    return selection.group == GROUP_ZONES ||
           cJSON_IsTrue(json_get(selection_node(draft, selection), "closed"));
}

static void add_points(Handles *handles, const cJSON *points, bool closed) {
    const cJSON *item;
    cJSON_ArrayForEach (item, points) {
        Handle handle = {HANDLE_POINT, .index = (int)handles->count};
        json_to_point(item, &handle.at);
        bool only_closes = closed && !item->next && handles->items && handle.index > 1 &&
                           vec_equal(handle.at, handles->items[0].at);
        if (!only_closes)
            array_push(handles, handle);
    }
}

Handles handles_of_path(const PathData *path) {
    Handles handles = {0};
    for (size_t i = 0; i < path->count; i++) {
        const PathStep *step = &path->items[i];
        for (int k = 0; k < (step->verb == PATH_CUBIC ? 2 : step->verb == PATH_QUADRATIC); k++)
            array_push(&handles,
                       (Handle){HANDLE_CONTROL, step->controls[k], (int)i, k, step[k - 1].to});
        if (step->verb == PATH_ARC && !vec_equal(step[-1].to, step->to)) {
            Vec middle = path_step_point(step[-1].to, step, 0.5);
            array_push(&handles, (Handle){HANDLE_BULGE, middle, (int)i, .base = middle});
        }
        if (curve_is_node(path, i))
            array_push(&handles, (Handle){HANDLE_NODE, step->to, .index = (int)i});
    }
    return handles;
}

Ellipse handle_ellipse(const cJSON *object) {
    double radius = json_number(object, "radius", 0);
    Ellipse ellipse = {.radii = {radius, radius},
                       .axis = vec_from_degrees(json_number(object, "rotate", 0))};
    json_to_point(json_get(object, "center"), &ellipse.center);
    json_to_point(json_get(object, "radius"), &ellipse.radii);
    return ellipse;
}

static Vec on_ellipse(const Ellipse *ellipse, double angle) {
    Affine stretch = {vec_scale(ellipse->axis, ellipse->radii.x),
                      vec_scale(vec_perp(ellipse->axis), ellipse->radii.y), ellipse->center};
    return transform_point(stretch, vec_from_degrees(angle));
}

static void add_curve(Handles *handles, const cJSON *object) {
    Ellipse curve = handle_ellipse(object);
    double from = json_number(object, "from", 0), to = json_number(object, "to", 360);
    int sides = (int)json_number(object, "sides", 0);
    add(handles, HANDLE_CENTER, curve.center);
    if (sides) {
        for (int i = 0; i < sides && i < MOST_CORNERS; i++)
            array_push(handles, (Handle){HANDLE_CORNER,
                                         on_ellipse(&curve, from + 360.0 * i / sides), .index = i});
    } else if (to - from < 360 - 1e-9) {
        add(handles, HANDLE_FROM, on_ellipse(&curve, from));
        add(handles, HANDLE_RADIUS, on_ellipse(&curve, (from + to) / 2));
        add(handles, HANDLE_TO, on_ellipse(&curve, to));
    } else if (ellipse_is_circle(&curve)) {
        add(handles, HANDLE_RADIUS, on_ellipse(&curve, 0));
    } else {
        add(handles, HANDLE_WIDTH, on_ellipse(&curve, 0));
        add(handles, HANDLE_HEIGHT, on_ellipse(&curve, 90));
    }
}

static void add_ball(Handles *handles, const cJSON *object) {
    const cJSON *scatter = json_get(object, "scatter");
    Vec at = {0}, velocity = vec_scale(vec_from_degrees(json_number(object, "angle", 0)),
                                       json_number(object, "speed", 0));
    for (int part = 0; part < 2 && json_to_point(json_get(scatter, part ? "to" : "from"), &at);
         part++)
        array_push(handles, (Handle){HANDLE_SCATTER, at, .part = part});
    if (scatter)
        return;
    json_to_point(json_get(object, "position"), &at);
    json_to_point(json_get(object, "velocity"), &velocity);
    add(handles, HANDLE_POSITION, at);
    array_push(handles, (Handle){HANDLE_AIM, vec_along(at, velocity, AIM_SECONDS), .base = at});
}

// The handle of a row's spacing lies on the first handle of its second copy.
static void add_repeat(Handles *handles, const cJSON *object, Vec first) {
    Repeat repeat = repeat_read(object);
    for (int i = 0; i < (int)repeat.count; i++) {
        RepeatStep step = repeat.items[i];
        for (int end = 0; end < 2 && step.mirrors; end++)
            array_push(handles, (Handle){HANDLE_MIRROR, step.mirror[end], i, end, step.mirror[0]});
        if (step.turn != 0)
            array_push(handles, (Handle){HANDLE_ABOUT, step.about, i, 0, first});
        else if (json_get(cJSON_GetArrayItem(json_get(object, "repeat"), i), "offset"))
            array_push(handles,
                       (Handle){HANDLE_OFFSET, transform_point(affine_move(step.offset), first), i,
                                0, first});
    }
    array_free(&repeat);
}

static void map_handles(Handles *handles, Affine map) {
    for (Handle *it = handles->items; it < array_end(handles); it++) {
        it->at = transform_point(map, it->at);
        it->base = handle_is_guide(*it) ? transform_point(map, it->base) : it->base;
    }
}

Handles handles_of(const Draft *draft, Selection selection) {
    Handles handles = {0};
    const cJSON *object = selection_node(draft, selection);
    if (!selection.group)
        return handles;
    if (selection.group == GROUP_BALLS) {
        add_ball(&handles, object);
    } else if (json_get(object, "center")) {
        add_curve(&handles, object);
    } else if (json_get(object, "path")) {
        PathData path = curve_read(object, selection_is_closed(draft, selection));
        handles = handles_of_path(&path);
        array_free(&path);
    } else {
        add_points(&handles, json_get(object, "points"), selection_is_closed(draft, selection));
    }
    if (json_get(object, "rotate") && !json_get(object, "center"))
        map_handles(&handles, transform_of_rotate(object));
    Vec pivot, first = handles.count ? handles.items[0].at : vec(0, 0);
    if (json_to_point(json_get(object, "pivot"), &pivot))
        add(&handles, HANDLE_PIVOT, pivot);
    if (selection.copy)
        map_handles(&handles, selection_copy_map(draft, selection));
    add_repeat(&handles, object, first);
    return handles;
}

Handle selection_handle(const Draft *draft, Selection selection) {
    Handles handles = handles_of(draft, selection);
    size_t index = selection.handle == WHOLE_OBJECT ? 0 : (size_t)selection.handle;
    Handle handle = handles.items && index < handles.count ? handles.items[index] : (Handle){0};
    array_free(&handles);
    return handle;
}

int selection_handle_count(const Draft *draft, Selection selection) {
    Handles handles = handles_of(draft, selection);
    free(handles.items);
    return (int)handles.count;
}

Selection selection_mended(const Draft *draft, Selection selection) {
    if (selection.index >= group_size(draft, selection.group))
        return (Selection){0};
    if (selection.copy >= selection_copies(draft, selection))
        selection.copy = 0;
    if (selection.handle >= selection_handle_count(draft, selection))
        selection.handle = WHOLE_OBJECT;
    return selection;
}
