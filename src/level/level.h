// A level as plain data, with every default filled in and every short form written out.
// Its text is safe to show (see text_safe), and NULL where absent.
#pragma once

#include <stdint.h>

#include "geom/outline.h"
#include "level/document.h"
#include "level/kinds.h"
#include "level/plot.h"
#include "level/tint.h"
#include "sim/definitions.h"

enum { LEVEL_FORMAT = 1, LEVEL_MAX_BALLS = MAX_BALLS, LEVEL_MAX_SCATTERS = 1000 };

// Where an object comes from. One entry of a list in the file may make several, in a row.
typedef struct {
    int entry;
    int copy, copies; // which of that entry's objects it is, from 0, and how many there are
    int line;         // of an entry that makes several, if there is a text; otherwise 0
    const char *noun; // for one of several: "copy", or "part" of a path
} Origin;

typedef struct Wall {
    Outline outline;
    double restitution, grip, kick;
    bool own_restitution, own_grip; // given, and not taken from the level
    bool own_kick;                  // given, and not taken from its role
    bool left_open;                 // on purpose: it has "closed": false
    bool stop, one_way;
    bool switchable; // a game may open it; where it overlaps another wall, that one stays
    bool removable;  // by a rule, and then it does not show
    const char *name;
    Tint color, fill;
    WallRole role;
    int score;
    Origin origin;
} Wall;

// An area with its own ground. Its outline is always closed; where zones overlap, the last wins.
typedef struct Zone {
    Outline outline;
    Vec gravity;
    double friction;
    double index;
    bool own_gravity, own_friction; // given, or implied by its role
    bool removable;                 // by a rule; in play, its game draws it
    const char *name;
    Tint color, fill;
    ZoneRole role;
    int score;
    Origin origin;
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
    bool waits; // for a rule to start it; the game then drives it
    double restitution, grip, kick;
    bool own_restitution, own_grip; // given, and not taken from the level
    const char *name;
    Tint color, fill;
    MoverRole role;
    int score;
    Origin origin;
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
    Origin origin;
} Ball;

#define AS_SECTION(KIND, name, Struct, ...) Struct name;

typedef struct Level {
    const char *name, *description; // a level that was read always has a name
    Vec gravity;
    double friction, restitution, grip;
    ARRAY(Wall) walls;
    ARRAY(Zone) zones;
    ARRAY(Mover) movers;
    ARRAY(Ball) balls;
    double trail; // seconds; 0 leaves it to the screen
    PlotChoice plot;

    bool whole; // all of the above was read, and all keys were known, whatever other errors

    double made_at; // on the clock: it tells this level from any other that had its address

    LevelKind kind; // which of the sections below was given
    LEVEL_KIND_ROWS(AS_SECTION)
} Level;

const char *level_kind_name(LevelKind kind);
// That of its section; NULL for the sandbox.
const char *level_kind_key(LevelKind kind);
LevelKind level_kind_of(const cJSON *root);
// What the key `next` of its section names, or NULL.
const char *level_next(const Level *level);

// Of walls and zones, before they are cut at their crossings.
size_t level_segments(const Level *level);
// Of all walls, zones and movers.
Box level_bounds(const Level *level);
// The index in `balls` of a ball of the simulation, which numbers each of `copies` too; NO_INDEX
// for one that was added later.
int level_ball_of(const Level *level, int number);
// The far end of the places that a game may drive it to.
double mover_range(const Mover *mover);
// How far a ball reaches from its centre.
double ball_reach(const Ball *ball);
// Frees all that the level's lists, points and texts hold.
void level_free(Level *level);

// ---- Origins. `list` is "walls", "zones", "movers" or "balls", and `index` counts the level's
// objects, which need not be the file's entries. ----

Origin level_origin(const Level *level, const char *list, int index);
// The index of the first object that an entry made, or else of the first that a later one did.
int level_first(const Level *level, const char *list, int entry);
// Such as "walls[2]" or "walls[2] (line 9, copy 3 of 10)", to free().
char *level_item_name(const Level *level, const char *list, int index);
// As finding_mark, for the object's entry; the message then starts by saying which copy.
void level_mark(const Level *level, const Findings *findings, Finding *finding, const char *list,
                int index, Vec spot);

typedef struct {
    char text[40];
} OriginText;

// Such as "copy 3 of 10", or "" for an entry's only object.
OriginText origin_text(Origin origin);
// That of an object whose schema has one.
Origin *origin_of(const Schema *schema, void *object);
// Fills in `line`, for level_read.
void level_find_lines(Level *level, const Document *document);
