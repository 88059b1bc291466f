// The keys of walls, zones, movers and balls, and what follows from them.
#include "level/reader.h"
#include "level/shape.h"
#include "mesh/mesh.h"

enum { SEGMENTS_PER_TURN = 128, MAX_SCORE = 1000000 };

static const char *const drives[] = {"game", "shuttle", "spin", NULL};

// clang-format off
#define IN_OUTLINE(Struct, name, member, kind) \
    .key = (name), .type = (kind), .offset = offsetof(Struct, outline.member)

#define OUTLINE_FIELDS(Struct) \
    {IN_OUTLINE(Struct, "points", points, FIELD_POINTS), \
     .help = "The corners of a polyline, two or more."}, \
    {IN_OUTLINE(Struct, "closed", closed, FIELD_FLAG), \
     .help = "Joins the last point to the first. A zone is always closed."}, \
    {IN_OUTLINE(Struct, "center", center, FIELD_POINT), \
     .help = "The centre of a circle, ellipse or arc, which takes the place of points."}, \
    {IN_OUTLINE(Struct, "radius", radii, FIELD_RADII), ABOVE(0), \
     .help = "The curve's radius, or an ellipse's two."}, \
    {FIELD_UNSTORED("from", FIELD_NUMBER), \
     .help = "The angle where the curve starts, in degrees."}, \
    {FIELD_UNSTORED("to", FIELD_NUMBER), .initial = 360, \
     .help = "The angle where it ends, counter-clockwise and at most 360 further on."}, \
    {FIELD_UNSTORED("segments", FIELD_WHOLE), BETWEEN(1, MESH_MAX_SEGMENTS), \
     .absent = "128 a full turn", .help = "How many straight pieces the curve is cut into."}

#define SURFACE_FIELDS(Struct) \
    {FIELD(Struct, restitution, FIELD_NUMBER), BETWEEN(0, 1), .absent = "the level's", \
     .help = "How much of its speed into the surface a ball gets back."}, \
    {FIELD(Struct, grip, FIELD_NUMBER), AT_LEAST(0), .absent = "the level's", \
     .help = "How well the surface holds a ball from slipping along it."}, \
    {FIELD(Struct, kick, FIELD_NUMBER), AT_LEAST(0), \
     .help = "Speed added along the normal at each hit, as by a bumper."}

#define ROLE_FIELDS(Struct, roles, role_help) \
    {FIELD(Struct, role, FIELD_CHOICE), .choices = (roles), .help = (role_help)}, \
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

// ---- Outlines ----

static bool finish_polyline(Reader *reader, Outline *outline) {
    static const char *const curve_keys[] = {"center", "radius", "from", "to", "segments"};
    for (size_t i = 0; i < COUNT_OF(curve_keys); i++)
        if (reader_has(reader, curve_keys[i])) {
            reader_error(
                reader, curve_keys[i],
                "'%s' describes a curve and cannot go with 'points'; keep one or the other",
                curve_keys[i]);
            return false;
        }
    Points *points = &outline->points;
    if (points->count < 2) {
        reader_error(reader, "points", "'points' needs two or more, as in [[0, 0], [4, 3]]");
        return false;
    }
    if (outline->closed && points->count > 2 &&
        vec_equal(points->items[0], points->items[points->count - 1]))
        points->count--;
    return reader_claim(reader, QUOTA_SEGMENTS, (double)outline_segments(outline));
}

static void cut_curve(Outline *outline, double from, double sweep, size_t segments, bool whole) {
    array_reserve(&outline->points, segments + 1);
    for (size_t i = 0; i < segments + !whole; i++) {
        Vec unit = vec_from_degrees(from + sweep * (double)i / (double)segments);
        Vec offset = vec(unit.x * outline->radii.x, unit.y * outline->radii.y);
        array_push(&outline->points, vec_add(outline->center, offset));
    }
    Ellipse ellipse = {outline->center, outline->radii, {1, 0}};
    array_push(&outline->arcs, (Arc){ellipse, from, sweep, 0, (uint32_t)segments});
    outline->curved = whole || !outline->closed; // a closing chord is no part of the curve
    outline->closed |= whole;
}

