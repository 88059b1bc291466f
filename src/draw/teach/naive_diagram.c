// The walk on the left, and on the right the naive method or its patch.
#include "draw/scene.h"
#include "draw/teach/diagram.h"
#include "study/naive.h"

enum { STAGE_STEPS = 1, STAGE_ESCAPE, STAGE_PATCH };
// Of a long run, only the steps before the end are drawn.
enum { STEPS_SHOWN = 14 };
static const double LONGEST_STEP = 8, SHORTEST_STEP = 1.0 / 16; // times the usual one

typedef struct {
    Diagram diagram;
    const Sim *sim;
    int ball;
    double swing, stretch;
    Race *race;
} NaiveDiagram;

static const Stepped *method_shown(const NaiveDiagram *self) {
    return &self->race->methods[self->diagram.stage == STAGE_PATCH ? METHOD_PATCHED : METHOD_NAIVE];
}

// The step at which a stage's picture ends.
static int last_step(const NaiveDiagram *self, int stage) {
    int failure = self->race->methods[METHOD_NAIVE].failure;
    if (stage <= STAGE_STEPS)
        return stage == 0 ? 0 : failure && failure <= STEPS_SHOWN ? failure - 1 : STEPS_SHOWN;
    return stage == STAGE_ESCAPE && failure ? failure + 1 : self->race->steps;
}

// One of the two pictures: the room, and the ball on its way out of it.
static Box pane(const NaiveDiagram *self) {
    const Stepped *naive = &self->race->methods[METHOD_NAIVE];
    Box box = world_bounds(self->race->world);
    for (int step = naive->failure; naive->failure && step <= naive->failure + 1; step++)
        box = box_include(box, naive->stops.items[step]);
    box = box_grow(box, box_diagonal(box) / 30);
    box.high.y += box_size(box).y / 10; // for the heading
    return box;
}

static Box bounds(const Diagram *diagram) {
    Box box = pane((const NaiveDiagram *)diagram);
    box.high.x += box_size(box).x;
    return box;
}

// In cells a ball takes the place of a wall that it is near, and looks like a gap in it.
static void draw_marker(Pen *pen, Vec at, double dots) {
    if (pen->cells)
        pen_circle(pen, at, pen_dots(pen, dots), INK_ORANGE);
    else
        pen_disc(pen, at, pen_dots(pen, dots), INK_BALL);
}

static void draw_run(Pen *pen, const NaiveDiagram *self, const BallPath *path, Ink ink,
                     const char *name) {
    const Race *race = self->race;
    int last = last_step(self, self->diagram.stage),
        first = last > STEPS_SHOWN ? last - STEPS_SHOWN : 0;
    double now = first + (last - first) * self->diagram.progress;
    bool stepped = path != race->walk.list.items;
    if (stepped)
        now = floor(now);

    scene_level(pen, &race->level, NULL);
    Vec from, to;
    size_t next = path_until(path, first * race->step, &from);
    for (size_t end = path_until(path, now * race->step, &to); next < end; next++) {
        pen_line(pen, from, path->points.items[next], ink, STROKE_SOLID);
        from = path->points.items[next];
    }
    pen_line(pen, from, to, ink, STROKE_SOLID);
    for (int step = first; stepped && step < now; step++)
        draw_marker(pen, method_shown(self)->stops.items[step], 0.9);
    draw_marker(pen, to, 2);

    const Stepped *run = method_shown(self);
    if (stepped && run->failure > first && run->failure <= now)
        pen_label(pen, run->crossing, vec_sub(run->crossing, box_center(world_bounds(race->world))),
                  INK_ERROR, self->diagram.stage == STAGE_PATCH ? "turned back" : "escapes");
    Box box = pane(self);
    pen_text(pen, vec(box_center(world_bounds(race->world)).x, box.high.y), ink, name);
}

static void draw(const Diagram *diagram, Pen *pen) {
    const NaiveDiagram *self = (const NaiveDiagram *)diagram;
    draw_run(pen, self, self->race->walk.list.items, INK_GREEN, "the walk");
    Vec center = pen->view.center;
    pen->view.center.x -= box_size(pane(self)).x;
    draw_run(pen, self, &method_shown(self)->path, INK_MAGENTA,
             diagram->stage == STAGE_PATCH ? "patched" : "naive");
    pen->view.center = center;
}

static void explain(const Diagram *diagram, Caption *caption) {
    static const char *const words[][2] = {
        {"Two methods, one start", "Both move a point among the same walls, with no friction."},
        {"Move, then look", "The naive method moves a whole step. If that crossed a wall, it "
                            "reflects the rest of the step, once. Dots mark its steps."},
        {"The escape", "The reflected step crosses a second wall, and nothing looks again. The "
                       "walk finds each hit before it moves."},
        {"The usual patch", "If the reflected step crosses a wall, reverse instead. That holds the "
                            "ball, but on a path that no real ball takes."}};
    const NaiveDiagram *self = (const NaiveDiagram *)diagram;
    const Race *race = self->race;
    const Stepped *run = method_shown(self);
    int last = last_step(self, diagram->stage);
    Vec walked;
    path_until(race->walk.list.items, last * race->step, &walked);
    double apart = vec_distance(walked, run->stops.items[last]);
    bool agree = apart < 1e-6 * box_diagonal(world_bounds(race->world));

    bool held = diagram->stage >= STAGE_ESCAPE && !run->failure;
    caption->title = held ? "No escape this time" : words[diagram->stage][0];
    notes_add(&caption->working, INK_MAGENTA, "dt = %s s; after %d steps the two are %s%s",
              neat(race->step).text, last, agree ? "together" : neat(apart).text,
              agree ? "" : " apart");
    if (diagram->stage >= STAGE_ESCAPE && run->failure)
        notes_add(&caption->working, INK_ERROR, "step %d %s a second wall at %s", run->failure,
                  diagram->stage == STAGE_PATCH ? "would cross" : "goes through",
                  neat_vector(run->crossing).text);
    notes_add(&caption->why, INK_TEXT, "%s",
              held ? "No step met two walls. Aim nearer a corner, or make the steps longer."
                   : words[diagram->stage][1]);
}

static void vary(Diagram *diagram, double right, double up) {
    NaiveDiagram *self = (NaiveDiagram *)diagram;
    self->swing = fmod(self->swing - round(right * DIAGRAM_STEP_DEGREES), 360);
    self->stretch = clamp(self->stretch * pow(2, up / 2), SHORTEST_STEP, LONGEST_STEP);
    diagram->varied = true;
    race_free(self->race);
    self->race = race_run(self->sim, self->ball, self->swing,
                          self->stretch * race_usual_step(self->sim, self->ball));
}

static void free_members(Diagram *diagram) {
    race_free(((NaiveDiagram *)diagram)->race);
}

Diagram *naive_diagram(const Sim *sim, int ball) {
    static const DiagramOps ops = {bounds,       draw,        explain,      vary,
                                   free_members, VARIES_STEP, .wide = true, .animated = true};
    if (race_usual_step(sim, ball) == 0)
        return notice_diagram(sim, "The ball is not moving.");
    NaiveDiagram *self = diagram_new(sizeof *self, &ops, STAGE_PATCH);
    self->sim = sim;
    self->ball = ball;
    self->stretch = 1;
    vary(&self->diagram, 0, 0);
    // A path may miss the corners with one length of step, and not with a somewhat longer one.
    for (int tries = 0; tries < 2 && !self->race->methods[METHOD_NAIVE].failure; tries++)
        vary(&self->diagram, 0, 1);
    self->diagram.varied = false;
    return &self->diagram;
}
