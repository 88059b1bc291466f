// The keys of walls, zones, movers and balls, and what follows from them.
#include "level/outline_fields.h"
#include "level/reader.h"
#include "level/role_fields.h"
#include "level/shape.h"

enum { MAX_SCORE = 1000000 };

static const char *const drives[] = {"game", "shuttle", "spin", NULL};

// clang-format off
#define SURFACE_FIELDS(Struct) \
    {FIELD(Struct, restitution, FIELD_NUMBER), BETWEEN(0, 1), .absent = "the level's", \
     .help = "How much of its speed into the surface a ball gets back."}, \
    {FIELD(Struct, grip, FIELD_NUMBER), AT_LEAST(0), .absent = "the level's", \
     .help = "How well the surface holds a ball from slipping along it."}, \
    {FIELD(Struct, kick, FIELD_NUMBER), AT_LEAST(0), \
     .help = "Speed added along the normal at each hit, as by a bumper."}

#define ROLE_FIELDS(Struct, roles) \
    {FIELD(Struct, role, FIELD_CHOICE), .choices = (roles), .help = "Its part in a game.", \
     .more_help = roles_describe}, \
    {FIELD(Struct, score, FIELD_WHOLE), BETWEEN(0, MAX_SCORE), .absent = "its role's", \
     .help = "The points that it earns in pinball."}

#define LABEL_FIELDS(Struct) \
    {FIELD(Struct, name, FIELD_TEXT), .help = "What the readout calls it."}, \
    {FIELD(Struct, color, FIELD_CHOICE), .choices = tint_names, .aliases = &tint_aliases, \
     .help = "Its colour. A value such as #f80 or #ff8800 is shown as given. A name suits light " \
             "and dark alike; other common ones, such as purple, give the nearest."}

#define FILL_FIELD(Struct) \
    {FIELD(Struct, fill, FIELD_CHOICE), .choices = tint_names, .aliases = &tint_aliases, \
     .help = "The colour inside its outline, written as color is. In a wall round a ball, this " \
             "is the floor. It changes nothing but the picture."}
// clang-format on

// An outline comes first in each object that has one.
static void release_outline(void *object) {
    outline_free(object);
}