static bool finish_curve(Reader *reader, Outline *outline, bool may_close) {
    double from = reader_number(reader, "from"), sweep = reader_number(reader, "to") - from;
    bool whole = fabs(sweep - 360) < 1e-9;
    double segments = reader_has(reader, "segments")
                          ? reader_number(reader, "segments")
                          : ceil(SEGMENTS_PER_TURN * (whole ? 1 : sweep / 360));
    if (sweep <= 0)
        reader_error(reader, "to",
                     "a curve runs counter-clockwise, so 'to' must be above 'from'; "
                     "swap them, or make 'to' %g",
                     from + 360 + fmod(sweep, 360));
    else if (sweep > 360 && !whole)
        reader_error(reader, "to", "a curve makes at most one turn; make 'to' %g or less",
                     from + 360);
    else if (whole && segments < 3)
        reader_error(reader, "segments", "a full turn needs 3 segments or more");
    else if (outline->closed && !whole && !may_close)
        reader_error(reader, "closed",
                     "an arc cannot be 'closed'; join its ends with a second wall");
    else if (reader_claim(reader, QUOTA_SEGMENTS, segments + (outline->closed && !whole)))
        cut_curve(outline, from, whole ? 360 : sweep, (size_t)segments, whole);
    return outline->points.count > 0;
}

static bool finish_outline(Reader *reader, Outline *outline, bool is_area) {
    bool center = reader_has(reader, "center"), radius = reader_has(reader, "radius");
    outline->closed |= is_area;
    if (reader_has(reader, "points"))
        return finish_polyline(reader, outline);
    if (center && radius)
        return finish_curve(reader, outline, is_area);
    if (center || radius)
        reader_error(reader, "", "a curve needs '%s' too", center ? "radius" : "center");
    else
        reader_error(reader, "", "this has no outline; give it 'points', or 'center' and 'radius'");
    return false;
}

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
    if (finish_outline(reader, &wall->outline, false))
        role_finish_wall(reader, wall);
}

static const Field wall_fields[] = {
    OUTLINE_FIELDS(Wall),
    SURFACE_FIELDS(Wall),
    {FIELD(Wall, stop, FIELD_FLAG), .help = "A ball that touches this wall stops there."},
    {FIELD(Wall, one_way, FIELD_FLAG),
     .help = "Drawn from left to right, it lets a ball up through it and not back."},
    ROLE_FIELDS(Wall, wall_roles, WALL_ROLE_HELP),
    LABEL_FIELDS(Wall),
    FILL_FIELD(Wall),
};
const Table wall_table = {TABLE("wall", Wall, wall_fields), .finish = finish_wall,
                          .release = release_outline};

// ---- Zones ----

static void finish_zone(Reader *reader, void *object) {
    Zone *zone = object;
    INHERIT(reader, zone, gravity);
    INHERIT(reader, zone, friction);
    if (reader_has(reader, "closed") && !zone->outline.closed)
        reader_error(reader, "closed", "a zone is always closed; remove this key");
    if (!finish_outline(reader, &zone->outline, true))
        return;
    if (zone->outline.points.count < 3)
        reader_error(reader, "points", "a zone is an area, so it needs three points or more");
    else
        role_finish_zone(reader, zone);
}

static const Field zone_fields[] = {
    OUTLINE_FIELDS(Zone),
    {FIELD(Zone, gravity, FIELD_POINT), .absent = "the level's",
     .help = "The acceleration inside it, which makes a slope."},
    {FIELD(Zone, friction, FIELD_NUMBER), AT_LEAST(0), .absent = "the level's",
     .help = "The deceleration inside it."},
    ROLE_FIELDS(Zone, zone_roles, ZONE_ROLE_HELP),
    LABEL_FIELDS(Zone),
    FILL_FIELD(Zone),
};
const Table zone_table = {TABLE("zone", Zone, zone_fields), .finish = finish_zone,
                          .release = release_outline};

// ---- Movers ----

