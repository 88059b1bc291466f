// The keys that give a wall, zone or mover its outline, and the short forms that make many.
#pragma once

#include "level/expand/recipe.h"
#include "mesh/mesh.h"

extern const Schema repeat_schema, scatter_schema;

// clang-format off
#define REPEAT_FIELD \
    {FIELD_UNSTORED("repeat", FIELD_LIST), .schema = &repeat_schema, \
     .help = "Steps that make copies of it. Each step copies all that the earlier ones made."}

#define OUTLINE_FIELDS(Struct, fewest) \
    {.key = "points", .type = FIELD_POINTS, .offset = offsetof(Struct, outline.points), \
     .least = (fewest), .help = "The corners of a polyline."}, \
    {FIELD_UNSTORED("path", FIELD_PATH), \
     .help = "Lines, arcs and Bezier curves, which take the place of points."}, \
    {.key = "closed", .type = FIELD_FLAG, .offset = offsetof(Struct, outline.closed), \
     .help = "Joins the last point to the first. A zone is always closed."}, \
    {FIELD_UNSTORED("center", FIELD_POINT), \
     .help = "The centre of a circle, ellipse or arc, which takes the place of points."}, \
    {FIELD_UNSTORED("radius", FIELD_RADII), ABOVE(0), \
     .help = "The curve's radius, or an ellipse's two."}, \
    {FIELD_UNSTORED("from", FIELD_NUMBER), \
     .help = "The angle where the curve starts, in degrees."}, \
    {FIELD_UNSTORED("to", FIELD_NUMBER), .initial = 360, \
     .help = "The angle where it ends, counter-clockwise and at most 360 further on."}, \
    {FIELD_UNSTORED("segments", FIELD_WHOLE), BETWEEN(1, MESH_MAX_SEGMENTS), \
     .absent = "as few as will do", \
     .help = "How finely the mesh covers the curve. It changes no path and no picture."}, \
    {FIELD_UNSTORED("sides", FIELD_WHOLE), BETWEEN(3, MESH_MAX_SEGMENTS), .absent = "a curve", \
     .help = "Makes a regular polygon of the circle. Its first corner is at the angle from."}, \
    {FIELD_UNSTORED("round", FIELD_NUMBER), AT_LEAST(0), \
     .help = "The radius of the corners of a polyline or polygon. It is less where the sides are " \
             "too short."}, \
    {FIELD_UNSTORED("rotate", FIELD_NUMBER), \
     .help = "Turns the outline by so many degrees. It turns about its center, or else about the " \
             "middle of its box."}, \
    REPEAT_FIELD

#define OUTLINE_CONSTRAINTS \
    {"!points|path|center|radius", \
     "this has no outline; give it 'points', 'path', or 'center' and 'radius'"}, \
    {"points path", "'%s' takes the place of 'points'; keep one or the other"}, \
    {"points center|radius|from|to|segments|sides", \
     "'%s' describes a curve and cannot go with 'points'; keep one or the other"}, \
    {"path center|radius|from|to|segments|sides|round", \
     "'%s' cannot go with 'path', which describes the whole line; remove it"}, \
    {"center !radius", "a curve needs '%s' too"}, \
    {"radius !center", "a curve needs '%s' too"}, \
    {"sides to|segments", "'%s' is for a curve, and 'sides' makes a whole polygon; remove one"}, \
    {"center !sides round", "a curve has no corners for '%s'; remove it, or give it 'sides'"}, \
    {"center !from|to segments=1|segments=2", "a full turn needs 3 segments or more"}

#define LINE_CONSTRAINTS \
    OUTLINE_CONSTRAINTS, \
    {"center !sides to !to=360 !from closed=true", ARC_IS_OPEN}

#define ARC_IS_OPEN "an arc cannot be 'closed'; join its ends with a second wall, or write a 'path'"

#define OUTLINE_ENSURES JSON({ \
    "if": {"properties": {"from": {"enum": [0, null]}}}, \
    "then": {"properties": {"to": {"exclusiveMinimum": 0, "maximum": 360}}}})
// clang-format on

// For the `finish` of an object with those keys. It works out the outline, or leaves a recipe and
// an empty outline. An area is always closed.
bool outline_finish(Reader *reader, Outline *outline, bool is_area);
// For that of a ball. It leaves a recipe if there is need, and counts the balls against the limit.
void ball_finish_many(Reader *reader, const Ball *ball);
