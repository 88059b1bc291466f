#include "edit/reshape.h"

#include "edit/grid.h"
#include "edit/property.h"

static const char *const position_keys[] = {"points", "center", "pivot", "position"};

cJSON *reshape_node(const Draft *draft, Selection selection) {
    cJSON *root = draft_root(draft);
    return selection.group ? cJSON_GetArrayItem(json_get(root, group_field(selection.group)->key),
                                                selection.index)
                           : root;
}

// A point, or a list of them.
static void shift_in_place(cJSON *value, Vec shift) {
    Vec point;
    if (json_to_point(value, &point)) {
        point = grid_neat_sum(point, shift);
        cJSON_SetNumberHelper(value->child, point.x);
        cJSON_SetNumberHelper(value->child->next, point.y);
        return;
    }
    for (cJSON *item = value ? value->child : NULL; item; item = item->next)
        shift_in_place(item, shift);
}

void reshape_shift_loose(cJSON *object, Vec shift) {
    for (size_t i = 0; i < COUNT_OF(position_keys); i++)
        shift_in_place(json_get(object, position_keys[i]), shift);
}

static void shift_object(Draft *draft, cJSON *object, Vec shift) {
    for (size_t i = 0; i < COUNT_OF(position_keys) && !vec_is_zero(shift); i++) {
        cJSON *shifted = cJSON_Duplicate(json_get(object, position_keys[i]), true);
        shift_in_place(shifted, shift);
        if (shifted)
            history_set(&draft->history, object, position_keys[i], shifted);
    }
}

static void set_point(Draft *draft, cJSON *pair, Vec to) {
    history_replace(&draft->history, pair, pair->child, cJSON_CreateNumber(to.x));
    history_replace(&draft->history, pair, pair->child->next, cJSON_CreateNumber(to.y));
}

// The point at the end of a closed line that only repeats the first, or NULL.
static cJSON *closing_point(const cJSON *list, const Outline *outline) {
    return cJSON_GetArrayItem(list, (int)outline->points.count);
}

static void set_radii(Draft *draft, cJSON *object, Vec radii) {
    history_set(&draft->history, object, "radius",
                radii.x == radii.y ? cJSON_CreateNumber(radii.x) : json_from_point(radii));
}

// `unit` is the target on the curve's own scale, where the curve is the unit circle.
static void turn_end(Draft *draft, cJSON *object, HandleKind end, Vec unit) {
    bool on_curve = fabs(vec_length(unit) - 1) < 1e-9; // then it may be a point to join exactly
    double angle = on_curve ? vec_degrees(unit) : round(vec_degrees(unit));
    double other =
        end == HANDLE_TO ? json_number(object, "from", 0) : json_number(object, "to", 360);
    double sweep = fmod(fmod(end == HANDLE_TO ? angle - other : other - angle, 360) + 360, 360);
    history_set(
        &draft->history, object, end == HANDLE_TO ? "to" : "from",
        cJSON_CreateNumber(grid_neat(end == HANDLE_TO ? other + sweep : other - sweep, 360)));
}

static void bend_curve(Draft *draft, cJSON *object, const Outline *curve, HandleKind kind, Vec to) {
    Vec offset = grid_neat_sum(to, vec_neg(curve->center)), radii = curve->radii;
    Vec unit = vec(offset.x / radii.x, offset.y / radii.y);
    double growth = vec_length(unit);
    if (kind == HANDLE_WIDTH)
        set_radii(draft, object, vec(fabs(offset.x), radii.y));
    else if (kind == HANDLE_HEIGHT)
        set_radii(draft, object, vec(radii.x, fabs(offset.y)));
    else if (kind == HANDLE_RADIUS)
        set_radii(draft, object, vec(grid_rough(radii.x * growth), grid_rough(radii.y * growth)));
    else
        turn_end(draft, object, kind, unit);
}

