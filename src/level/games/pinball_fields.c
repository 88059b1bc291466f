#include "level/games/pinball.h"

#include "level/games/one_ball.h"
#include "level/reader.h"

// clang-format off
static const char demands[] = WITH_ONE_BALL(JSON({
    "required": ["gravity", "movers"], "properties": {
        "gravity": {"type": "array", "not": {"const": [0, 0]}},
        "movers": {"type": "array", "contains": {"required": ["role", "pivot"], "properties": {
            "role": {"enum": ["left", "right"]}, "pivot": {"type": "array"}}}},
        "balls": {"contains": {"required": ["radius"], "properties": {
            "radius": {"type": "number", "exclusiveMinimum": 0}}}}}}));
// clang-format on

static void finish_pinball(Reader *reader, void *object) {
    (void)object;
    const Level *level = reader_level(reader);
    if (require_one_ball(reader, "on the plunger") && level->balls.items[0].radius == 0)
        reader_error(reader, "", "a pinball is a disc; give the ball a 'radius'");
    if (vec_is_zero(level->gravity))
        reader_error(reader, "", "pinball needs 'gravity', such as [0, -50]");
    bool has_flipper = false;
    for (const Mover *it = level->movers.items; it < array_end(&level->movers); it++)
        has_flipper |= it->turns && (it->role == MOVER_LEFT || it->role == MOVER_RIGHT);
    if (!has_flipper)
        reader_error(reader, "",
                     "pinball needs a flipper; add a mover with a 'pivot' and the role \"left\" "
                     "or \"right\"");
}

static const Field pinball_fields[] = {
    {FIELD(Pinball, balls, FIELD_WHOLE), BETWEEN(1, 9), .initial = 3, .help = "Balls in a game."},
    {FIELD(Pinball, launch, FIELD_POINT), .absent = "against gravity, enough to pass the top",
     .help = "The velocity that the plunger gives at full pull."},
    {FIELD(Pinball, multiball, FIELD_WHOLE), BETWEEN(1, 99), .initial = 2,
     .help = "How many banks of targets must fall to start a multiball; or, on a table with a "
             "lock, how many balls must be locked."},
};
const Schema pinball_schema = {SCHEMA("pinball section", Pinball, pinball_fields),
                               .finish = finish_pinball, .demands = demands};

static void finish_target(Reader *reader, void *wall) {
    (void)reader;
    ((Wall *)wall)->switchable = true;
}

static void finish_gate(Reader *reader, void *wall) {
    ((Wall *)wall)->one_way |= reader_level(reader)->kind == LEVEL_PINBALL;
}

// clang-format off
static const Role roles[] = {
    {ROLE_OF_FLIPPER, MOVER_LEFT, "A flipper. By default its stroke takes a tenth of a second.",
     .name = "left flipper",
     .keys = JSON({"points": [[0, 0], [2.5, -1.2]], "padding": 0.2, "pivot": [0, 0], "travel": 50})},
    {ROLE_OF_FLIPPER, MOVER_RIGHT, "A flipper for the other key.",
     .name = "right flipper",
     .keys = JSON({"points": [[0, 0], [-2.5, -1.2]], "padding": 0.2, "pivot": [0, 0], "travel": -50})},
    {ROLE_OF_WALL, WALL_BUMPER, "It kicks the ball, by default in proportion to its size.",
     .score = 100, .anywhere = true, .kicks = true, .ornament = ORNAMENT_CAP,
     .name = "bumper", .is_round = true},
    {ROLE_OF_WALL, WALL_SLINGSHOT, "It kicks as a bumper does.",
     .score = 10, .anywhere = true, .kicks = true, .name = "slingshot"},
    {ROLE_OF_WALL, WALL_TARGET,
     "It drops when hit. Those of one name form a bank, which rises again once all are down.",
     .score = 250, .is_goal = true, .finish = finish_target, .tint = TINT_YELLOW, .name = "target"},
    {ROLE_OF_WALL, WALL_GATE, "Drawn from left to right, it lets a ball up but not back.",
     .finish = finish_gate, .tint = TINT_GRAY, .name = "gate"},
    {ROLE_OF_ZONE, ZONE_LANE, "It lights up when the ball rolls over it.",
     .score = 150, .is_goal = true, .ground = GROUND_NONE, .ornament = ORNAMENT_LAMP,
     .name = "lane"},
    {ROLE_OF_ZONE, ZONE_ORBIT, "A shot from a flipper. Draw two: its entrance, and then its exit.",
     .score = 2000, .is_goal = true, .name = "orbit"},
    {ROLE_OF_ZONE, ZONE_SPINNER, "A shot that scores for each turn; a faster ball gives more.",
     .score = 50, .is_goal = true, .name = "spinner lane"},
    {ROLE_OF_ZONE, ZONE_LOCK, "A shot that a bank of targets lights. It leads to multiball.",
     .score = 500, .is_goal = true, .name = "lock"},
    {ROLE_OF_ZONE, ZONE_JACKPOT, "A shot that scores 20 times as much while it is lit.",
     .score = 1000, .is_goal = true, .name = "jackpot"},
    {ROLE_OF_ZONE, ZONE_DRAIN, "Where the ball is lost.",
     .is_goal = true, .ground = GROUND_HOLE, .name = "drain"},
};
const Kind pinball_kind = {
    ROLES(roles), .is_game = true, .open_ended = true, .floor = GROUND_PLAYFIELD,
    .keys = JSON({"pinball": {}, "gravity": [0, -12], "restitution": 0.5}),
    .ball_keys = JSON({"radius": 0.3}), .serves = true};
// clang-format on
