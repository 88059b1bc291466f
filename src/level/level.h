// A level as plain data, with every default filled in and every curve cut into points.
// Its text is safe to show (see text_safe), and NULL where absent.
#pragma once

#include <stdint.h>

#include "geom/outline.h"
#include "level/document.h"
#include "level/game_fields.h"
#include "level/lesson_fields.h"
#include "level/tint.h"
#include "sim/definitions.h"

enum { LEVEL_MAX_BALLS = MAX_BALLS };

typedef struct Wall {
    Outline outline;
    double restitution, grip, kick;
    bool own_restitution, own_grip; // given, and not taken from the level
    bool stop, one_way;
    bool switchable; // a game may open it; where it overlaps another wall, that one stays
    const char *name;
    Tint color, fill;
    WallRole role;
    int score;
} Wall;

// An area with its own ground. Its outline is always closed; where zones overlap, the last wins.
typedef struct Zone {
    Outline outline;
    Vec gravity;
    double friction;
    bool own_gravity, own_friction; // given, or implied by its role
    const char *name;
    Tint color, fill;
    ZoneRole role;
    int score;
} Zone;

// A flipper, paddle or moving obstacle; see MoverDef.
typedef struct Mover {
    Outline outline; // where it stands at place 0
    double padding;  // it reaches this far to each side of its outline
    bool turns;
    Vec pivot, axis; // the axis has length 1
    double travel;   // the far end of its range, of either sign; a spin takes only the sign
    double speed;    // degrees or lengths a second
    Drive drive;
    double restitution, grip, kick;
    bool own_restitution, own_grip; // given, and not taken from the level
    const char *name;
    Tint color, fill;
    MoverRole role;
    int score;
} Mover;

typedef struct {
    Vec position, velocity;
    double radius;
    Points shape; // convex, counter-clockwise, no three in a line; empty for a point or disc
    double mass;  // above 0
    double spin, inertia;
    double distance; // INFINITY when unlimited
    uint32_t copies; // at least 1
    double spread;
    const char *name;
    Tint color;
} Ball;

typedef enum { LEVEL_SANDBOX, LEVEL_LESSON, LEVEL_GOLF, LEVEL_PINBALL, LEVEL_PONG } LevelKind;
enum { LEVEL_KINDS = LEVEL_PONG + 1 };

// Such as walls[2].
typedef struct {
    const char *list;
    int index;
} Item;

typedef struct Level {
    const char *name, *description; // a level that was read always has a name
    Vec gravity;
    double friction, restitution, grip;
    ARRAY(Wall) walls;
    ARRAY(Zone) zones;
    ARRAY(Mover) movers;
    ARRAY(Ball) balls;

    ARRAY(Item) left_out; // of the lists, for their errors
    bool whole; // all of the above was read, and all keys were known, whatever other errors

    LevelKind kind; // which of the sections below was given
    Lesson lesson;
    Golf golf;
    Pinball pinball;
    Pong pong;
} Level;

// "sandbox", or the key of the kind's section.
const char *level_kind_name(LevelKind kind);
LevelKind level_kind_of(const cJSON *root);

// Fills in a level from a parsed document, and adds its faults to `findings`, yet to be placed.
// With errors it returns false, and the level holds the good objects; free it in either case.
bool level_read(Level *level, const Document *document, Findings *findings);
// Reads a level from JSON text. On failure it prints the errors and leaves nothing to free.
// Programs use check/load.h, which also builds the world.
bool level_parse(Level *level, const char *json);
// Of walls and zones, before they are cut at their crossings.
size_t level_segments(const Level *level);
// What the file calls an item of a level's list, since some before it may have been left out.
Item level_item(const Level *level, const char *list, int index);
// Frees all that the level's lists, points and texts hold.
void level_free(Level *level);
