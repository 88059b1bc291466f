#include "level/game_fields.h"

#include "level/reader.h"

const char *const wall_roles[] = {"plain", "bumper", "slingshot", "target", "gate", NULL};
const char *const zone_roles[] = {"plain", "cup",     "sand", "water",   "slope",
                                  "lane",  "drain",   "goal", "star",    "pocket",
                                  "orbit", "spinner", "lock", "jackpot", NULL};
const char *const mover_roles[] = {"plain", "left", "right", "paddle", NULL};

// ---- Sections ----

// What each game's `finish` demands, for the JSON Schema.
// clang-format off
#define WITH_ONE_BALL(more) "{\"allOf\": [" more "," JSON({"required": ["balls"], "properties": { \
    "balls": {"type": "array", "minItems": 1, "maxItems": 1, "items": {"properties": { \
        "copies": {"enum": [1, null]}, "scatter": {"properties": {"count": {"const": 1}}}, \
        "repeat": {"items": {"required": ["count"], "properties": {"count": {"const": 1}}}}}}}}}) "]}"

static const char golf_demands[] = WITH_ONE_BALL(JSON({
    "required": ["friction", "zones"], "properties": {
        "friction": {"type": "number", "exclusiveMinimum": 0},
        "zones": {"type": "array",
                  "contains": {"required": ["role"], "properties": {"role": {"const": "cup"}}}}}}));

static const char pinball_demands[] = WITH_ONE_BALL(JSON({
    "required": ["gravity", "movers"], "properties": {
        "gravity": {"type": "array", "not": {"const": [0, 0]}},
        "movers": {"type": "array", "contains": {"required": ["role", "pivot"], "properties": {
            "role": {"enum": ["left", "right"]}, "pivot": {"type": "array"}}}},
        "balls": {"contains": {"required": ["radius"], "properties": {
            "radius": {"type": "number", "exclusiveMinimum": 0}}}}}}));

static const char pong_demands[] = WITH_ONE_BALL(JSON({
    "required": ["movers"], "properties": {
        "movers": {"type": "array", "contains": {"required": ["role", "axis"], "properties": {
            "role": {"enum": ["left", "right"]}, "axis": {"type": "array"}}}}}}));
// clang-format on

// Returns whether the level has the one ball that every game needs.
static bool require_one_ball(Reader *reader, const char *place) {
    const Level *level = reader_level(reader);
    bool single = level->balls.count == 1 && level->balls.items[0].copies <= 1;
    if (!single)
        reader_error(reader, "", "%s needs exactly one ball, with no copies; put it %s",
                     level_kind_name(level->kind), place);
    return single;
}

static size_t count_movers(const Level *level, MoverRole role, bool turns) {
    size_t count = 0;
    for (size_t i = 0; i < level->movers.count; i++)
        count += level->movers.items[i].role == role && level->movers.items[i].turns == turns;
    return count;
}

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
                            .demands = golf_demands};

static void finish_pinball(Reader *reader, void *object) {
    (void)object;
    const Level *level = reader_level(reader);
    if (require_one_ball(reader, "on the plunger") && level->balls.items[0].radius == 0)
        reader_error(reader, "", "a pinball is a disc; give the ball a 'radius'");
    if (vec_is_zero(level->gravity))
        reader_error(reader, "", "pinball needs 'gravity', such as [0, -50]");
    if (count_movers(level, MOVER_LEFT, true) + count_movers(level, MOVER_RIGHT, true) == 0)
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
                               .finish = finish_pinball, .demands = pinball_demands};

static void finish_pong(Reader *reader, void *object) {
    (void)object;
    const Level *level = reader_level(reader);
    require_one_ball(reader, "where it is served");
    for (MoverRole role = MOVER_LEFT; role <= MOVER_RIGHT; role++)
        if (count_movers(level, role, false) != 1 || count_movers(level, role, true) > 0)
            reader_error(reader, "",
                         "pong needs one %s paddle: a single mover with that role, and an 'axis'",
                         mover_roles[role]);
}

static const Field pong_fields[] = {
    {FIELD(Pong, points, FIELD_WHOLE), BETWEEN(1, 99), .initial = 7, .help = "Points that win."},
    {FIELD(Pong, speed, FIELD_NUMBER), ABOVE(0), .absent = "across the court in 2.2 seconds",
     .help = "The speed of a serve. Returns raise it, up to 2.4 times this."},
    {FIELD(Pong, quicken, FIELD_NUMBER), BETWEEN(0, 100), .initial = 5,
     .help = "The percentage that each return adds to the ball's speed."},
};
const Schema pong_schema = {SCHEMA("pong section", Pong, pong_fields), .finish = finish_pong,
                            .demands = pong_demands};

// ---- Roles ----

