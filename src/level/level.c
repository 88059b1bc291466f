#include "level/level.h"

#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "level/foreign.h"
#include "level/reader.h"
#include "level/role_fields.h"
#include "level/value.h"

enum { FORMAT = 1 };

#define AS_NAME(KIND, name, ...) #name,
#define AS_KEY(KIND, name, Struct, section, ...) section,
#define AS_OPTION(KIND, name, Struct, section, ...) section "|"
#define AS_FIELD(KIND, name, Struct, section, title, about)                                        \
    {.key = (section),                                                                             \
     .type = FIELD_OBJECT,                                                                         \
     .offset = offsetof(Level, name),                                                              \
     .schema = &name##_schema,                                                                     \
     .help = (about)},

#define AS_DESCRIPTION(KIND, name, ...) &name##_kind,

static const Kind sandbox_kind = {.keeps_balls = true};
const Kind *const level_kinds[] = {&sandbox_kind, LEVEL_KIND_ROWS(AS_DESCRIPTION)};

const char *level_next(const Level *level) {
    const char *key = level_kind_key(level->kind);
    const Field *section = key ? schema_field(&level_schema, key) : NULL;
    const Field *next = section ? schema_field(section->schema, "next") : NULL;
    return next ? *(const char *const *)((const char *)level + section->offset + next->offset)
                : NULL;
}

const char *level_kind_name(LevelKind kind) {
    static const char *const names[] = {"sandbox", LEVEL_KIND_ROWS(AS_NAME)};
    return names[kind];
}

const char *level_kind_key(LevelKind kind) {
    static const char *const keys[] = {NULL, LEVEL_KIND_ROWS(AS_KEY)};
    return keys[kind];
}

LevelKind level_kind_of(const cJSON *root) {
    for (int kind = LEVEL_SANDBOX + 1; kind < LEVEL_KINDS; kind++)
        if (json_get(root, level_kind_key((LevelKind)kind)))
            return (LevelKind)kind;
    return LEVEL_SANDBOX;
}

static void finish_level(Reader *reader, void *object) {
    if (!reader_has_errors(reader))
        roles_warn_of_idle(reader, object);
}

static const Constraint level_constraints[] = {
    {"+" LEVEL_KIND_ROWS(AS_OPTION), "a level is of one kind; remove '%s' or the other section"}};

static const Field level_fields[] = {
    {FIELD_UNSTORED("$schema", FIELD_TEXT), .help = "Where a text editor finds the JSON Schema."},
    {FIELD_UNSTORED("format", FIELD_WHOLE), BETWEEN(1, FORMAT), .initial = FORMAT,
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

// One error says more about a file of another sort than one for each of its keys.
static bool is_level(const Document *document, Findings *findings) {
    const cJSON *root = document->root;
    if (!cJSON_IsObject(root))
        return value_mismatch(root, "a level", "an object such as {\"walls\": [...]}", findings);
    double format = json_number(root, "format", FORMAT);
    if (format > FORMAT) {
        findings_add(
            findings, SEVERITY_ERROR,
            "this level is in format %g, and carom %s reads only format %d; get a newer carom",
            format, PACKAGE_VERSION, FORMAT)
            ->node = json_get(root, "format");
        return false;
    }
    return !foreign_refuse_map(document, findings);
}

bool level_read(Level *level, const Document *document, Findings *findings) {
    *level = (Level){.kind = level_kind_of(document->root), .made_at = clock_seconds()};
    bool good = is_level(document, findings) && reader_fill(level, document->root, findings);
    level_find_lines(level, document);
    if (!level->name)
        level->name = file_stem(document->name);
    return good;
}

bool level_parse(Level *level, const char *json) {
    Document document;
    Findings findings = {0};
    *level = (Level){0};
    document_from_text(&document, "level", json, strlen(json));
    bool good = document_skim(&document, &findings) && level_read(level, &document, &findings);
    if (!good) {
        document_place(&document, &findings);
        document_report(&document, &findings, stderr);
        level_free(level);
    }
    findings_free(&findings);
    document_free(&document);
    return good;
}

size_t level_segments(const Level *level) {
    size_t segments = 0;
    for (size_t i = 0; i < level->walls.count; i++)
        segments += outline_segments(&level->walls.items[i].outline);
    for (size_t i = 0; i < level->zones.count; i++)
        segments += outline_segments(&level->zones.items[i].outline);
    return segments;
}

Box level_bounds(const Level *level) {
    Box box = box_empty();
    for (size_t i = 0; i < level->walls.count; i++)
        box = box_union(box, outline_bounds(&level->walls.items[i].outline));
    for (size_t i = 0; i < level->zones.count; i++)
        box = box_union(box, outline_bounds(&level->zones.items[i].outline));
    for (size_t i = 0; i < level->movers.count; i++)
        box = box_union(box, outline_bounds(&level->movers.items[i].outline));
    return box;
}

int level_ball_of(const Level *level, int number) {
    for (size_t i = 0; i < level->balls.count; i++)
        if ((number -= (int)level->balls.items[i].copies) < 0)
            return (int)i;
    return NO_INDEX;
}

double mover_range(const Mover *mover) {
    const double endless = 360 * 1e5; // degrees
    return mover->waits && mover->drive == DRIVE_SPIN ? copysign(endless, mover->travel)
                                                      : mover->travel;
}

double ball_reach(const Ball *ball) {
    double reach = ball->radius;
    for (size_t i = 0; i < ball->shape.count; i++)
        reach = greater(reach, vec_length(ball->shape.items[i]));
    return reach;
}

void level_free(Level *level) {
    schema_free(&level_schema, level);
}
