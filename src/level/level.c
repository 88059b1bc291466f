#include "level/level.h"

#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "level/foreign.h"
#include "level/reader.h"
#include "level/value.h"

enum { FORMAT = 1 };

const char *level_kind_name(LevelKind kind) {
    static const char *const names[LEVEL_KINDS] = {"sandbox", "lesson", "golf", "pinball", "pong"};
    return names[kind];
}

LevelKind level_kind_of(const cJSON *root) {
    for (LevelKind kind = LEVEL_LESSON; kind <= LEVEL_PONG; kind++)
        if (json_get(root, level_kind_name(kind)))
            return kind;
    return LEVEL_SANDBOX;
}

static void finish_level(Reader *reader, void *object) {
    if (!reader_has_errors(reader))
        roles_warn_of_idle(reader, object);
}

#define ONE_KIND "a level is of one kind; remove '%s' or the other section"

static const Constraint level_constraints[] = {
    {"lesson golf|pinball|pong", ONE_KIND},
    {"golf pinball|pong", ONE_KIND},
    {"pinball pong", ONE_KIND},
};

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
    {FIELD(Level, walls, FIELD_LIST), .table = &wall_table,
     .help = "What balls bounce off. Walls have two sides, and may cross, touch and leave gaps."},
    {FIELD(Level, zones, FIELD_LIST), .table = &zone_table,
     .help = "Areas with ground of their own. Where they overlap, the last one counts."},
    {FIELD(Level, movers, FIELD_LIST), .table = &mover_table,
     .help = "Walls that turn or slide: flippers, paddles and obstacles."},
    {FIELD(Level, balls, FIELD_LIST), .table = &ball_table,
     .help = "What moves: points, discs and polygons."},
    {FIELD(Level, lesson, FIELD_OBJECT), .table = &lesson_table,
     .help = "Makes the level a lesson."},
    {FIELD(Level, golf, FIELD_OBJECT), .table = &golf_table,
     .help = "Makes the level a minigolf hole. It needs friction, one ball on the tee, and a cup."},
    {FIELD(Level, pinball, FIELD_OBJECT), .table = &pinball_table,
     .help = "Makes the level a pinball table. It needs gravity, one disc on the plunger, and a "
             "flipper."},
    {FIELD(Level, pong, FIELD_OBJECT), .table = &pong_table,
     .help = "Makes the level a Pong court. It needs one ball where it is served, and a left and a "
             "right paddle."},
};
const Table level_table = {TABLE("level", Level, level_fields), CONSTRAINTS(level_constraints),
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

double ball_reach(const Ball *ball) {
    double reach = ball->radius;
    for (size_t i = 0; i < ball->shape.count; i++)
        reach = greater(reach, vec_length(ball->shape.items[i]));
    return reach;
}

void level_free(Level *level) {
    table_free(&level_table, level);
}