static void aim_ball(Draft *draft, cJSON *object, Vec position, Vec to) {
    Vec velocity = vec_scale(grid_neat_sum(to, vec_neg(position)), 1 / AIM_SECONDS);
    if (json_get(object, "angle") && !vec_is_zero(velocity)) {
        history_set(&draft->history, object, "angle",
                    cJSON_CreateNumber(text_round(vec_degrees(velocity), 1)));
        history_set(&draft->history, object, "speed",
                    cJSON_CreateNumber(grid_rough(vec_length(velocity))));
    } else {
        property_put(draft, object, &ball_table, "velocity",
                     vec_is_zero(velocity) ? NULL : json_from_point(velocity));
    }
}

void reshape_move(Draft *draft, Selection selection, Vec from, Vec to) {
    cJSON *object = reshape_node(draft, selection), *points = json_get(object, "points");
    const Outline *outline = selection_outline(&draft->level, selection);
    Handle handle = selection_handle(&draft->level, selection);
    if (selection.handle == WHOLE_OBJECT) {
        shift_object(draft, object, grid_neat_sum(to, vec_neg(from)));
    } else if (vec_equal(handle.at, to)) {
        return;
    } else if (handle.kind == HANDLE_POINT) {
        set_point(draft, cJSON_GetArrayItem(points, selection.handle), to);
        if (selection.handle == 0 && closing_point(points, outline))
            set_point(draft, closing_point(points, outline), to);
        Vec pivot; // a flipper's hinge stays on its end
        if (json_to_point(json_get(object, "pivot"), &pivot) && vec_equal(pivot, handle.at))
            set_point(draft, json_get(object, "pivot"), to);
    } else if (handle.kind == HANDLE_CENTER || handle.kind == HANDLE_POSITION) {
        set_point(draft, json_get(object, outline ? "center" : "position"), to);
    } else if (handle.kind == HANDLE_PIVOT) {
        set_point(draft, json_get(object, "pivot"), to);
    } else if (handle.kind == HANDLE_AIM) {
        aim_ball(draft, object, draft->level.balls.items[selection.index].position, to);
    } else {
        bend_curve(draft, object, outline, handle.kind, to);
    }
}

static bool selects_point(const Draft *draft, Selection selection) {
    return selection.handle != WHOLE_OBJECT &&
           selection_handle(&draft->level, selection).kind == HANDLE_POINT;
}

Selection reshape_insert(Draft *draft, Selection selection, Vec at) {
    const Outline *outline = selection_outline(&draft->level, selection);
    cJSON *points = json_get(reshape_node(draft, selection), "points");
    double distance;
    size_t index = outline_nearest(outline, at, &distance) + 1;
    if (selects_point(draft, selection)) {
        size_t point = (size_t)selection.handle;
        bool extends = !outline->closed && (point == 0 || point == outline->points.count - 1);
        index = extends && point == 0 ? 0 : point + 1;
        at = outline->points.items[point];
        if (!extends)
            at = grid_neat_sum(at, vec_scale(vec_sub(outline_end(outline, point), at), 0.5));
    }
    history_insert(&draft->history, points, cJSON_GetArrayItem(points, (int)index),
                   json_from_point(at));
    return (Selection){selection.group, selection.index, (int)index};
}

void reshape_delete(Draft *draft, Selection selection) {
    const Outline *outline = selection_outline(&draft->level, selection);
    cJSON *object = reshape_node(draft, selection), *points = json_get(object, "points");
    if (!selects_point(draft, selection) || outline->points.count <= (outline->closed ? 3 : 2)) {
        history_remove(&draft->history,
                       json_get(draft_root(draft), group_field(selection.group)->key), object);
        return;
    }
    if (selection.handle == 0 && closing_point(points, outline))
        history_remove(&draft->history, points, closing_point(points, outline));
    history_remove(&draft->history, points, cJSON_GetArrayItem(points, selection.handle));
}

Selection reshape_add(Draft *draft, Group group, cJSON *object) {
    cJSON *root = draft_root(draft);
    const char *key = group_field(group)->key;
    if (!json_get(root, key))
        property_put(draft, root, &level_table, key, cJSON_CreateArray());
    history_insert(&draft->history, json_get(root, key), NULL, object);
    return (Selection){group, cJSON_GetArraySize(json_get(root, key)) - 1, WHOLE_OBJECT};
}
