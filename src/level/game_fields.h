// What the games add to the level format: their sections, and the roles that objects play.
#pragma once

#include "level/field.h"
#include "level/outline.h"

typedef enum { WALL_PLAIN, WALL_BUMPER, WALL_SLINGSHOT, WALL_TARGET, WALL_GATE } WallRole;
typedef enum {
    ZONE_PLAIN,
    ZONE_CUP,
    ZONE_SAND,
    ZONE_WATER,
    ZONE_SLOPE,
    ZONE_LANE,
    ZONE_DRAIN
} ZoneRole;
typedef enum { MOVER_PLAIN, MOVER_LEFT, MOVER_RIGHT } MoverRole;

// The words for those, in the same order.
extern const char *const wall_roles[], *const zone_roles[], *const mover_roles[];

typedef struct {
    int par;
} Golf;

typedef struct {
    int balls;
} Pinball;

typedef struct {
    int points;
} Pong;

extern const Table golf_table, pinball_table, pong_table;

struct Wall;
struct Zone;
struct Mover;

// What a role implies. Each runs last in the `finish` of its object.
void role_finish_wall(Reader *reader, struct Wall *wall);
void role_finish_zone(Reader *reader, struct Zone *zone);
void role_finish_mover(Reader *reader, struct Mover *mover);

// Whether the ball must be able to get there.
bool wall_role_is_goal(WallRole role);
bool zone_role_is_goal(ZoneRole role);
