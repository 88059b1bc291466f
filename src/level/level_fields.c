// The keys of a level itself.
#include "level/reader.h"
#include "level/role_fields.h"

#define AS_OPTION(KIND, name, Struct, section, ...) section "|"
#define AS_FIELD(KIND, name, Struct, section, title, about)                                        \
    {.key = (section),                                                                             \
     .type = FIELD_OBJECT,                                                                         \
     .offset = offsetof(Level, name),                                                              \
     .schema = &name##_schema,                                                                     \
     .help = (about)},

static void finish_level(Reader *reader, void *object) {
    if (!reader_has_errors(reader))
        roles_warn_of_idle(reader, object);
}

static const Constraint level_constraints[] = {
    {"+" LEVEL_KIND_ROWS(AS_OPTION), "a level is of one kind; remove '%s' or the other section"}};

static const Field level_fields[] = {
    {FIELD_UNSTORED("$schema", FIELD_TEXT), .help = "Where a text editor finds the JSON Schema."},
    {FIELD_UNSTORED("format", FIELD_WHOLE), BETWEEN(1, LEVEL_FORMAT), .initial = LEVEL_FORMAT,
     .help = "The version of the level format."},
    {FIELD(Level, name, FIELD_TEXT), .absent = "the file's name",
     .help = "The title that players see."},
    {FIELD(Level, description, FIELD_PROSE), .help = "A few words for players, under the title."},
    {FIELD(Level, gravity, FIELD_POINT), .absent = "[0, 0]",
     .help = "The acceleration of every ball. Down is [0, -9.8]."},
    {FIELD(Level, friction, FIELD_NUMBER), AT_LEAST(0),
     .help = "A constant deceleration against a ball's velocity."},
    {FIELD(Level, restitution, FIELD_NUMBER), BETWEEN(0, 1), .initial = 1,
     .help = "How lively bounces are, between discs and off walls without their own."},
    {FIELD(Level, grip, FIELD_NUMBER), AT_LEAST(0),
     .help = "How well surfaces hold against slipping, which makes discs spin and roll. It is "
             "Coulomb's coefficient, between discs and for walls without their own."},
    {FIELD(Level, trail, FIELD_NUMBER), ABOVE(0), .absent = "a short one",
     .help = "For how many seconds the path of each ball stays on screen. Long trails make rays."},
    {FIELD(Level, walls, FIELD_LIST), .schema = &wall_schema,
     .help = "What balls bounce off. Walls have two sides, and may cross, touch and leave gaps."},
    {FIELD(Level, zones, FIELD_LIST), .schema = &zone_schema,
     .help = "Areas with ground of their own. Where they overlap, the last one counts."},
    {FIELD(Level, movers, FIELD_LIST), .schema = &mover_schema,
     .help = "Walls that turn or slide: flippers, paddles and obstacles."},
    {FIELD(Level, balls, FIELD_LIST), .schema = &ball_schema,
     .help = "What moves: points, discs and polygons."},
    {FIELD(Level, plot, FIELD_OBJECT), .schema = &plot_schema,
     .help = "The plot that a sandbox opens on, and that carom plot draws."},
    LEVEL_KIND_ROWS(AS_FIELD)};
const Schema level_schema = {SCHEMA("level", Level, level_fields), CONSTRAINTS(level_constraints),
                             .finish = finish_level};
