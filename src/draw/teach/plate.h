// A plate is a picture that is built up in stages, with a caption for each. The diagram screen,
// the lessons and `carom draw` all show plates.
#pragma once

#include "draw/pen.h"
#include "draw/teach/notes.h"

typedef struct {
    const char *title;
    Notes working; // the formula, with its numbers
    Notes why;     // in plain words
    Notes ledger;  // what earlier stages found, for where there is room
} Caption;

// What the arrow keys change.
typedef enum { VARIES_TILT, VARIES_AIM, VARIES_STEP, VARIES_TRIANGLE } Variation;

typedef struct Plate Plate;

typedef struct {
    Box (*bounds)(const Plate *plate);
    void (*draw)(const Plate *plate, Pen *pen);
    void (*explain)(const Plate *plate, Caption *caption);
    // Asks "what if?", by steps of the arrow keys: whole ones, or fifths. May be NULL.
    void (*vary)(Plate *plate, double right, double up);
    void (*free)(Plate *plate); // only what its own members hold; may be NULL
    Variation varies;
    bool wide; // the caption belongs below it
    bool animated;
} PlateOps;

// The first member of every plate's own struct.
struct Plate {
    const PlateOps *ops;
    int stage, stages; // stage 0 shows only what is given; `stages` is the last
    double progress;   // of an animated stage, from 0 to 1
    bool varied;       // it no longer shows what really happened
};

// The degrees in one step of an arrow key.
enum { PLATE_STEP_DEGREES = 5 };

// How the bounce was computed. It keeps nothing of its arguments.
Plate *reflection_plate(const Sim *sim, const Event *event);
// What a plate of that kind now shows; NULL for any other plate.
const Bounce *reflection_plate_bounce(const Plate *plate);
// The arrow that a plate of that kind draws for a velocity.
Vec reflection_plate_arrow(const Plate *plate, Vec velocity);

// These start from where a ball is now. The simulation must stay as it is while they live.
Plate *hit_plate(const Sim *sim, int ball);
Plate *unfold_plate(const Sim *sim, int ball);
Plate *naive_plate(const Sim *sim, int ball);
Plate *mesh_plate(const Sim *sim, int ball);
// Only the level and a sentence, which is not copied: what the others return when they have
// nothing to show.
Plate *notice_plate(const Sim *sim, const char *notice);

typedef struct {
    double until; // seconds
    uint64_t bounces;
    bool mesh;
    bool labelled; // with the coordinates of a simple room and its ball
} Run;

// A level at its start, then with the paths of a run.
Plate *level_plate(const World *world, Run run);

// Any but SHOW_LEVEL, at its first stage. `bounce` is NULL if there has been none.
Plate *plate_open(Show show, const Sim *sim, int ball, const Event *bounce);
// For the constructors: zeroed room for a plate's struct, at stage 1.
void *plate_new(size_t size, const PlateOps *ops, int stages);
void plate_free(Plate *plate);

// Any stage past the last stands for the last.
void plate_go_to(Plate *plate, int stage);
Caption plate_caption(const Plate *plate);
void caption_free(Caption *caption);
// The caption's title, working and reason, as one page.
Notes caption_page(const Caption *caption, const Plate *plate);

// pen_label with a format.
void plate_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *format, ...) PRINTF_LIKE(5, 6);
// Writes the walls' names, if there are few.
void plate_name_walls(Pen *pen, const Level *level);
