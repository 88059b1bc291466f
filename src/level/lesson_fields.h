// What a lesson adds to the level format.
#pragma once

#include "geom/outline.h"
#include "level/field.h"

enum { LESSON_MAX_BOUNCE = 1000, LESSON_MAX_CHOICES = 9, STAGE_UNSET = -1 };

// What a step's text may quote and its question ask. Each belongs to one bounce, or to the leg of
// the path that leads to it. study/facts.h gives the values.
typedef enum {
    QUANTITY_NONE,
    QUANTITY_WALL_FROM,
    QUANTITY_WALL_TO,
    QUANTITY_WALL,
    QUANTITY_PERPENDICULAR,
    QUANTITY_LENGTH,
    QUANTITY_NORMAL,
    QUANTITY_INCOMING,
    QUANTITY_FLIPPED,
    QUANTITY_DOT,
    QUANTITY_PROJECTION,
    QUANTITY_STRETCHED,
    QUANTITY_TURNED,
    QUANTITY_OUTGOING,
    QUANTITY_RESTITUTION,
    QUANTITY_ANGLE_IN,
    QUANTITY_ANGLE_OUT,
    QUANTITY_TURN,
    QUANTITY_SPEED_IN,
    QUANTITY_SPEED_OUT,
    QUANTITY_START,
    QUANTITY_VELOCITY,
    QUANTITY_AIM,
    QUANTITY_GRAVITY,
    QUANTITY_GAP,
    QUANTITY_CLOSING,
    QUANTITY_TIME,
    QUANTITY_MEAN,
    QUANTITY_DISPLACEMENT,
    QUANTITY_HIT,
    QUANTITY_LEG,
    QUANTITY_PATH,
    QUANTITY_DISTANCE,
    QUANTITY_LEFT,
    QUANTITY_PEAK,
    QUANTITY_END,
    QUANTITY_IMAGE,
    QUANTITY_COUNT,
} Quantity;

typedef enum { SHOW_LEVEL, SHOW_DIAGRAM, SHOW_HIT, SHOW_UNFOLD, SHOW_NAIVE, SHOW_MESH } Show;

typedef struct {
    const char *text, *explain;
    Show show;
    int bounce;
    int stage, reveal; // or STAGE_UNSET
    double time;       // 0 if absent
    bool working;
    Quantity ask;
    Texts choices;
    int answer; // among the choices, from 1
} LessonStep;

typedef struct {
    ARRAY(LessonStep) steps; // at least one
} Lesson;

extern const Table lesson_table;
// By Quantity and by Show; each ends with NULL.
extern const char *const quantity_names[], *const show_names[];

// A place in a text that the engine fills in: "{dot}", or "{dot 2}" for the second bounce.
typedef struct {
    const char *start, *end;
    Quantity quantity; // QUANTITY_NONE if it names none
    int bounce;        // 0 for the step's own
} Blank;

// Finds the first blank in a text. "{{" is none: it stands for a brace.
bool lesson_find_blank(const char *text, Blank *blank);

static inline bool lesson_step_asks(const LessonStep *step) {
    return step->ask != QUANTITY_NONE || step->choices.count > 0;
}
