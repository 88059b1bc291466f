// The kinds of level besides the sandbox. A new kind needs its own files, and here its header and
// one row. The row gives it a LevelKind, a member of Level, a key in files and a tab in the menu.
//
// For the name `pong`, its header has its section's struct and PONG_ROLES, which lists the roles
// that it adds. Its other files define pong_schema (level/field.h), pong_kind (level/kind.h), and
// pong_screen and pong_menu_note (ui/screens.h).
#pragma once

#include "level/games/arcade.h"
#include "level/games/golf.h"
#include "level/games/pinball.h"
#include "level/games/pong.h"
#include "level/games/pool.h"
#include "level/games/puzzle.h"
#include "level/lesson.h"

// ROW(KIND, name, its section's Struct, that section's key, the tab's title, the key's help)
#define LEVEL_KIND_ROWS(ROW)                                                                       \
    ROW(GOLF, golf, Golf, "golf", "Golf",                                                          \
        "Makes the level a minigolf hole. It needs friction, one ball on the tee, and a cup.")     \
    ROW(PINBALL, pinball, Pinball, "pinball", "Pinball",                                           \
        "Makes the level a pinball table. It needs gravity, one disc on the plunger, and a "       \
        "flipper.")                                                                                \
    ROW(PONG, pong, Pong, "pong", "Pong",                                                          \
        "Makes the level a Pong court. It needs one ball where it is served, and a left and a "    \
        "right paddle.")                                                                           \
    ROW(PUZZLE, puzzle, Puzzle, "puzzle", "Puzzles",                                               \
        "Makes the level a bounce puzzle. It needs a ball and a goal, and may have stars.")        \
    ROW(ARCADE, arcade, Arcade, "rules", "Arcade",                                                 \
        "Makes the level an arcade game with rules of your own.")                                  \
    ROW(POOL, pool, Pool, "pool", "Pool",                                                          \
        "Makes the level a table for nine-ball. It needs friction, a pocket, and discs: the cue "  \
        "ball, then the others by number.")                                                        \
    ROW(LESSON, lesson, Lesson, "lesson", "Lessons", "Makes the level a lesson.")

#define AS_KIND(KIND, ...) LEVEL_##KIND,
#define AS_ONE_MORE(...) +1 // NOLINT(bugprone-macro-parentheses): a term of a sum

typedef enum { LEVEL_SANDBOX, LEVEL_KIND_ROWS(AS_KIND) } LevelKind;
enum { LEVEL_KINDS = 1 LEVEL_KIND_ROWS(AS_ONE_MORE) };

#define AS_DESCRIPTIONS(KIND, name, ...)                                                           \
    extern const Schema name##_schema;                                                             \
    extern const Kind name##_kind;
LEVEL_KIND_ROWS(AS_DESCRIPTIONS)
extern const Kind *const level_kinds[LEVEL_KINDS];

#define NO_ROLE(...)
#define AS_WALL_ROLE(ROLE, ...) WALL_##ROLE,
#define AS_ZONE_ROLE(ROLE, ...) ZONE_##ROLE,
#define AS_MOVER_ROLE(ROLE, ...) MOVER_##ROLE,
#define AS_WALL_ROLES(KIND, ...) KIND##_ROLES(AS_WALL_ROLE, NO_ROLE, NO_ROLE)
#define AS_ZONE_ROLES(KIND, ...) KIND##_ROLES(NO_ROLE, AS_ZONE_ROLE, NO_ROLE)
#define AS_MOVER_ROLES(KIND, ...) KIND##_ROLES(NO_ROLE, NO_ROLE, AS_MOVER_ROLE)

typedef enum { WALL_PLAIN, LEVEL_KIND_ROWS(AS_WALL_ROLES) WALL_ROLES } WallRole;
typedef enum { ZONE_PLAIN, LEVEL_KIND_ROWS(AS_ZONE_ROLES) ZONE_ROLES } ZoneRole;
typedef enum { MOVER_PLAIN, LEVEL_KIND_ROWS(AS_MOVER_ROLES) MOVER_ROLES } MoverRole;
