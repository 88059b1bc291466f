#include "edit/reshape.h"

#include "edit/grid.h"
#include "edit/property.h"
#include "edit/transform.h"

cJSON *reshape_take_copy(const Draft *draft, Selection selection) {
    return cJSON_Duplicate(selection_node(draft, selection), true);
}

void reshape_put_back(Draft *draft, Selection selection, cJSON *changed) {
    cJSON *object = selection_node(draft, selection);
    for (cJSON *old = object->child, *next; old; old = next) {
        next = old->next;
        if (!json_member(changed, old->string))
            history_remove(&draft->history, object, old);
    }
    for (const cJSON *value = changed->child; value; value = value->next)
        if (!cJSON_Compare(value, json_member(object, value->string), true))
            property_put_in_order(draft, object, group_field(selection.group)->schema,
                                  value->string, cJSON_Duplicate(value, true));
    cJSON_Delete(changed);
}

Selection reshape_add(Draft *draft, Group group, cJSON *object) {
    cJSON *root = draft_root(draft);
    const char *key = group_field(group)->key;
    if (!json_get(root, key))
        property_put(draft, root, &level_schema, key, cJSON_CreateArray());
    history_insert(&draft->history, json_get(root, key), NULL, object);
    return (Selection){group, cJSON_GetArraySize(json_get(root, key)) - 1, WHOLE_OBJECT, 0};
}

// ---- Lines ----

// A point of the selected copy, as a point of the original.
static Vec on_original(const Draft *draft, Selection selection, Vec point) {
    return transform_point(transform_inverse(selection_copy_map(draft, selection)), point);
}

// A rotated line turns about the middle of its box, which a change to one point would move. So the
// turn is first written into its points.
static cJSON *unrotated(Draft *draft, Selection selection) {
    if (json_get(selection_node(draft, selection), "rotate")) {
        cJSON *changed = reshape_take_copy(draft, selection);
        transform_unrotate(changed);
        reshape_put_back(draft, selection, changed);
    }
    return selection_node(draft, selection);
}

static PathData take_path(Draft *draft, Selection selection) {
    return curve_read(unrotated(draft, selection), selection_is_closed(draft, selection));
}

static void put_path(Draft *draft, Selection selection, PathData *path) {
    property_put(draft, selection_node(draft, selection), group_field(selection.group)->schema,
                 "path", curve_write(path));
}

// Only the two numbers go into the history, however long the line is.
static void set_point(Draft *draft, cJSON *pair, Vec to) {
    history_replace(&draft->history, pair, pair->child, cJSON_CreateNumber(to.x));
    history_replace(&draft->history, pair, pair->child->next, cJSON_CreateNumber(to.y));
}

static bool is_at(const cJSON *pair, Vec point) {
    Vec at;
    return json_to_point(pair, &at) && vec_equal(at, point);
}

// The point at the end of a closed line that only repeats the first, or NULL.
static cJSON *closing_point(const Draft *draft, Selection selection) {
    const cJSON *points = json_get(selection_node(draft, selection), "points");
    Vec first;
    json_to_point(points->child, &first);
    bool closes = selection_is_closed(draft, selection) && cJSON_GetArraySize(points) > 2 &&
                  is_at(points->child->prev, first);
    return closes ? points->child->prev : NULL;
}

static void move_point(Draft *draft, Selection selection, Handle handle, Vec to) {
    cJSON *points = json_get(unrotated(draft, selection), "points");
    if (handle.index == 0 && closing_point(draft, selection))
        set_point(draft, closing_point(draft, selection), to);
    set_point(draft, cJSON_GetArrayItem(points, handle.index), to);
}

static void move_on_path(Draft *draft, Selection selection, Handle handle, Vec to) {
    PathData path = take_path(draft, selection);
    if (handle.kind == HANDLE_NODE)
        curve_move_node(&path, (size_t)handle.index, to);
    else if (handle.kind == HANDLE_CONTROL)
        curve_move_control(&path, (size_t)handle.index, handle.part, to);
    else
        curve_bend_arc(&path, (size_t)handle.index, to);
    put_path(draft, selection, &path);
}

// ---- Other handles, on a copy of the object ----

static void set_radii(cJSON *object, Vec radii) {
    json_set(object, "radius",
             radii.x == radii.y ? cJSON_CreateNumber(radii.x) : json_from_point(radii));
}

