// What a kind of level says of itself, and of the roles that its walls, zones and movers play.
// The reader, the checks, the editor and the picture all follow these descriptions.
#pragma once

#include "level/field.h"
#include "level/tint.h"

// What a floor or a zone looks like. GROUND_NONE leaves a zone unfilled.
typedef enum {
    GROUND_PLAIN,
    GROUND_NONE,
    GROUND_FELT,
    GROUND_PLAYFIELD,
    GROUND_SAND,
    GROUND_WATER,
    GROUND_SLOPE,
    GROUND_HOLE,
} Ground;

// What is drawn on an object besides its outline.
typedef enum {
    ORNAMENT_NONE,
    ORNAMENT_FLAG,     // on a zone
    ORNAMENT_CHEVRONS, // on a zone, pointing along its gravity
    ORNAMENT_LAMP,     // on a zone
    ORNAMENT_CAP,      // on a closed wall
} Ornament;

typedef enum { ROLE_OF_WALL, ROLE_OF_ZONE, ROLE_OF_FLIPPER, ROLE_OF_SLIDER } RoleHolder;

// One kind's use of a role. Kinds may share a role: the first to list it sets its defaults and its
// look, and the others give only `help` and how the editor adds one.
typedef struct {
    RoleHolder holder;
    int id;           // its WallRole, ZoneRole or MoverRole
    const char *help; // plain sentences, for the reference and the editor
    // Optional. What else the role implies. It runs last in the `finish` of its object.
    void (*finish)(Reader *reader, void *object);

    int score;
    bool anywhere; // it works in every kind of level
    bool is_goal;  // a ball must be able to get there
    bool kicks;    // a wall, by default in proportion to its size
    bool is_round; // the editor draws it as a circle

    Ground ground;
    Ornament ornament;
    Tint tint; // of a wall

    // How the editor adds one. With an outline among `keys` it is ready made, and is otherwise
    // drawn. Their lengths suit a level of about 16 by 10.
    const char *name; // in its list; NULL leaves it out
    const char *keys; // a JSON object, or NULL
} Role;

typedef struct {
    const Role *roles;
    size_t role_count;

    bool is_game;
    bool keeps_balls; // none should leave, so a gap in its outer wall is a slip
    bool open_ended;  // its floor stops where its walls do
    bool wooden, rimless;
    Ground floor;

    // What the editor does to a sandbox to make it one of this kind.
    const char *keys;      // a JSON object to add to the level
    const char *ball_keys; // the same for each ball without a shape, or NULL
    bool serves;           // the game starts the ball, which therefore loses its velocity
} Kind;

#define ROLES(list) .roles = (list), .role_count = COUNT_OF(list)
