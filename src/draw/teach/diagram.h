// A diagram is a picture that is built up in stages, with a caption for each. The diagram screen,
// the lessons and `carom draw` all show diagrams.
#pragma once

#include "draw/pen.h"
#include "draw/teach/notes.h"

typedef struct {
    const char *title;
    Notes working; // the formula, with its numbers
    Notes why;     // in plain words
    Notes results; // what earlier stages found, for where there is room
} Caption;

// What the arrow keys change.
typedef enum { VARIES_TILT, VARIES_AIM, VARIES_STEP, VARIES_TRIANGLE } Variation;

typedef struct Diagram Diagram;

typedef struct {
    Box (*bounds)(const Diagram *diagram);
    void (*draw)(const Diagram *diagram, Pen *pen);
    void (*explain)(const Diagram *diagram, Caption *caption);
    // Asks "what if?", by steps of the arrow keys: whole ones, or fifths. May be NULL.
    void (*vary)(Diagram *diagram, double right, double up);
    void (*free)(Diagram *diagram); // only what its own members hold; may be NULL
    Variation varies;
    bool wide; // the caption belongs below it
    bool animated;
} DiagramOps;

// The first member of every diagram's own struct.
struct Diagram {
    const DiagramOps *ops;
    int stage, stages; // stage 0 shows only what is given; `stages` is the last
    double progress;   // of an animated stage, from 0 to 1
    bool to_scale;     // it is for marking, so no arrow is stretched to be seen better
    bool varied;       // it no longer shows what really happened
};

// The degrees in one step of an arrow key.
enum { DIAGRAM_STEP_DEGREES = 5 };

// How the bounce was computed. It keeps nothing of its arguments.
Diagram *reflection_diagram(const Sim *sim, const Event *event);
// The same for an event that meets a medium.
Diagram *refraction_diagram(const Event *event);
// What a reflection's diagram now shows; NULL for any other diagram.
const Bounce *reflection_diagram_bounce(const Diagram *diagram);

// Whether its grid is one of velocities, about the ball. Otherwise it is the level's own.
bool diagram_shows_velocities(const Diagram *diagram);
// Where it draws a point of the level, and the arrow that it draws for a vector.
Vec diagram_place(const Diagram *diagram, Vec point);
Vec diagram_arrow(const Diagram *diagram, Vec vector);

// These start from where a ball is now. The simulation must stay as it is while they live.
Diagram *hit_diagram(const Sim *sim, int ball);
Diagram *unfold_diagram(const Sim *sim, int ball);
Diagram *naive_diagram(const Sim *sim, int ball);
Diagram *mesh_diagram(const Sim *sim, int ball);
// Only the level and a sentence, which is not copied: what the others return when they have
// nothing to show.
Diagram *notice_diagram(const Sim *sim, const char *notice);

typedef struct {
    double until; // seconds
    uint64_t bounces;
    bool mesh;
    bool labelled; // with a grid, the walls' names and a lone ball's start
} Run;

// A level at its start, then with the paths of a run.
Diagram *level_diagram(const World *world, Run run);

// Any but SHOW_LEVEL, at its first stage. `bounce` is NULL if there has been none.
Diagram *diagram_open(Show show, const Sim *sim, int ball, const Event *bounce);
// For the constructors: zeroed room for a diagram's struct, at stage 1.
void *diagram_new(size_t size, const DiagramOps *ops, int stages);
void diagram_free(Diagram *diagram);

// Any stage past the last stands for the last.
void diagram_go_to(Diagram *diagram, int stage);
Caption diagram_caption(const Diagram *diagram);
void caption_free(Caption *caption);
// The caption's title, working and reason, as one page.
Notes caption_page(const Caption *caption, const Diagram *diagram);

// pen_label with a format.
void diagram_label(Pen *pen, Vec at, Vec toward, Ink ink, const char *format, ...)
    PRINTF_LIKE(5, 6);
// Writes the walls' names, if there are few.
void diagram_name_walls(Pen *pen, const Level *level);
