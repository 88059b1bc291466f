#include "edit/piece.h"

#include "edit/grid.h"
#include "edit/property.h"
#include "edit/reshape.h"
#include "edit/transform.h"
#include "level/roles.h"

// clang-format off
static const Piece plain_pieces[] = {
    {"wall", "A line of straight pieces.", GROUP_WALLS, FORM_LINE, "{}", LEVEL_SANDBOX, NULL},
    {"curve", "A smooth wall through the points that you set.", GROUP_WALLS, FORM_CURVE, "{}", LEVEL_SANDBOX, NULL},
    {"circle", "A round wall. Give it two radii for an ellipse.", GROUP_WALLS, FORM_CIRCLE, "{}", LEVEL_SANDBOX, NULL},
    {"arc", "Part of a circle, from one point to another.", GROUP_WALLS, FORM_ARC, "{}", LEVEL_SANDBOX, NULL},
    {"ball", "A point.", GROUP_BALLS, FORM_STAMP, "{\"position\": [0, 0]}", LEVEL_SANDBOX, NULL},
    {"polygon", "A regular polygon. Its 'sides' may be any number.", GROUP_WALLS, FORM_CIRCLE, "{\"sides\": 6}", LEVEL_SANDBOX, NULL},
    {"disc", "A round ball that collides with other discs.", GROUP_BALLS, FORM_STAMP,
     "{\"position\": [0, 0], \"radius\": 0.4}", LEVEL_SANDBOX, NULL},
    {"box", "A square ball. Its 'shape' can be any convex polygon.", GROUP_BALLS, FORM_STAMP,
     "{\"position\": [0, 0], \"shape\": [[-0.3, -0.3], [0.3, -0.3], [0.3, 0.3], [-0.3, 0.3]]}", LEVEL_SANDBOX, NULL},
    {"zone", "An area with its own gravity or friction.", GROUP_ZONES, FORM_LINE, "{}", LEVEL_SANDBOX, NULL},
    {"spinner", "A bar that turns round and round.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[-1.5, 0], [1.5, 0]], \"pivot\": [0, 0], \"speed\": 60, \"drive\": \"spin\"}", LEVEL_SANDBOX, NULL},
    {"slider", "A bar that slides to and fro.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[0, 0], [2, 0]], \"axis\": [1, 0], \"travel\": 3, \"speed\": 2}", LEVEL_SANDBOX, NULL},
};
// clang-format on

static Piece piece_for(const Role *role, LevelKind game) {
    const char *keys = role->keys ? role->keys : "{}";
    cJSON *tree = json_parse(keys);
    bool ready_made = json_get(tree, "points") || json_get(tree, "center");
    cJSON_Delete(tree);
    Group group = role->holder == ROLE_OF_WALL   ? GROUP_WALLS
                  : role->holder == ROLE_OF_ZONE ? GROUP_ZONES
                                                 : GROUP_MOVERS;
    Form form = ready_made ? FORM_STAMP : role->is_round ? FORM_CIRCLE : FORM_LINE;
    return (Piece){role->name, role->help, group, form, keys, game, role_word(role)};
}

const Piece *piece_list(void) {
    static ARRAY(Piece) list;
    if (list.count)
        return list.items;
    for (size_t i = 0; i < COUNT_OF(plain_pieces); i++)
        array_push(&list, plain_pieces[i]);
    for (int kind = 0; kind < LEVEL_KINDS; kind++)
        for (size_t i = 0; i < level_kinds[kind]->role_count; i++)
            if (level_kinds[kind]->roles[i].name)
                array_push(&list, piece_for(&level_kinds[kind]->roles[i], (LevelKind)kind));
    array_push(&list, (Piece){0});
    return list.items;
}

size_t piece_points_needed(const Piece *piece) {
    static const size_t needed[] = {[FORM_CIRCLE] = 2, [FORM_ARC] = 3, [FORM_STAMP] = 1};
    return needed[piece->form];
}

static bool outline_line(cJSON *object, const Piece *piece, const Points *points) {
    size_t count = points->count;
    bool closed = count > 3 && vec_equal(points->items[0], points->items[count - 1]);
    if (count < (piece->group == GROUP_ZONES ? 3 : 2))
        return false;
    if (piece->form == FORM_CURVE) {
        PathData path =
            curve_through(points->items, count - closed, closed || piece->group == GROUP_ZONES);
        json_set(object, "path", curve_write(&path));
        return true;
    }
    cJSON *list = cJSON_AddArrayToObject(object, "points");
    for (size_t i = 0; i < count - closed; i++)
        cJSON_AddItemToArray(list, json_from_point(points->items[i]));
    if (closed && piece->group != GROUP_ZONES)
        cJSON_AddTrueToObject(object, "closed");
    return true;
}

