#include "level/games/golf.h"

#include "level/games/one_ball.h"
#include "level/reader.h"

// clang-format off
static const char demands[] = WITH_ONE_BALL(JSON({
    "required": ["friction", "zones"], "properties": {
        "friction": {"type": "number", "exclusiveMinimum": 0},
        "zones": {"type": "array",
                  "contains": {"required": ["role"], "properties": {"role": {"const": "cup"}}}}}}));
// clang-format on

static void finish_golf(Reader *reader, void *object) {
    (void)object;
    const Level *level = reader_level(reader);
    bool has_cup = false;
    for (size_t i = 0; i < level->zones.count; i++)
        has_cup |= level->zones.items[i].role == ZONE_CUP;
    require_one_ball(reader, "on the tee");
    if (!has_cup)
        reader_error(reader, "", "golf needs a cup; add a zone with \"role\": \"cup\"");
    if (level->friction == 0)
        reader_error(reader, "", "a golf ball must roll to a stop; give the level a 'friction'");
}

static const Field golf_fields[] = {
    {FIELD(Golf, par, FIELD_WHOLE), BETWEEN(1, GOLF_MAX_PAR), .initial = 3,
     .help = "The strokes that a good player needs."},
    {FIELD(Golf, reach, FIELD_NUMBER), ABOVE(0), .absent = "1.5 times the level's diagonal",
     .help = "How far a stroke at full power rolls on plain ground."},
    {FIELD(Golf, overrun, FIELD_NUMBER), ABOVE(0), .absent = "an eighth of the reach",
     .help = "The cup takes a ball that would roll on no further than this."},
    {FIELD(Golf, next, FIELD_TEXT), .absent = "none",
     .help = "The next hole of the course: a file, from this one's folder, or a bundled level."},
};
const Schema golf_schema = {SCHEMA("golf section", Golf, golf_fields), .finish = finish_golf,
                            .demands = demands};

static void finish_sand(Reader *reader, void *object) {
    (void)reader;
    Zone *zone = object;
    zone->friction *= zone->own_friction ? 1 : 5;
    zone->own_friction = true;
}

static void finish_slope(Reader *reader, void *object) {
    (void)object;
    if (!reader_has(reader, "gravity"))
        reader_warning(reader, "role",
                       "this slope is flat; give it a 'gravity' that points downhill");
}

// clang-format off
static const Role roles[] = {
    {ROLE_OF_ZONE, ZONE_CUP, "Where the hole ends.",
     .is_goal = true, .ground = GROUND_HOLE, .ornament = ORNAMENT_FLAG,
     .name = "cup", .keys = JSON({"center": [0, 0], "radius": 0.5})},
    {ROLE_OF_ZONE, ZONE_SAND, "By default it has five times the level's friction.",
     .anywhere = true, .finish = finish_sand, .ground = GROUND_SAND, .name = "sand"},
    {ROLE_OF_ZONE, ZONE_WATER, "It costs a stroke.", .ground = GROUND_WATER, .name = "water"},
    {ROLE_OF_ZONE, ZONE_SLOPE, "It needs a gravity of its own, which points downhill.",
     .anywhere = true, .finish = finish_slope, .ground = GROUND_SLOPE,
     .ornament = ORNAMENT_CHEVRONS, .name = "slope", .keys = JSON({"gravity": [0, -2]})},
};
const Kind golf_kind = {
    ROLES(roles), .is_game = true, .keeps_balls = true, .wooden = true, .floor = GROUND_FELT,
    .keys = JSON({"golf": {"par": 3}, "friction": 3, "restitution": 0.8}), .serves = true};
// clang-format on