// `unit` is the target on the curve's own scale, where the curve is the unit circle.
static void turn_end(cJSON *object, HandleKind end, Vec unit) {
    bool on_curve = fabs(vec_length(unit) - 1) < 1e-9; // then it may be a point to join exactly
    double angle = on_curve ? vec_degrees(unit) : round(vec_degrees(unit));
    double other =
        end == HANDLE_TO ? json_number(object, "from", 0) : json_number(object, "to", 360);
    double sweep = fmod(fmod(end == HANDLE_TO ? angle - other : other - angle, 360) + 360, 360);
    json_set(object, end == HANDLE_TO ? "to" : "from",
             cJSON_CreateNumber(grid_neat(end == HANDLE_TO ? other + sweep : other - sweep, 360)));
}

static void bend_curve(cJSON *object, Handle handle, Vec to) {
    Ellipse curve = handle_ellipse(object);
    Vec unit = ellipse_unit(&curve, to), radii = curve.radii;
    Vec offset = ellipse_local(&curve, grid_neat_sum(to, vec_neg(curve.center)));
    if (handle.kind == HANDLE_WIDTH)
        set_radii(object, vec(grid_neat(fabs(offset.x), 0), radii.y));
    else if (handle.kind == HANDLE_HEIGHT)
        set_radii(object, vec(radii.x, grid_neat(fabs(offset.y), 0)));
    else if (handle.kind == HANDLE_FROM || handle.kind == HANDLE_TO)
        turn_end(object, handle.kind, unit);
    else
        set_radii(object, vec(grid_rough(radii.x * vec_length(unit)),
                              grid_rough(radii.y * vec_length(unit))));
    if (handle.kind == HANDLE_CORNER) {
        double from =
            round(vec_degrees(unit) - 360 * handle.index / json_number(object, "sides", 1));
        json_set(object, "from", from != 0 ? cJSON_CreateNumber(from) : NULL);
    }
}

static void aim_ball(cJSON *object, Vec reach) {
    Vec velocity = vec_scale(reach, 1 / AIM_SECONDS);
    bool by_angle = json_get(object, "angle") && !vec_is_zero(velocity);
    json_set(object, "angle",
             by_angle ? cJSON_CreateNumber(text_round(vec_degrees(velocity), 1)) : NULL);
    json_set(object, "speed",
             by_angle ? cJSON_CreateNumber(grid_rough(vec_length(velocity))) : NULL);
    json_set(object, "velocity",
             by_angle || vec_is_zero(velocity) ? NULL : json_from_point(velocity));
}

// A mirror's first point carries the line, and its second swings it.
static void move_repeat(cJSON *object, Handle handle, Vec to) {
    cJSON *step = cJSON_GetArrayItem(json_get(object, "repeat"), handle.index);
    cJSON *line = json_get(step, "mirror");
    Vec swung = to;
    if (handle.kind == HANDLE_OFFSET) {
        json_set(step, "offset", json_from_point(grid_neat_sum(to, vec_neg(handle.base))));
    } else if (handle.kind == HANDLE_ABOUT) {
        json_set(step, "about", json_from_point(to));
    } else {
        if (handle.part == 0 && json_to_point(line->child->next, &swung))
            swung = grid_neat_sum(swung, grid_neat_sum(to, vec_neg(handle.at)));
        cJSON_ReplaceItemInArray(line, 0, json_from_point(handle.part ? handle.base : to));
        cJSON_ReplaceItemInArray(line, 1, json_from_point(swung));
    }
}

static void move_other(cJSON *object, Handle handle, Vec to) {
    static const char *const keys[HANDLE_KINDS] = {
        [HANDLE_CENTER] = "center", [HANDLE_PIVOT] = "pivot", [HANDLE_POSITION] = "position"};
    if (keys[handle.kind])
        json_set(object, keys[handle.kind], json_from_point(to));
    else if (handle.kind == HANDLE_SCATTER)
        json_set(json_get(object, "scatter"), handle.part ? "to" : "from", json_from_point(to));
    else if (handle.kind == HANDLE_AIM)
        aim_ball(object, grid_neat_sum(to, vec_neg(handle.base)));
    else if (handle_is_of_repeat(handle))
        move_repeat(object, handle, to);
    else
        bend_curve(object, handle, to);
}

static Handle original_handle(const Draft *draft, Selection selection) {
    selection.copy = 0;
    return selection_handle(draft, selection);
}

