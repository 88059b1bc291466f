#include "edit/piece.h"

#include "edit/grid.h"
#include "edit/property.h"
#include "edit/reshape.h"
#include "edit/transform.h"

// clang-format off
const Piece pieces[] = {
    {"wall", "A line of straight pieces.", GROUP_WALLS, FORM_LINE, "{}", LEVEL_SANDBOX},
    {"curve", "A smooth wall through the points that you set.", GROUP_WALLS, FORM_CURVE, "{}", LEVEL_SANDBOX},
    {"circle", "A round wall. Give it two radii for an ellipse.", GROUP_WALLS, FORM_CIRCLE, "{}", LEVEL_SANDBOX},
    {"arc", "Part of a circle, from one point to another.", GROUP_WALLS, FORM_ARC, "{}", LEVEL_SANDBOX},
    {"ball", "A point.", GROUP_BALLS, FORM_STAMP, "{\"position\": [0, 0]}", LEVEL_SANDBOX},
    {"polygon", "A regular polygon. Its 'sides' may be any number.", GROUP_WALLS, FORM_CIRCLE, "{\"sides\": 6}", LEVEL_SANDBOX},
    {"disc", "A round ball that collides with other discs.", GROUP_BALLS, FORM_STAMP,
     "{\"position\": [0, 0], \"radius\": 0.4}", LEVEL_SANDBOX},
    {"box", "A square ball. Its 'shape' can be any convex polygon.", GROUP_BALLS, FORM_STAMP,
     "{\"position\": [0, 0], \"shape\": [[-0.3, -0.3], [0.3, -0.3], [0.3, 0.3], [-0.3, 0.3]]}", LEVEL_SANDBOX},
    {"zone", "An area with its own gravity or friction.", GROUP_ZONES, FORM_LINE, "{}", LEVEL_SANDBOX},
    {"spinner", "A bar that turns round and round.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[-1.5, 0], [1.5, 0]], \"pivot\": [0, 0], \"speed\": 60, \"drive\": \"spin\"}", LEVEL_SANDBOX},
    {"slider", "A bar that slides to and fro.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[0, 0], [2, 0]], \"axis\": [1, 0], \"travel\": 3, \"speed\": 2}", LEVEL_SANDBOX},

    {"cup", "Where the hole ends.", GROUP_ZONES, FORM_STAMP,
     "{\"center\": [0, 0], \"radius\": 0.5, \"role\": \"cup\"}", LEVEL_GOLF},
    {"sand", "An area that slows the ball.", GROUP_ZONES, FORM_LINE, "{\"role\": \"sand\"}", LEVEL_GOLF},
    {"water", "An area that costs a stroke.", GROUP_ZONES, FORM_LINE, "{\"role\": \"water\"}", LEVEL_GOLF},
    {"slope", "An area whose 'gravity' points downhill.", GROUP_ZONES, FORM_LINE,
     "{\"gravity\": [0, -2], \"role\": \"slope\"}", LEVEL_GOLF},

    {"left flipper", "It turns about its first point.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[0, 0], [2.5, -1.2]], \"padding\": 0.2, \"pivot\": [0, 0], \"travel\": 50, \"role\": \"left\"}", LEVEL_PINBALL},
    {"right flipper", "It turns about its first point.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[0, 0], [-2.5, -1.2]], \"padding\": 0.2, \"pivot\": [0, 0], \"travel\": -50, \"role\": \"right\"}", LEVEL_PINBALL},
    {"bumper", "A round post that kicks and scores.", GROUP_WALLS, FORM_CIRCLE, "{\"role\": \"bumper\"}", LEVEL_PINBALL},
    {"slingshot", "A wall that kicks and scores.", GROUP_WALLS, FORM_LINE, "{\"role\": \"slingshot\"}", LEVEL_PINBALL},
    {"target", "A wall that drops when it is hit.", GROUP_WALLS, FORM_LINE, "{\"role\": \"target\"}", LEVEL_PINBALL},
    {"gate", "Drawn left to right, it lets a ball up but not back.", GROUP_WALLS, FORM_LINE, "{\"role\": \"gate\"}", LEVEL_PINBALL},
    {"lane", "An area that scores when the ball rolls over it.", GROUP_ZONES, FORM_LINE, "{\"role\": \"lane\"}", LEVEL_PINBALL},
    {"orbit", "Draw two: the entrance of a loop, and then its exit.", GROUP_ZONES, FORM_LINE, "{\"role\": \"orbit\"}", LEVEL_PINBALL},
    {"spinner lane", "An area that scores more the faster the ball goes through.", GROUP_ZONES, FORM_LINE, "{\"role\": \"spinner\"}", LEVEL_PINBALL},
    {"lock", "A shot that a bank of targets lights. It leads to multiball.", GROUP_ZONES, FORM_LINE, "{\"role\": \"lock\"}", LEVEL_PINBALL},
    {"jackpot", "A shot that scores most while it is lit.", GROUP_ZONES, FORM_LINE, "{\"role\": \"jackpot\"}", LEVEL_PINBALL},
    {"drain", "An area where the ball is lost.", GROUP_ZONES, FORM_LINE, "{\"role\": \"drain\"}", LEVEL_PINBALL},

    {"left paddle", "Put it at the bottom of its travel.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[0, 0], [0, 2]], \"padding\": 0.2, \"axis\": [0, 1], \"travel\": 8, \"role\": \"left\"}", LEVEL_PONG},
    {"right paddle", "Put it at the bottom of its travel.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[0, 0], [0, 2]], \"padding\": 0.2, \"axis\": [0, 1], \"travel\": 8, \"role\": \"right\"}", LEVEL_PONG},
    {"goal", "In Pong, where a point is lost. In a puzzle, where it ends.", GROUP_ZONES, FORM_LINE, "{\"role\": \"goal\"}", LEVEL_PONG},

    {"paddle", "For a game with rules. Put it at the left end of its travel.", GROUP_MOVERS, FORM_STAMP,
     "{\"points\": [[0, 0], [2, 0]], \"padding\": 0.2, \"axis\": [1, 0], \"travel\": 12, \"role\": \"paddle\"}", LEVEL_ARCADE},

    {"star", "For a puzzle. The ball must collect it on the way to a goal.", GROUP_ZONES, FORM_STAMP,
     "{\"center\": [0, 0], \"radius\": 0.5, \"role\": \"star\"}", LEVEL_PUZZLE},
    {"pocket", "For pool. A ball drops once its centre is inside.", GROUP_ZONES, FORM_STAMP,
     "{\"center\": [0, 0], \"radius\": 0.8, \"role\": \"pocket\"}", LEVEL_POOL},
    {0},
};
// clang-format on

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

