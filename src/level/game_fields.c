#include "level/game_fields.h"

#include "level/reader.h"

const char *const wall_roles[] = {"plain", "bumper", "slingshot", "target", "gate", NULL};
const char *const zone_roles[] = {"plain", "cup",   "sand", "water", "slope",
                                  "lane",  "drain", "goal", NULL};
const char *const mover_roles[] = {"plain", "left", "right", NULL};

// ---- Sections ----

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
const Table golf_table = {TABLE("golf section", Golf, golf_fields), .finish = finish_golf};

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
     .help = "How many banks of targets must fall to start a multiball."},
};
const Table pinball_table = {TABLE("pinball section", Pinball, pinball_fields),
                             .finish = finish_pinball};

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
     .help = "The speed of a serve. Each return adds 5%, up to 2.4 times this."},
};
const Table pong_table = {TABLE("pong section", Pong, pong_fields), .finish = finish_pong};

// ---- Roles ----

void role_finish_wall(Reader *reader, Wall *wall) {
    static const int scores[COUNT_OF(wall_roles)] = {
        [WALL_BUMPER] = 100, [WALL_SLINGSHOT] = 10, [WALL_TARGET] = 250};
    wall->switchable = wall->role == WALL_TARGET || wall->role == WALL_GATE;
    if (!reader_has(reader, "score"))
        wall->score = scores[wall->role];
    if ((wall->role == WALL_BUMPER || wall->role == WALL_SLINGSHOT) && !reader_has(reader, "kick"))
        wall->kick = 3 * box_diagonal(outline_bounds(&wall->outline));
}

void role_finish_zone(Reader *reader, Zone *zone) {
    if (zone->role == ZONE_LANE && !reader_has(reader, "score"))
        zone->score = 150;
    if (zone->role == ZONE_SAND && !zone->own_friction) {
        zone->friction *= 5;
        zone->own_friction = true;
    }
    if (zone->role == ZONE_SLOPE && !reader_has(reader, "gravity"))
        reader_warning(reader, "role",
                       "this slope is flat; give it a 'gravity' that points downhill");
}

void role_finish_mover(Reader *reader, Mover *mover) {
    if (mover->role == MOVER_PLAIN)
        return;
    if (!reader_has(reader, "speed"))
        mover->speed = fabs(mover->travel) * (mover->turns ? 10 : 1);
    if (mover->drive != DRIVE_GAME)
        reader_error(reader, "drive", "the player moves a flipper or paddle; remove 'drive'");
}

bool wall_role_is_goal(WallRole role) {
    return role == WALL_TARGET;
}

bool zone_role_is_goal(ZoneRole role) {
    return role == ZONE_CUP || role == ZONE_LANE || role == ZONE_DRAIN || role == ZONE_GOAL;
}
