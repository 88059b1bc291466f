// The kinds of level besides the sandbox. A new kind needs its own files, and here its header and
// one row. The row gives it a LevelKind, a member of Level, a key in files and a tab in the menu.
//
// For the name `pong` its files define pong_schema (level/field.h), and pong_screen and
// pong_menu_note (ui/screens.h).
#pragma once

#include "level/arcade_fields.h"
#include "level/game_fields.h"
#include "level/lesson_fields.h"
#include "level/pool_fields.h"
#include "level/puzzle_fields.h"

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
    ROW(ARCADE, arcade, Arcade, "rules", "Arcade",                                                 \
        "Makes the level an arcade game with rules of your own.")                                  \
    ROW(PUZZLE, puzzle, Puzzle, "puzzle", "Puzzles",                                               \
        "Makes the level a bounce puzzle. It needs a ball and a goal, and may have stars.")        \
    ROW(POOL, pool, Pool, "pool", "Pool",                                                          \
        "Makes the level a table for nine-ball. It needs friction, a pocket, and discs: the cue "  \
        "ball, then the others by number.")                                                        \
    ROW(LESSON, lesson, Lesson, "lesson", "Lessons", "Makes the level a lesson.")

#define AS_KIND(KIND, ...) LEVEL_##KIND,
#define AS_ONE_MORE(...) +1 // NOLINT(bugprone-macro-parentheses): a term of a sum

typedef enum { LEVEL_SANDBOX, LEVEL_KIND_ROWS(AS_KIND) } LevelKind;
enum { LEVEL_KINDS = 1 LEVEL_KIND_ROWS(AS_ONE_MORE) };