#define INHERIT(reader, it, key)                                                                   \
    ((it)->own_##key = reader_has(reader, #key),                                                   \
     (it)->key = (it)->own_##key ? (it)->key : reader_level(reader)->key)

// ---- Walls ----

static void finish_wall(Reader *reader, void *object) {
    Wall *wall = object;
    INHERIT(reader, wall, restitution);
    INHERIT(reader, wall, grip);
    wall->left_open = reader_has(reader, "closed") && !wall->outline.closed;
    if (outline_finish(reader, &wall->outline, false))
        role_finish_wall(reader, wall);
}

static const Field wall_fields[] = {
    OUTLINE_FIELDS(Wall, 2),
    SURFACE_FIELDS(Wall),
    {FIELD(Wall, stop, FIELD_FLAG), .help = "A ball that touches this wall stops there."},
    {FIELD(Wall, one_way, FIELD_FLAG),
     .help = "Drawn from left to right, it lets a ball up through it and not back."},
    ROLE_FIELDS(Wall, wall_roles),
    LABEL_FIELDS(Wall),
    FILL_FIELD(Wall),
};
static const Constraint wall_constraints[] = {LINE_CONSTRAINTS};
const Schema wall_schema = {SCHEMA("wall", Wall, wall_fields), CONSTRAINTS(wall_constraints),
                            .origin = offsetof(Wall, origin),  .finish = finish_wall,
                            .ensures = OUTLINE_ENSURES,        .release = release_outline};

// ---- Zones ----

static void finish_zone(Reader *reader, void *object) {
    Zone *zone = object;
    INHERIT(reader, zone, gravity);
    INHERIT(reader, zone, friction);
    if (outline_finish(reader, &zone->outline, true))
        role_finish_zone(reader, zone);
}

static const Field zone_fields[] = {
    OUTLINE_FIELDS(Zone, 3),
    {FIELD(Zone, gravity, FIELD_POINT), .absent = "the level's",
     .help = "The acceleration inside it, which makes a slope."},
    {FIELD(Zone, friction, FIELD_NUMBER), AT_LEAST(0), .absent = "the level's",
     .help = "The deceleration inside it."},
    {FIELD(Zone, index, FIELD_NUMBER), BETWEEN(0.01, 100), .initial = 1,
     .help = "Its index of refraction: 1.5 for glass. A ball turns by Snell's law at its edge."},
    ROLE_FIELDS(Zone, zone_roles),
    LABEL_FIELDS(Zone),
    FILL_FIELD(Zone),
};
static const Constraint zone_constraints[] = {
    OUTLINE_CONSTRAINTS,
    {"closed=false", "a zone is always closed; remove this key"},
};
const Schema zone_schema = {SCHEMA("zone", Zone, zone_fields), CONSTRAINTS(zone_constraints),
                            .origin = offsetof(Zone, origin),  .finish = finish_zone,
                            .ensures = OUTLINE_ENSURES,        .release = release_outline};

// ---- Movers ----

#define PIVOT_OR_AXIS "a mover needs either 'pivot', to turn, or 'axis', to slide"
#define SPEED "a mover that drives itself needs a 'speed'"
#define TRAVEL                                                                                     \
    "a mover needs 'travel': how many degrees it turns or how far it slides, other than 0"

static void finish_mover(Reader *reader, void *object) {
    Mover *mover = object;
    INHERIT(reader, mover, restitution);
    INHERIT(reader, mover, grip);
    mover->turns = reader_has(reader, "pivot");
    mover->axis = vec_unit(mover->axis);
    if (!reader_has(reader, "drive"))
        mover->drive = mover->role == MOVER_PLAIN ? DRIVE_SHUTTLE : DRIVE_GAME;
    if (!reader_has(reader, "travel"))
        mover->travel = 360;
    if (outline_finish(reader, &mover->outline, false))
        role_finish_mover(reader, mover);
}

static const Field mover_fields[] = {
    OUTLINE_FIELDS(Mover, 2),
    {FIELD(Mover, padding, FIELD_NUMBER), AT_LEAST(0),
     .help = "How far it reaches to each side of its outline."},
    {FIELD(Mover, pivot, FIELD_POINT), .help = "The point that it turns about."},
    {FIELD(Mover, axis, FIELD_POINT),
     .help = "The direction that it slides in, if it has no pivot."},
    {FIELD(Mover, travel, FIELD_NUMBER), .absent = "a full turn for a spin",
     .help = "How far it goes from where it is drawn, in degrees or length. Below 0, it goes "
             "clockwise or against its axis."},
    {FIELD(Mover, speed, FIELD_NUMBER), ABOVE(0), .absent = "its role's",
     .help = "Degrees or length a second."},
    {FIELD(Mover, drive, FIELD_CHOICE), .choices = drives, .absent = "by its role",
     .help = "What moves it: the game, a shuttle to and fro, or a spin round and round. "
             "The game moves one with a role, and others shuttle."},
    SURFACE_FIELDS(Mover),
    ROLE_FIELDS(Mover, mover_roles),
    LABEL_FIELDS(Mover),
    FILL_FIELD(Mover),
};
static const Constraint mover_constraints[] = {
    LINE_CONSTRAINTS,
    {"!pivot|axis", PIVOT_OR_AXIS},
    {"pivot axis", PIVOT_OR_AXIS},
    {"axis=[0,0]", "'axis' needs a direction, such as [0, 1]"},
    {"axis drive=spin", "only a mover with a 'pivot' can spin"},
    {"travel=0", TRAVEL},
    {"!drive=spin !travel", TRAVEL},
    {"role=paddle pivot", "a paddle slides; give it an 'axis' in place of '%s'"},
    {"role !role=plain drive=shuttle|drive=spin",
     "the player moves a flipper or paddle; remove 'drive'"},
    {"!role|drive=game !speed", SPEED},
    {"role=plain !drive=game !speed", SPEED},
};
const Schema mover_schema = {SCHEMA("mover", Mover, mover_fields), CONSTRAINTS(mover_constraints),
                             .origin = offsetof(Mover, origin),    .finish = finish_mover,
                             .ensures = OUTLINE_ENSURES,           .release = release_outline};

// ---- Balls ----

static void finish_ball(Reader *reader, void *object) {
    Ball *ball = object;
    if (reader_has(reader, "angle"))
        ball->velocity = vec_scale(vec_from_degrees(reader_number(reader, "angle")),
                                   reader_number(reader, "speed"));
    if (ball->shape.count && !shape_make_convex(&ball->shape))
        reader_error(reader, "shape",
                     "a shape must be a convex polygon: three or more corners, "
                     "in order round its edge, with no dent");
    else
        ball_finish_many(reader, ball);
}

static const Field ball_fields[] = {
    {FIELD(Ball, position, FIELD_POINT), .help = "Where its centre starts."},
    {FIELD_UNSTORED("scatter", FIELD_OBJECT), .schema = &scatter_schema,
     .help = "Many such balls at free places in a box, in place of position."},
    {FIELD(Ball, velocity, FIELD_POINT), .absent = "at rest", .help = "Its velocity at the start."},
    {FIELD_UNSTORED("angle", FIELD_NUMBER), .absent = "none",
     .help = "Its direction in degrees. With speed, it takes the place of velocity."},
    {FIELD_UNSTORED("speed", FIELD_NUMBER), AT_LEAST(0), .absent = "none",
     .help = "Its speed along that angle. Scattered balls with no angle each take their own."},
    {FIELD(Ball, radius, FIELD_NUMBER), AT_LEAST(0), .help = "Makes it a disc; 0 is a point."},
    {FIELD(Ball, shape, FIELD_POINTS), .least = 3, .most = SHAPE_MAX_POINTS,
     .help = "Makes it a convex polygon that does not rotate. These are offsets from position."},
    {FIELD(Ball, mass, FIELD_NUMBER), ABOVE(0), .initial = 1,
     .help = "For collisions between discs."},
    {FIELD(Ball, spin, FIELD_NUMBER),
     .help = "How fast a disc turns, in degrees a second counter-clockwise."},
    {FIELD(Ball, inertia, FIELD_NUMBER), ABOVE(0), .initial = 0.5,
     .help = "How hard a disc is to turn. Its moment of inertia is this times its mass and its "
             "radius squared: 0.4 for a solid ball, 1 for a ring."},
    {FIELD(Ball, distance, FIELD_NUMBER), AT_LEAST(0), .initial = INFINITY, .absent = "unlimited",
     .help = "It stops after a path this long, bounces included."},
    {FIELD(Ball, copies, FIELD_WHOLE), BETWEEN(1, LEVEL_MAX_BALLS), .initial = 1,
     .help = "How many start here. Copies pass through all other balls."},
    {FIELD(Ball, spread, FIELD_NUMBER),
     .help = "The degrees over which the copies fan out evenly."},
    REPEAT_FIELD,
    LABEL_FIELDS(Ball),
};
static const Constraint ball_constraints[] = {
    {"!position|scatter", "this ball needs 'position'; give it [x, y]"},
    {"position scatter", "'scatter' takes the place of 'position'; keep one or the other"},
    {"velocity angle|speed", "give 'velocity', or 'angle' and 'speed', but not both"},
    {"!speed angle", "'angle' and 'speed' go together; add 'speed'"},
    {"!angle|scatter speed", "'angle' and 'speed' go together; add 'angle'"},
    {"radius !radius=0 shape", "a ball has a 'radius' or a 'shape', not both; remove one"},
};
const Schema ball_schema = {SCHEMA("ball", Ball, ball_fields), CONSTRAINTS(ball_constraints),
                            .origin = offsetof(Ball, origin), .finish = finish_ball};
