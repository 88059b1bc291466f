// What the games add to the level format: their sections, and the roles that objects play.
#pragma once

#include "geom/outline.h"
#include "level/field.h"

typedef enum { WALL_PLAIN, WALL_BUMPER, WALL_SLINGSHOT, WALL_TARGET, WALL_GATE } WallRole;
typedef enum {
    ZONE_PLAIN,
    ZONE_CUP,
    ZONE_SAND,
    ZONE_WATER,
    ZONE_SLOPE,
    ZONE_LANE,
    ZONE_DRAIN,
    ZONE_GOAL,
    ZONE_STAR,
    ZONE_POCKET,
    ZONE_ORBIT,
    ZONE_SPINNER,
    ZONE_LOCK,
    ZONE_JACKPOT,
    ZONE_ROLES,
} ZoneRole;
typedef enum { MOVER_PLAIN, MOVER_LEFT, MOVER_RIGHT, MOVER_PADDLE } MoverRole;

// The words for those, in the same order.
extern const char *const wall_roles[], *const zone_roles[], *const mover_roles[];

#define WALL_ROLE_HELP                                                                             \
    "Its part in pinball. A bumper (100 points) and a slingshot (10) kick the ball, by default "   \
    "in proportion to their size. A target (250) drops when hit; those of one name form a bank, "  \
    "which rises again once all are down. A gate drawn from left to right lets a ball up through " \
    "it, but not back."
#define ZONE_ROLE_HELP                                                                             \
    "Its part in a game. In golf: the cup; sand, by default with five times the level's "          \
    "friction; water, which costs a stroke; a slope, which needs its own gravity. In pinball: a "  \
    "lane (150 points), which lights up; the drain; and the shots, which count only straight "     \
    "from a flipper: an orbit (2000), with a zone at its entrance and then one at its exit; a "    \
    "spinner (50 a turn); a lock (500), which a bank lights; a jackpot (1000, or 20 times that "   \
    "when lit). In Pong: a goal, behind a paddle. "                                                \
    "With rules: the drain, where a ball is lost. In a puzzle: a star, the goal, and a drain. In " \
    "pool: a pocket."
#define MOVER_ROLE_HELP                                                                            \
    "Which key or player moves it: a flipper in pinball, a paddle in Pong. In a level with rules " \
    "it "                                                                                          \
    "is paddle. By default a flipper "                                                             \
    "covers its travel in a tenth of a second, and a paddle in one second."

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDES } Side;

static inline MoverRole side_role(Side side) {
    return side == SIDE_LEFT ? MOVER_LEFT : MOVER_RIGHT;
}

enum { GOLF_MAX_PAR = 20 };

// In these sections, a length or speed that was not given is 0: the game takes it from the
// level's size.
typedef struct {
    int par;
    double reach, overrun;
    const char *next;
} Golf;

typedef struct {
    int balls, multiball;
    Vec launch;
} Pinball;

typedef struct {
    int points;
    double speed, quicken;
} Pong;

extern const Schema golf_schema, pinball_schema, pong_schema;

struct Level;
struct Wall;
struct Zone;
struct Mover;

// What a role implies. Each runs last in the `finish` of its object.
void role_finish_wall(Reader *reader, struct Wall *wall);
void role_finish_zone(Reader *reader, struct Zone *zone);
void role_finish_mover(Reader *reader, struct Mover *mover);

// What it implies once the wall has its outline.
void role_size_wall(struct Wall *wall);
// Warns of roles that do nothing in this kind of level, once for each.
void roles_warn_of_idle(Reader *reader, const struct Level *level);

static inline bool zone_role_is_shot(ZoneRole role) {
    return role >= ZONE_ORBIT && role <= ZONE_JACKPOT;
}

// Whether the ball must be able to get there.
bool wall_role_is_goal(WallRole role);
bool zone_role_is_goal(ZoneRole role);
