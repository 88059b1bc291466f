#include "level/games/puzzle.h"

#include "level/reader.h"

static const Field loose_fields[] = {
    {FIELD(LooseWall, position, FIELD_POINT), .required = true,
     .help = "Where its middle is at the start."},
    {FIELD(LooseWall, angle, FIELD_NUMBER), .help = "The degrees at which it lies at the start."},
    {FIELD(LooseWall, length, FIELD_NUMBER), ABOVE(0), .initial = 4, .help = "How long it is."},
    {FIELD(LooseWall, restitution, FIELD_NUMBER), BETWEEN(0, 1), .initial = 1,
     .help = "How lively bounces off it are."},
    {FIELD(LooseWall, kick, FIELD_NUMBER), AT_LEAST(0),
     .help = "Speed that it adds along the normal at each hit."},
    {FIELD(LooseWall, moves, FIELD_FLAG), .initial = true,
     .help = "Whether the player may move it."},
    {FIELD(LooseWall, turns, FIELD_FLAG), .initial = true,
     .help = "Whether the player may turn it."},
};
static const Schema loose_schema = {SCHEMA("player's wall", LooseWall, loose_fields)};

static size_t count_zones(const Level *level, ZoneRole role) {
    size_t count = 0;
    for (size_t i = 0; i < level->zones.count; i++)
        count += level->zones.items[i].role == role;
    return count;
}

static void finish_puzzle(Reader *reader, void *object) {
    (void)object;
    Level *level = reader_level_to_change(reader);
    if (!reader_is_whole(reader))
        return;
    bool single = level->balls.count > 0;
    for (size_t i = 0; i < level->balls.count; i++)
        single &= level->balls.items[i].copies <= 1;
    if (!single)
        reader_error(reader, "", "a puzzle needs a ball, with no copies, where it is launched");
    if (!count_zones(level, ZONE_GOAL))
        reader_error(reader, "", "a puzzle needs a goal; add a zone with \"role\": \"goal\"");
    if (count_zones(level, ZONE_STAR) > PUZZLE_MAX_STARS)
        reader_error(reader, "", "a puzzle has at most %d stars; remove some", PUZZLE_MAX_STARS);
    for (size_t i = 0; i < level->zones.count; i++) {
        Zone *zone = &level->zones.items[i];
        zone->removable = zone->role == ZONE_STAR || zone->role == ZONE_GOAL;
    }
}

// clang-format off
static const char demands[] = JSON({
    "required": ["balls", "zones"], "properties": {
        "balls": {"type": "array", "minItems": 1,
                  "items": {"properties": {"copies": {"enum": [1, null]}}}},
        "zones": {"type": "array",
                  "contains": {"required": ["role"], "properties": {"role": {"const": "goal"}}}}}});
// clang-format on

static const Field puzzle_fields[] = {
    {FIELD(Puzzle, walls, FIELD_LIST), .schema = &loose_schema, .required = true, .least = 1,
     .most = PUZZLE_MAX_WALLS, .help = "The straight walls that the player moves and turns."},
    {FIELD(Puzzle, grid, FIELD_NUMBER), ABOVE(0), .initial = 1,
     .help = "The step by which a wall moves."},
    {FIELD(Puzzle, turn, FIELD_NUMBER), BETWEEN(1, 90), .initial = 15,
     .help = "The degrees by which a wall turns."},
    {FIELD(Puzzle, guide, FIELD_WHOLE), BETWEEN(0, 99),
     .help = "How many bounces the guide gives away before the launch."},
    {FIELD(Puzzle, seconds, FIELD_NUMBER), BETWEEN(1, 120), .initial = 12,
     .help = "The time after which a launch has missed."},
    {FIELD(Puzzle, par, FIELD_WHOLE), BETWEEN(1, 99), .absent = "one for each of its walls",
     .help = "The launches that still win gold."},
    {FIELD(Puzzle, next, FIELD_TEXT), .absent = "none",
     .help = "The next puzzle: a file, from this one's folder, or a bundled level."},
};
const Schema puzzle_schema = {SCHEMA("puzzle section", Puzzle, puzzle_fields),
                              .finish = finish_puzzle, .demands = demands};

// clang-format off
static const Role roles[] = {
    {ROLE_OF_ZONE, ZONE_STAR, "A ball must collect it on the way to the goal.",
     .is_goal = true, .name = "star", .keys = JSON({"center": [0, 0], "radius": 0.5})},
    {ROLE_OF_ZONE, ZONE_GOAL, "Where the last ball must end.",
     .name = "puzzle goal", .keys = JSON({"center": [0, 0], "radius": 0.8})},
    {ROLE_OF_ZONE, ZONE_DRAIN, .help = "Where a ball is lost."},
};
const Kind puzzle_kind = {
    ROLES(roles), .is_game = true, .keys = JSON({"puzzle": {"walls": [{"position": [2, 2]}]}})};
// clang-format on