static bool outline_circle(cJSON *object, const Vec *points) {
    Vec offset = grid_neat_sum(points[1], vec_neg(points[0]));
    bool square_on = offset.x == 0 || offset.y == 0;
    json_set(object, "center", json_from_point(points[0]));
    cJSON_AddNumberToObject(object, "radius",
                            square_on ? fabs(offset.x + offset.y) : grid_rough(vec_length(offset)));
    return !vec_is_zero(offset);
}

// Its numbers keep enough digits for the ends to join what they were put on.
static bool outline_arc(cJSON *object, const Vec *points) {
    Vec chord = vec_sub(points[1], points[0]), bulge = vec_sub(points[2], points[0]);
    double side = vec_cross(chord, bulge);
    if (fabs(side) <= 1e-6 * vec_square(chord))
        return false;
    double along = vec_dot(bulge, vec_sub(bulge, chord)) / (2 * side);
    Vec center = vec_along(vec_lerp(points[0], points[1], 0.5), vec_perp(chord), along);
    double radius = vec_distance(center, points[0]);
    double from = vec_degrees(vec_sub(points[side > 0], center));
    double to = vec_degrees(vec_sub(points[side < 0], center));
    json_set(object, "center", json_from_point(grid_neat_point(center, radius)));
    cJSON_AddNumberToObject(object, "radius", grid_neat(radius, 0));
    cJSON_AddNumberToObject(object, "from", grid_neat(from, 360));
    cJSON_AddNumberToObject(object, "to", grid_neat(to > from ? to : to + 360, 360));
    return true;
}

static void scale(cJSON *value, double size) {
    if (cJSON_IsNumber(value))
        cJSON_SetNumberHelper(value, grid_neat(value->valuedouble * size, 0));
    for (cJSON *item = value ? value->child : NULL; item; item = item->next)
        scale(item, size);
}

// Adds keys given as JSON, scaled, where the object lacks them.
static void add_keys(Draft *draft, cJSON *object, const Schema *schema, const char *json,
                     double size) {
    static const char *const lengths[] = {"points", "center",  "radius",   "shape", "padding",
                                          "pivot",  "gravity", "friction", "kick"};
    cJSON *keys = json_parse(json);
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        scale(json_get(keys, lengths[i]), size);
    if (json_get(keys, "axis")) {
        scale(json_get(keys, "travel"), size);
        scale(json_get(keys, "speed"), size);
    }
    for (const cJSON *key = keys->child; key; key = key->next)
        if (!json_get(object, key->string))
            property_put(draft, object, schema, key->string, cJSON_Duplicate(key, true));
    cJSON_Delete(keys);
}

static void become_game(Draft *draft, const Kind *game, double size) {
    add_keys(draft, draft_root(draft), &level_schema, game->keys, size);
    cJSON *ball;
    cJSON_ArrayForEach (ball, json_get(draft_root(draft), "balls")) {
        if (game->serves)
            property_put(draft, ball, &ball_schema, "velocity", NULL);
        if (game->ball_keys && !json_get(ball, "shape"))
            add_keys(draft, ball, &ball_schema, game->ball_keys, size);
    }
}

Selection piece_add(Draft *draft, const Piece *piece, const Points *points, double size) {
    if (points->count < piece_points_needed(piece))
        return (Selection){0};
    cJSON *object = cJSON_CreateObject();
    bool made = piece->form <= FORM_CURVE    ? outline_line(object, piece, points)
                : piece->form == FORM_CIRCLE ? outline_circle(object, points->items)
                : piece->form == FORM_ARC    ? outline_arc(object, points->items)
                                             : true;
    if (!made) {
        cJSON_Delete(object);
        return (Selection){0};
    }
    if (piece->game != LEVEL_SANDBOX && draft->level.kind == LEVEL_SANDBOX)
        become_game(draft, level_kinds[piece->game], size);
    Selection added = reshape_add(draft, piece->group, object);
    add_keys(draft, object, group_field(piece->group)->schema, piece->keys, size);
    if (piece->role)
        property_put(draft, object, group_field(piece->group)->schema, "role",
                     cJSON_CreateString(piece->role));
    if (piece->form == FORM_STAMP)
        transform_object(object, affine_move(points->items[0]));
    return added;
}
