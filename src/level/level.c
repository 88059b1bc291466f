#include "level/level.h"

#define AS_NAME(KIND, name, ...) #name,
#define AS_KEY(KIND, name, Struct, section, ...) section,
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
