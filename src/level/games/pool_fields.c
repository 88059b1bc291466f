#include "level/games/pool.h"

#include "level/reader.h"

static void finish_pool(Reader *reader, void *object) {
    (void)object;
    const Level *level = reader_level(reader);
    if (!reader_is_whole(reader))
        return;
    bool racked = level->balls.count >= 2 && level->balls.count <= POOL_MAX_BALLS, pockets = false;
    for (size_t i = 0; i < level->balls.count; i++)
        racked &= level->balls.items[i].radius > 0 && level->balls.items[i].copies <= 1;
    for (size_t i = 0; i < level->zones.count; i++)
        pockets |= level->zones.items[i].role == ZONE_POCKET;
    if (!racked)
        reader_error(
            reader, "",
            "pool needs a cue ball and then 1 to %d more, each with a 'radius' and no copies",
            POOL_MAX_BALLS - 1);
    if (!pockets)
        reader_error(reader, "", "pool needs a pocket; add a zone with \"role\": \"pocket\"");
    if (level->friction == 0)
        reader_error(reader, "", "pool balls must roll to a stop; give the level a 'friction'");
}

// clang-format off
static const char demands[] = JSON({
    "required": ["friction", "balls", "zones"], "properties": {
        "friction": {"type": "number", "exclusiveMinimum": 0},
        "balls": {"type": "array", "minItems": 1, "items": {"required": ["radius"], "properties": {
            "radius": {"type": "number", "exclusiveMinimum": 0}, "copies": {"enum": [1, null]}}}},
        "zones": {"type": "array",
                  "contains": {"required": ["role"], "properties": {"role": {"const": "pocket"}}}}}});
// clang-format on

static const Field pool_fields[] = {
    {FIELD(Pool, speed, FIELD_NUMBER), ABOVE(0), .absent = "enough to roll ten diagonals",
     .help = "The speed of a shot at full power."},
};
const Schema pool_schema = {SCHEMA("pool section", Pool, pool_fields), .finish = finish_pool,
                            .demands = demands};

// clang-format off
static const Role roles[] = {
    {ROLE_OF_ZONE, ZONE_POCKET, "A ball drops once its centre is inside.",
     .is_goal = true, .ground = GROUND_HOLE,
     .name = "pocket", .keys = JSON({"center": [0, 0], "radius": 0.8})},
};
const Kind pool_kind = {
    ROLES(roles), .is_game = true,
    .keys = JSON({"pool": {}, "friction": 2, "restitution": 0.95}),
    .ball_keys = JSON({"radius": 0.3}), .serves = true};
// clang-format on
