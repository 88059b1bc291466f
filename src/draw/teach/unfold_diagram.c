// The unfolded room: one more mirror image at each stage.
#include "draw/scene.h"
#include "draw/teach/diagram.h"
#include "draw/teach/grid.h"
#include "study/unfold.h"

typedef struct {
    Diagram diagram;
    const Sim *sim;
    int ball;
    double swing;
    Unfolding unfolding;
} UnfoldDiagram;

// Stage 0 has all the rooms and no path, for a student to find the shot.
static int last_room(const UnfoldDiagram *self) {
    int bounces = self->unfolding.bounces, stage = self->diagram.stage;
    return stage == 0 || stage > bounces ? bounces : stage;
}

static Box bounds(const Diagram *diagram) {
    const UnfoldDiagram *self = (const UnfoldDiagram *)diagram;
    const Level *level = world_level(sim_world(self->sim));
    Box box = world_bounds(sim_world(self->sim));
    for (int room = 1; room <= last_room(self); room++)
        for (size_t wall = 0; wall < level->walls.count; wall++) {
            const Points *points = &level->walls.items[wall].outline.points;
            for (size_t i = 0; i < points->count; i++)
                box = box_include(box,
                                  mirror_point(&self->unfolding.mirrors[room], points->items[i]));
        }
    // Of a room far larger than the path, only the part around the path is shown.
    Box path = box_empty();
    for (int leg = 0; leg <= self->unfolding.bounces + 1; leg++)
        path = box_include(path, self->unfolding.points[leg]);
    int last = self->unfolding.bounces;
    path = box_include(
        path, mirror_point(&self->unfolding.mirrors[last], self->unfolding.points[last + 1]));
    if (box_diagonal(path) > 0 && box_diagonal(path) < box_diagonal(box) / 8)
        return box_grow(path, box_diagonal(path) / 2);
    return box_grow(box, box_diagonal(box) / 14);
}

static void draw_mirrored(Pen *pen, const Mirror *mirror, Points points, bool closed, Ink ink) {
    array_unshare(&points);
    for (size_t i = 0; i < points.count; i++)
        points.items[i] = mirror_point(mirror, points.items[i]);
    pen_polyline(pen, points.items, points.count, closed, ink, STROKE_SOLID);
    array_free(&points);
}

static void draw(const Diagram *diagram, Pen *pen) {
    const UnfoldDiagram *self = (const UnfoldDiagram *)diagram;
    const Unfolding *unfolding = &self->unfolding;
    const Level *level = world_level(sim_world(self->sim));
    grid_draw(pen, vec(0, 0), 1);
    for (int room = 1; room <= last_room(self); room++)
        for (size_t i = 0; i < level->walls.count; i++) {
            const Wall *wall = &level->walls.items[i];
            draw_mirrored(pen, &unfolding->mirrors[room], wall->outline.points,
                          wall->outline.closed,
                          wall->stop ? ink_tinted(INK_GRAY, wall->color) : INK_GRAY);
        }
    scene_level(pen, level, self->sim);
    for (int leg = 0; diagram->stage > 0 && leg <= last_room(self); leg++) {
        const Mirror *mirror = &unfolding->mirrors[leg];
        draw_mirrored(pen, &MIRROR_NONE, unfolding->curves[leg], false, INK_INCOMING);
        draw_mirrored(pen, mirror, unfolding->curves[leg], false, INK_OUTGOING);
        if (leg > 0)
            diagram_label(pen, mirror_point(mirror, unfolding->points[leg]), vec(0, 0),
                          INK_OUTGOING, "%d", leg);
    }
    pen_disc(pen, unfolding->points[0], pen_dots(pen, 1.5), INK_BALL);
    diagram_name_walls(pen, level);
}

static double length_of(const Points *curve) {
    double length = 0;
    for (size_t i = 1; i < curve->count; i++)
        length += vec_distance(curve->items[i - 1], curve->items[i]);
    return length;
}

static void explain(const Diagram *diagram, Caption *caption) {
    const UnfoldDiagram *self = (const UnfoldDiagram *)diagram;
    const Unfolding *unfolding = &self->unfolding;
    int last = last_room(self);
    caption->title = diagram->stage == 0 ? "The room and its images" : "Mirror the room";
    if (diagram->stage == 0) {
        notes_add(&caption->why, INK_TEXT, "Each grey room is the one before it, seen in a wall.");
        return;
    }
    Vec end = mirror_point(&unfolding->mirrors[last], unfolding->points[last + 1]);
    double folded = 0;
    for (int leg = 0; leg <= last; leg++)
        folded += length_of(&unfolding->curves[leg]);
    notes_add(&caption->working, INK_INCOMING, "real path: %d %s, %s long", last + 1,
              last ? "legs" : "leg", neat(folded).text);
    notes_add(&caption->working, INK_OUTGOING, "unfolded end: %s\nstraight to it: %s",
              neat_vector(end).text, neat(vec_distance(unfolding->points[0], end)).text);
    notes_add(&caption->why, INK_TEXT, "%s",
              unfolding->straight
                  ? "Mirror the room instead of the ball. The angles in and out are equal, so the "
                    "path runs straight on through the wall."
                  : "Here the unfolded path is not straight. Only a perfect bounce off a still "
                    "wall is a mirror, and only without gravity.");
    if (sim_ball(self->sim, self->ball).radius > 0)
        notes_add(&caption->why, INK_DIM, "A disc's mirror stands one radius before the wall.");
}

static void vary(Diagram *diagram, double right, double up) {
    UnfoldDiagram *self = (UnfoldDiagram *)diagram;
    self->swing = fmod(self->swing + round((up - right) * DIAGRAM_STEP_DEGREES), 360);
    unfold_free(&self->unfolding);
    self->unfolding = unfold(self->sim, self->ball, self->swing);
    diagram->varied = self->swing != 0;
    bool whole = diagram->stage == diagram->stages;
    diagram->stages = self->unfolding.bounces > 0 ? self->unfolding.bounces : 1;
    diagram_go_to(diagram, whole ? diagram->stages : diagram->stage);
}

static void free_members(Diagram *diagram) {
    unfold_free(&((UnfoldDiagram *)diagram)->unfolding);
}

Diagram *unfold_diagram(const Sim *sim, int ball) {
    static const DiagramOps ops = {bounds, draw, explain, vary, free_members, .varies = VARIES_AIM};
    UnfoldDiagram *self = diagram_new(sizeof *self, &ops, 1);
    self->sim = sim;
    self->ball = ball;
    vary(&self->diagram, 0, 0);
    diagram_go_to(&self->diagram, 1);
    return &self->diagram;
}