void role_finish_wall(Reader *reader, Wall *wall) {
    static const int scores[COUNT_OF(wall_roles)] = {
        [WALL_BUMPER] = 100, [WALL_SLINGSHOT] = 10, [WALL_TARGET] = 250};
    wall->switchable = wall->role == WALL_TARGET;
    wall->one_way |= wall->role == WALL_GATE && reader_level(reader)->kind == LEVEL_PINBALL;
    if (!reader_has(reader, "score"))
        wall->score = scores[wall->role];
    wall->own_kick = reader_has(reader, "kick");
    role_size_wall(wall);
}

void role_size_wall(Wall *wall) {
    if ((wall->role == WALL_BUMPER || wall->role == WALL_SLINGSHOT) && !wall->own_kick)
        wall->kick = 3 * box_diagonal(outline_bounds(&wall->outline));
}

void role_finish_zone(Reader *reader, Zone *zone) {
    static const int scores[ZONE_ROLES] = {[ZONE_LANE] = 150,
                                           [ZONE_ORBIT] = 2000,
                                           [ZONE_SPINNER] = 50,
                                           [ZONE_LOCK] = 500,
                                           [ZONE_JACKPOT] = 1000};
    if (!reader_has(reader, "score"))
        zone->score = scores[zone->role];
    if (zone->role == ZONE_SAND && !zone->own_friction) {
        zone->friction *= 5;
        zone->own_friction = true;
    }
    if (zone->role == ZONE_SLOPE && !reader_has(reader, "gravity"))
        reader_warning(reader, "role",
                       "this slope is flat; give it a 'gravity' that points downhill");
}

void role_finish_mover(Reader *reader, Mover *mover) {
    if (mover->role != MOVER_PLAIN && !reader_has(reader, "speed"))
        mover->speed = fabs(mover->travel) * (mover->turns ? 10 : 1);
}

// `game` is the kind of level in which the role does something, or LEVEL_SANDBOX for all kinds.
static void warn_if_idle(Reader *reader, const char *list, Origin origin, const char *role,
                         LevelKind game, bool *warned) {
    LevelKind kind = reader_level(reader)->kind;
    if (game == LEVEL_SANDBOX || game == kind || *warned)
        return;
    *warned = true;
    char *path = text_format("%s[%d].role", list, origin.entry);
    if (kind == LEVEL_SANDBOX)
        reader_warning(reader, path,
                       "the role '%s' does nothing in a sandbox; add \"%s\": {} to the level", role,
                       level_kind_key(game));
    else
        reader_warning(reader, path,
                       "the role '%s' is for %s, and does nothing in this %s level; remove it",
                       role, level_kind_name(game), level_kind_name(kind));
    free(path);
}

void roles_warn_of_idle(Reader *reader, const Level *level) {
    static const LevelKind wall_games[COUNT_OF(wall_roles)] = {
        [WALL_TARGET] = LEVEL_PINBALL, [WALL_GATE] = LEVEL_PINBALL};
    static const LevelKind zone_games[COUNT_OF(zone_roles)] = {
        [ZONE_CUP] = LEVEL_GOLF,      [ZONE_WATER] = LEVEL_GOLF,     [ZONE_LANE] = LEVEL_PINBALL,
        [ZONE_DRAIN] = LEVEL_PINBALL, [ZONE_GOAL] = LEVEL_PONG,      [ZONE_STAR] = LEVEL_PUZZLE,
        [ZONE_POCKET] = LEVEL_POOL,   [ZONE_ORBIT] = LEVEL_PINBALL,  [ZONE_SPINNER] = LEVEL_PINBALL,
        [ZONE_LOCK] = LEVEL_PINBALL,  [ZONE_JACKPOT] = LEVEL_PINBALL};
    bool walls[COUNT_OF(wall_roles)] = {0}, zones[COUNT_OF(zone_roles)] = {0}, movers = false;
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *it = &level->walls.items[i];
        warn_if_idle(reader, "walls", it->origin, wall_roles[it->role], wall_games[it->role],
                     &walls[it->role]);
    }
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *it = &level->zones.items[i];
        bool borrowed =
            (it->role == ZONE_DRAIN && level->kind == LEVEL_ARCADE) ||
            ((it->role == ZONE_DRAIN || it->role == ZONE_GOAL) && level->kind == LEVEL_PUZZLE);
        warn_if_idle(reader, "zones", it->origin, zone_roles[it->role],
                     borrowed ? level->kind : zone_games[it->role], &zones[it->role]);
    }
    for (size_t i = 0; i < level->movers.count; i++) {
        const Mover *it = &level->movers.items[i];
        if (it->role != MOVER_PLAIN)
            warn_if_idle(reader, "movers", it->origin, mover_roles[it->role],
                         it->role == MOVER_PADDLE ? LEVEL_ARCADE
                         : it->turns              ? LEVEL_PINBALL
                                                  : LEVEL_PONG,
                         &movers);
    }
}

bool wall_role_is_goal(WallRole role) {
    return role == WALL_TARGET;
}

bool zone_role_is_goal(ZoneRole role) {
    return role == ZONE_CUP || role == ZONE_LANE || role == ZONE_DRAIN || role == ZONE_GOAL ||
           role == ZONE_STAR || role == ZONE_POCKET || zone_role_is_shot(role);
}
