// A level at its start, and then with the paths that its balls take.
#include "draw/scene.h"
#include "draw/teach/diagram.h"
#include "draw/teach/grid.h"
#include "study/paths.h"

enum { FEW_BALLS = 24 };

typedef struct {
    Diagram diagram;
    Sim *sim; // at the end of the run
    Run run;
    Paths paths;
} LevelDiagram;

static Box bounds(const Diagram *diagram) {
    const LevelDiagram *self = (const LevelDiagram *)diagram;
    const World *world = sim_world(self->sim);
    Box box = self->run.mesh ? world_mesh(world)->frame : world_bounds(world);
    double size = box_diagonal(box);
    Box near = box_grow(box, size / 4); // a throw may rise above an open room
    for (size_t i = 0; i < self->paths.list.count; i++) {
        const Points *points = &self->paths.list.items[i].points;
        for (size_t j = 0; j < points->count; j++)
            if (box_contains(near, points->items[j]))
                box = box_include(box, points->items[j]);
    }
    return box_grow(box, self->run.labelled ? size / 12 : 0);
}

static void draw_paths(const LevelDiagram *self, Pen *pen) {
    double time = sim_time(self->sim) * self->diagram.progress;
    int balls = sim_ball_count(self->sim);
    for (size_t i = 0; i < self->paths.list.count; i++) {
        const BallPath *path = &self->paths.list.items[i];
        int hue = scene_hue((int)i * self->paths.stride, balls);
        Ink ink = balls == 1 ? INK_CYAN : (Ink)(INK_TRAIL_HUE + hue);
        Vec at;
        size_t count = path_until(path, time, &at);
        pen_polyline(pen, path->points.items, count, false, ink, STROKE_SOLID);
        pen_line(pen, path->points.items[count - 1], at, ink, STROKE_SOLID);
        if (self->diagram.progress < 1) {
            BallView ball = sim_ball(self->sim, (int)i * self->paths.stride);
            scene_body(pen, at, ball.radius, ball.shape,
                       balls == 1 ? INK_BALL : (Ink)(INK_BALL_HUE + hue));
        }
    }
}

// On a grid, a velocity is drawn as the move of one second. False if that would not fit.
static bool draw_starts_to_scale(Pen *pen, const Level *level) {
    for (size_t i = 0; i < level->balls.count; i++) {
        const Ball *ball = &level->balls.items[i];
        if (ball->copies > 1 || i >= FEW_BALLS ||
            !box_contains(view_bounds(&pen->view), vec_add(ball->position, ball->velocity)))
            return false;
    }
    for (size_t i = 0; i < level->balls.count; i++) {
        const Ball *ball = &level->balls.items[i];
        Vec tip = vec_add(ball->position, ball->velocity);
        if (ball->radius > 0)
            pen_circle(pen, ball->position, ball->radius, ink_tinted(INK_ORANGE, ball->color));
        else
            scene_body(pen, ball->position, pen_dots(pen, 1.5), &ball->shape,
                       ink_tinted(INK_BALL, ball->color));
        if (!vec_is_zero(ball->velocity))
            pen_arrow(pen, ball->position, tip, INK_INCOMING, STROKE_SOLID);
        if (level->balls.count == 1 && !vec_is_zero(ball->velocity))
            pen_label(pen, vec_lerp(ball->position, tip, 0.6), vec_perp(ball->velocity),
                      INK_INCOMING, "v");
    }
    return true;
}

static void draw(const Diagram *diagram, Pen *pen) {
    const LevelDiagram *self = (const LevelDiagram *)diagram;
    const World *world = sim_world(self->sim);
    const Level *level = world_level(world);
    bool started = diagram->stage > 0 && sim_time(self->sim) > 0;
    bool ended = started && diagram->progress >= 1;
    if (self->run.labelled)
        grid_draw(pen, vec(0, 0), 1);
    if (self->run.mesh)
        scene_mesh(pen, world);
    scene_level(pen, level, ended ? self->sim : NULL);
    if (started)
        draw_paths(self, pen);
    else if (!self->run.labelled || !draw_starts_to_scale(pen, level))
        scene_starts(pen, level);
    for (size_t i = 0; started && level->balls.count <= FEW_BALLS && i < level->balls.count; i++)
        pen_circle(pen, level->balls.items[i].position,
                   greater(level->balls.items[i].radius, pen_dots(pen, 1.5)), INK_GRAY);
    if (ended)
        scene_balls(pen, self->sim, sim_ball_count(self->sim) == 1 ? 0 : NO_INDEX);
    if (self->run.labelled)
        diagram_name_walls(pen, level);
    if (self->run.labelled && level->balls.count == 1)
        pen_label(pen, level->balls.items[0].position, vec_neg(level->balls.items[0].velocity),
                  INK_BALL, neat_vector(level->balls.items[0].position).text);
}

static void explain(const Diagram *diagram, Caption *caption) {
    const LevelDiagram *self = (const LevelDiagram *)diagram;
    unsigned long long bounces = sim_bounces(self->sim);
    if (diagram->stage > 0 && sim_time(self->sim) > 0)
        notes_add(&caption->results, INK_DIM, "%llu %s in %s s%s", bounces,
                  bounces == 1 ? "bounce" : "bounces", neat(sim_time(self->sim)).text,
                  self->paths.cut_short ? "; the rest is too much to draw" : "");
}

static void free_members(Diagram *diagram) {
    LevelDiagram *self = (LevelDiagram *)diagram;
    paths_free(&self->paths);
    sim_free(self->sim);
}

Diagram *level_diagram(const World *world, Run run) {
    static const DiagramOps ops = {bounds, draw, explain, .free = free_members, .animated = true};
    LevelDiagram *self = diagram_new(sizeof *self, &ops, 1);
    self->sim = sim_new(world);
    self->run = run;
    self->paths = paths_record(self->sim, run.until, run.bounces);
    return &self->diagram;
}