static void become_game(Draft *draft, LevelKind game, double size) {
    static const char *const rules[LEVEL_KINDS] = {
        [LEVEL_GOLF] = "{\"golf\": {\"par\": 3}, \"friction\": 3, \"restitution\": 0.8}",
        [LEVEL_PINBALL] = "{\"pinball\": {}, \"gravity\": [0, -12], \"restitution\": 0.5}",
        [LEVEL_PONG] = "{\"pong\": {}}",
        [LEVEL_ARCADE] = "{\"rules\": {\"player\": {}, \"list\": []}}",
        [LEVEL_POOL] = "{\"pool\": {}, \"friction\": 2, \"restitution\": 0.95}",
        [LEVEL_PUZZLE] = "{\"puzzle\": {\"walls\": [{\"position\": [2, 2]}]}}",
    };
    add_keys(draft, draft_root(draft), &level_schema, rules[game], size);
    cJSON *ball;
    cJSON_ArrayForEach (ball, json_get(draft_root(draft), "balls")) {
        if (game != LEVEL_PUZZLE) // the others start the ball themselves
            property_put(draft, ball, &ball_schema, "velocity", NULL);
        if ((game == LEVEL_PINBALL || game == LEVEL_POOL) && !json_get(ball, "shape"))
            add_keys(draft, ball, &ball_schema, "{\"radius\": 0.3}", size);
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
        become_game(draft, piece->game, size);
    Selection added = reshape_add(draft, piece->group, object);
    add_keys(draft, object, group_field(piece->group)->schema, piece->keys, size);
    if (piece->form == FORM_STAMP)
        transform_object(object, affine_move(points->items[0]));
    return added;
}