static bool finish_motion(Reader *reader, Mover *mover) {
    mover->turns = reader_has(reader, "pivot");
    mover->axis = vec_unit(mover->axis);
    if (!reader_has(reader, "drive"))
        mover->drive = mover->role == MOVER_PLAIN ? DRIVE_SHUTTLE : DRIVE_GAME;
    if (mover->drive == DRIVE_SPIN && !reader_has(reader, "travel"))
        mover->travel = 360;
    if (mover->turns == reader_has(reader, "axis"))
        reader_error(reader, "axis", "a mover needs either 'pivot', to turn, or 'axis', to slide");
    else if (!mover->turns && vec_is_zero(mover->axis))
        reader_error(reader, "axis", "'axis' needs a direction, such as [0, 1]");
    else if (!mover->turns && mover->drive == DRIVE_SPIN)
        reader_error(reader, "drive", "only a mover with a 'pivot' can spin");
    else if (mover->travel == 0)
        reader_error(reader, "travel", "a mover needs 'travel': how far it %s, other than 0",
                     mover->turns ? "turns, in degrees" : "slides");
    else if (mover->speed == 0 && mover->drive != DRIVE_GAME)
        reader_error(reader, "speed", "a mover that drives itself needs a 'speed'");
    else
        return true;
    return false;
}

static void finish_mover(Reader *reader, void *object) {
    Mover *mover = object;
    INHERIT(reader, mover, restitution);
    INHERIT(reader, mover, grip);
    bool outlined = finish_outline(reader, &mover->outline, false);
    if (finish_motion(reader, mover) && outlined)
        role_finish_mover(reader, mover);
}

static const Field mover_fields[] = {
    OUTLINE_FIELDS(Mover),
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
    ROLE_FIELDS(Mover, mover_roles, MOVER_ROLE_HELP),
    LABEL_FIELDS(Mover),
    FILL_FIELD(Mover),
};
const Table mover_table = {TABLE("mover", Mover, mover_fields), .finish = finish_mover,
                           .release = release_outline};

// ---- Balls ----

static void finish_shape(Reader *reader, Ball *ball) {
    if (ball->radius > 0) {
        reader_error(reader, "shape", "a ball has a 'radius' or a 'shape', not both; remove one");
    } else if (ball->shape.count > SHAPE_MAX_POINTS) {
        reader_error(reader, "shape", "this shape is past the limit of %d points",
                     SHAPE_MAX_POINTS);
    } else if (!shape_make_convex(&ball->shape)) {
        reader_error(reader, "shape",
                     "a shape must be a convex polygon: three or more corners, "
                     "in order round its edge, with no dent");
    }
}

static void finish_ball(Reader *reader, void *object) {
    Ball *ball = object;
    bool angle = reader_has(reader, "angle"), speed = reader_has(reader, "speed");
    if ((angle || speed) && reader_has(reader, "velocity"))
        reader_error(reader, angle ? "angle" : "speed",
                     "give 'velocity', or 'angle' and 'speed', but not both");
    else if (angle != speed)
        reader_error(reader, angle ? "angle" : "speed", "'angle' and 'speed' go together; add '%s'",
                     angle ? "speed" : "angle");
    else if (angle)
        ball->velocity = vec_scale(vec_from_degrees(reader_number(reader, "angle")),
                                   reader_number(reader, "speed"));
    if (reader_has(reader, "shape"))
        finish_shape(reader, ball);
    reader_claim(reader, QUOTA_BALLS, ball->copies);
}

static const Field ball_fields[] = {
    {FIELD(Ball, position, FIELD_POINT), .required = true, .help = "Where its centre starts."},
    {FIELD(Ball, velocity, FIELD_POINT), .absent = "at rest", .help = "Its velocity at the start."},
    {FIELD_UNSTORED("angle", FIELD_NUMBER), .absent = "none",
     .help = "Its direction in degrees. With speed, it takes the place of velocity."},
    {FIELD_UNSTORED("speed", FIELD_NUMBER), AT_LEAST(0), .absent = "none",
     .help = "Its speed along that angle."},
    {FIELD(Ball, radius, FIELD_NUMBER), AT_LEAST(0), .help = "Makes it a disc; 0 is a point."},
    {FIELD(Ball, shape, FIELD_POINTS),
     .help = "Makes it a convex polygon that does not rotate. These are up to 64 offsets from "
             "position."},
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
    LABEL_FIELDS(Ball),
};
const Table ball_table = {TABLE("ball", Ball, ball_fields), .finish = finish_ball};
