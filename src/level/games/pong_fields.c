#include "level/games/pong.h"

#include "level/games/one_ball.h"
#include "level/reader.h"

// clang-format off
static const char demands[] = WITH_ONE_BALL(JSON({
    "required": ["movers"], "properties": {
        "movers": {"type": "array", "contains": {"required": ["role", "axis"], "properties": {
            "role": {"enum": ["left", "right"]}, "axis": {"type": "array"}}}}}}));
// clang-format on

static size_t count_movers(const Level *level, MoverRole role, bool turns) {
    size_t count = 0;
    for (size_t i = 0; i < level->movers.count; i++)
        count += level->movers.items[i].role == role && level->movers.items[i].turns == turns;
    return count;
}

static void finish_pong(Reader *reader, void *object) {
    (void)object;
    const Level *level = reader_level(reader);
    require_one_ball(reader, "where it is served");
    for (MoverRole role = MOVER_LEFT; role <= MOVER_RIGHT; role++)
        if (count_movers(level, role, false) != 1 || count_movers(level, role, true) > 0)
            reader_error(reader, "",
                         "pong needs one %s paddle: a single mover with that role, and an 'axis'",
                         role == MOVER_LEFT ? "left" : "right");
}

static const Field pong_fields[] = {
    {FIELD(Pong, points, FIELD_WHOLE), BETWEEN(1, 99), .initial = 7, .help = "Points that win."},
    {FIELD(Pong, speed, FIELD_NUMBER), ABOVE(0), .absent = "across the court in 2.2 seconds",
     .help = "The speed of a serve. Returns raise it, up to 2.4 times this."},
    {FIELD(Pong, quicken, FIELD_NUMBER), BETWEEN(0, 100), .initial = 5,
     .help = "The percentage that each return adds to the ball's speed."},
};
const Schema pong_schema = {SCHEMA("pong section", Pong, pong_fields), .finish = finish_pong,
                            .demands = demands};

// clang-format off
#define PADDLE JSON({"points": [[0, 0], [0, 2]], "padding": 0.2, "axis": [0, 1], "travel": 8})
static const Role roles[] = {
    {ROLE_OF_SLIDER, MOVER_LEFT,
     "A paddle, drawn at one end of its travel. By default it covers that in a second.",
     .name = "left paddle", .keys = PADDLE},
    {ROLE_OF_SLIDER, MOVER_RIGHT, "The other paddle.", .name = "right paddle", .keys = PADDLE},
    {ROLE_OF_ZONE, ZONE_GOAL, "Behind a paddle, where a point is lost.",
     .is_goal = true, .ground = GROUND_NONE, .name = "goal"},
};
const Kind pong_kind = {
    ROLES(roles), .is_game = true, .open_ended = true, .rimless = true,
    .keys = JSON({"pong": {}}), .serves = true};
// clang-format on