void reshape_move(Draft *draft, Selection selection, Vec to) {
    Handle handle = original_handle(draft, selection);
    to = handle_is_of_repeat(handle) ? to : on_original(draft, selection, to);
    if (vec_equal(handle.at, to))
        return;
    if (handle.kind == HANDLE_POINT) {
        move_point(draft, selection, handle, to);
    } else if (handle.kind == HANDLE_NODE || handle.kind == HANDLE_CONTROL ||
               handle.kind == HANDLE_BULGE) {
        move_on_path(draft, selection, handle, to);
    } else {
        cJSON *changed = reshape_take_copy(draft, selection);
        move_other(changed, handle, to);
        reshape_put_back(draft, selection, changed);
    }
    cJSON *pivot = json_get(selection_node(draft, selection), "pivot");
    if (handle.kind <= HANDLE_NODE && is_at(pivot, handle.at)) // a flipper's hinge stays on its end
        set_point(draft, pivot, to);
}

// ---- Adding and removing points ----

// The index of the selected point or node, or NO_INDEX.
static int selected_node(const Draft *draft, Selection selection) {
    Handle handle = selection_handle(draft, selection);
    return selection.handle != WHOLE_OBJECT && handle.kind <= HANDLE_NODE ? handle.index : NO_INDEX;
}

// Where a node comes among the handles of a path.
static int handle_of_node(const PathData *path, size_t node) {
    Handles handles = handles_of_path(path);
    int index = 0;
    while (index + 1 < (int)handles.count &&
           (handles.items[index].kind != HANDLE_NODE || handles.items[index].index != (int)node))
        index++;
    array_free(&handles);
    return index;
}

Selection reshape_insert(Draft *draft, Selection selection, Vec at) {
    int selected = selected_node(draft, selection);
    at = on_original(draft, selection, at);
    PathData path = take_path(draft, selection);
    size_t node = selected == NO_INDEX ? curve_split_near(&path, at)
                                       : curve_split_after(&path, (size_t)selected);
    cJSON *points = json_get(selection_node(draft, selection), "points");
    selection.handle = handle_of_node(&path, node);
    if (!points) {
        put_path(draft, selection, &path);
        return selection;
    }
    at = selected == NO_INDEX ? at : grid_neat_point(path.items[node].to, 0);
    history_insert(&draft->history, points, cJSON_GetArrayItem(points, (int)node),
                   json_from_point(at));
    array_free(&path);
    return selection;
}

static bool delete_repeat_step(Draft *draft, Selection selection, int index) {
    cJSON *object = selection_node(draft, selection), *steps = json_get(object, "repeat");
    if (cJSON_GetArraySize(steps) > 1)
        history_remove(&draft->history, steps, cJSON_GetArrayItem(steps, index));
    else
        history_remove(&draft->history, object, steps);
    return true;
}

bool reshape_delete(Draft *draft, Selection selection) {
    Handle handle = selection_handle(draft, selection);
    if (handle_is_of_repeat(handle))
        return delete_repeat_step(draft, selection, handle.index);
    if (selected_node(draft, selection) == NO_INDEX)
        return false;
    PathData path = take_path(draft, selection);
    cJSON *points = json_get(selection_node(draft, selection), "points");
    bool spared = curve_remove_node(&path, (size_t)handle.index);
    if (spared && !points)
        put_path(draft, selection, &path);
    if (spared && points && handle.index == 0 && closing_point(draft, selection))
        history_remove(&draft->history, points, closing_point(draft, selection));
    if (spared && points)
        history_remove(&draft->history, points, cJSON_GetArrayItem(points, handle.index));
    array_free(&path);
    return spared;
}

// ---- Corners ----

bool reshape_has_corner(const Draft *draft, Selection selection) {
    const cJSON *object = selection_node(draft, selection);
    int node = selection.group ? selected_node(draft, selection) : NO_INDEX;
    if (node == NO_INDEX || json_number(object, "round", 0) > 0)
        return false;
    PathData path = curve_read(object, selection_is_closed(draft, selection));
    bool is_corner = curve_is_corner(&path, (size_t)node);
    array_free(&path);
    return is_corner;
}

void reshape_round(Draft *draft, Selection selection, double radius) {
    size_t node = (size_t)selected_node(draft, selection);
    PathData path = take_path(draft, selection);
    curve_round_corner(&path, node, radius);
    put_path(draft, selection, &path);
    history_set(&draft->history, selection_node(draft, selection), "closed", NULL); // Z says it now
}
