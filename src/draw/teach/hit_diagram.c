// "Where does it hit?": one stage for each edge, the verdict, then one for each later triangle.
#include "draw/scene.h"
#include "draw/teach/diagram.h"
#include "draw/teach/grid.h"
#include "study/hit.h"

enum { STAGE_VERDICT = 4, MAX_TRIANGLES = 40 };
static const Ink EDGE_INKS[] = {INK_CYAN, INK_MAGENTA, INK_YELLOW};

typedef struct {
    Diagram diagram;
    const Sim *sim;
    BallView ball;
    Vec gravity;
    bool slowed; // by friction, which the formula leaves out
    double swing;
    Hit hits[MAX_TRIANGLES];
} HitDiagram;

static const Hit *present(const Diagram *diagram) {
    return &((const HitDiagram *)diagram)
                ->hits[diagram->stage > STAGE_VERDICT ? diagram->stage - STAGE_VERDICT : 0];
}

static bool has_time(const EdgeTest *edge) {
    return edge->meeting <= MEET_LEAVING;
}

static Box bounds(const Diagram *diagram) {
    const Hit *hit = present(diagram);
    Box box = box_empty();
    for (const Hit *passed = ((const HitDiagram *)diagram)->hits; passed <= hit; passed++)
        for (int i = 0; i < 3; i++)
            box = box_include(box, passed->edges[i].from);
    double size = box_diagonal(box);
    Box near = box_grow(box, size / 3);
    for (int i = 0; i < 3; i++) {
        Vec meeting = hit_position_at(hit, hit->edges[i].time);
        if (has_time(&hit->edges[i]) && box_contains(near, meeting))
            box = box_include(box, meeting);
    }
    return box_grow(box, size / 10);
}

static void draw_flight(Pen *pen, const Hit *hit, double time, Ink ink, Stroke stroke) {
    enum { PIECES = 32 };
    int pieces = vec_is_zero(hit->gravity) ? 1 : PIECES;
    for (int i = 0; i < pieces; i++)
        pen_line(pen, hit_position_at(hit, time * i / pieces),
                 hit_position_at(hit, time * (i + 1) / pieces), ink, stroke);
}

static void draw_edge(Pen *pen, const Hit *hit, int index, int stage) {
    const EdgeTest *edge = &hit->edges[index];
    Ink ink = EDGE_INKS[index];
    Vec middle = vec_lerp(edge->from, edge->to, 0.5), meeting = hit_position_at(hit, edge->time);
    pen_line(pen, edge->from, edge->to, ink, STROKE_SOLID);
    if (has_time(edge) &&
        (stage > STAGE_VERDICT ? index == hit->first && !hit_is_on_curve(hit) : stage > index)) {
        pen_line(pen, vec_nearest_on_segment(meeting, edge->from, edge->to), meeting, ink,
                 STROKE_DOTTED);
        draw_flight(pen, hit, edge->time, INK_GRAY, STROKE_DOTTED);
        pen_circle(pen, meeting, pen_dots(pen, 2), ink);
        diagram_label(pen, meeting, vec_neg(edge->normal), ink, "t = %s", neat(edge->time).text);
    }
    // The name keeps away from the place where the ball meets the edge.
    bool crowded =
        has_time(edge) && vec_distance(meeting, middle) < vec_distance(edge->from, edge->to) / 6;
    diagram_label(pen, vec_lerp(edge->from, edge->to, crowded ? 0.8 : 0.5), vec_neg(edge->normal),
                  ink, "%c %s", 'A' + index, edge->wall == NO_INDEX ? "open" : "wall");
    if (stage == index + 1) {
        Vec foot = vec_lerp(edge->from, edge->to, 0.3);
        pen_vector(pen, foot, vec_along(foot, edge->normal, pen_dots(pen, 9)), INK_NORMAL, "n");
        pen_label(pen, edge->from, vec_sub(edge->from, middle), ink, "P");
    }
}

static void draw(const Diagram *diagram, Pen *pen) {
    const HitDiagram *self = (const HitDiagram *)diagram;
    const Hit *hit = present(diagram);
    const World *world = sim_world(self->sim);

    grid_draw(pen, vec(0, 0), 1);
    scene_level(pen, world_level(world), self->sim);
    for (const Hit *earlier = self->hits; earlier < hit; earlier++) {
        for (int i = 0; i < 3; i++)
            pen_line(pen, earlier->edges[i].from, earlier->edges[i].to, INK_MESH, STROKE_DOTTED);
        draw_flight(pen, earlier, earlier->edges[earlier->first].time, INK_INCOMING, STROKE_SOLID);
    }
    for (int i = 0; i < 3; i++)
        draw_edge(pen, hit, i, diagram->stage);
    if (diagram->stage >= STAGE_VERDICT && hit_time(hit) < INFINITY)
        draw_flight(pen, hit, hit_time(hit), INK_OUTGOING, STROKE_SOLID);
    else
        pen_vector(pen, hit->position,
                   vec_along(hit->position, vec_unit(hit->velocity), pen_dots(pen, 12)),
                   INK_INCOMING, "v");
    pen_disc(pen, hit->position, pen_dots(pen, 1.5), INK_BALL);
    pen_label(pen, hit->position, vec_neg(hit->velocity), INK_BALL, "S");
}

static void list_ball(const Hit *hit, Notes *notes) {
    notes_add(notes, INK_BALL, "S = %s", neat_vector(hit->position).text);
    notes_add(notes, INK_INCOMING, "v = %s", neat_vector(hit->velocity).text);
    if (!vec_is_zero(hit->gravity))
        notes_add(notes, INK_TEXT, "g = %s", neat_vector(hit->gravity).text);
}

static void write_time(const EdgeTest *edge, Ink ink, Notes *working) {
    if (edge->pull != 0) {
        notes_add(working, ink, "n·v t + n·g t²/2 = n·(P - S)\n%s t + %s t²/2 = %s",
                  neat(edge->closing).text, neat_factor(edge->pull).text, neat(edge->gap).text);
        if (has_time(edge))
            notes_add(working, ink, "t ≈ %s", neat(edge->time).text);
        return;
    }
    notes_add(working, ink, "t = n·(P - S) / n·v");
    if (!has_time(edge)) {
        notes_add(working, ink, "  = %s / %s", neat(edge->gap).text,
                  neat_factor(edge->closing).text);
        return;
    }
    const Variable terms[] = {
        {"gap", value_scalar(edge->gap)}, {"closing", value_scalar(edge->closing)}, {0}};
    Scope scope = scope_of(terms);
    Sum sum = neat_sum("gap / closing", &scope, value_scalar(edge->time));
    notes_add(working, ink, "  = %s\n  %s %s", sum.text, sum.relation, neat(edge->time).text);
}

static void explain_edge(const Hit *hit, int index, Caption *caption) {
    static const char *const titles[] = {"When is edge A met?", "When is edge B met?",
                                         "When is edge C met?"};
    static const char *const reasons[] = {
        [MEET_AHEAD] = "The gap to the edge's line, divided by the speed at which it closes.",
        [MEET_BEHIND] = "t is negative: the line lies behind the ball, which moves away from it.",
        [MEET_LEAVING] =
            "t is 0: the ball is on this edge and is leaving it, so it does not count.",
        [MEET_PARALLEL] = "Parallel: n·v is 0, so the gap never closes. There is no t.",
        [MEET_COINCIDENT] = "Coincident: the ball runs along the edge itself. 0/0 gives no one t.",
        [MEET_NEVER] = "No t solves this: the ball is pulled away before it gets there."};
    const EdgeTest *edge = &hit->edges[index];
    Ink ink = EDGE_INKS[index];
    Notes *working = &caption->working;
    caption->title = titles[index];
    list_ball(hit, working);
    notes_add(working, ink, "P = %s", neat_vector(edge->from).text);
    notes_add(working, INK_NORMAL, "n = %s", neat_vector(edge->normal).text);
    write_time(edge, ink, working);
    notes_add(&caption->why, INK_TEXT, "%s",
              edge->pull != 0 && has_time(edge)
                  ? "Gravity makes it a quadratic. Take the root at which the ball goes out."
                  : reasons[edge->meeting]);
}

static void explain_verdict(const Hit *hit, Caption *caption) {
    static const char *const remarks[] = {"",         "behind",     "leaving",
                                          "parallel", "coincident", "never"};
    for (int i = 0; i < 3; i++) {
        const EdgeTest *edge = &hit->edges[i];
        bool least = (i == hit->first || i == hit->tied) && !hit_is_on_curve(hit);
        notes_add(&caption->working, EDGE_INKS[i], "%c %s  %s%-7s %s", 'A' + i,
                  edge->wall == NO_INDEX ? "open" : "wall", has_time(edge) ? "t = " : "no t",
                  has_time(edge) ? neat(edge->time).text : "",
                  least ? "← least" : remarks[edge->meeting]);
    }
    if (hit_is_on_curve(hit))
        notes_add(&caption->working, INK_WALL, "curve   t = %-7s ← least",
                  neat(hit_time(hit)).text);
    if (hit_time(hit) == INFINITY) {
        notes_add(&caption->why, INK_TEXT, "No edge lies ahead: the ball stays in this triangle.");
        return;
    }
    notes_add(&caption->working, INK_OUTGOING, "H = S + t v%s\n  = %s",
              vec_is_zero(hit->gravity) ? "" : " + g t²/2",
              neat_vector(hit_position_at(hit, hit_time(hit))).text);
    notes_add(&caption->why, INK_TEXT, "The least positive t comes first. %s",
              hit_is_on_curve(hit)
                  ? "A curved wall runs through this triangle, and the ball bounces off that."
              : hit->tied != NO_INDEX ? "Two edges tie, so the ball meets the vertex between them."
              : hit->edges[hit->first].wall != NO_INDEX
                  ? "That edge is closed: it is a wall, and the ball bounces there."
                  : "That edge is open: the ball passes into the next triangle and asks again.");
}

static void explain(const Diagram *diagram, Caption *caption) {
    const HitDiagram *self = (const HitDiagram *)diagram;
    const Hit *hit = present(diagram);
    if (diagram->stage == 0) {
        caption->title = "Where does it hit?";
        list_ball(hit, &caption->working);
        notes_add(&caption->why, INK_TEXT,
                  "The ball is in a triangle, so only three edges can be next.");
    } else if (diagram->stage < STAGE_VERDICT) {
        explain_edge(hit, diagram->stage - 1, caption);
    } else {
        caption->title =
            diagram->stage == STAGE_VERDICT ? "The least positive t" : "The next triangle";
        explain_verdict(hit, caption);
    }
    if (self->ball.radius > 0 || self->ball.shape)
        notes_add(&caption->why, INK_DIM, "This is the ball's centre; its rim touches sooner.");
    if (self->slowed)
        notes_add(&caption->why, INK_DIM, "Friction is left out: it makes the ball later.");
    if (world_level(sim_world(self->sim))->movers.count > 0 ||
        (self->ball.radius > 0 && sim_ball_count(self->sim) > 1))
        notes_add(&caption->why, INK_DIM, "Something that moves may get in the way first.");
}

static void walk(HitDiagram *self, uint32_t triangle) {
    Vec velocity = vec_turn(self->ball.velocity, vec_from_degrees(self->swing));
    Hit hit = hit_test(self->sim, triangle, self->ball.position, velocity, self->gravity);
    int count = 0;
    do
        self->hits[count++] = hit;
    while (count < MAX_TRIANGLES && hit_cross(self->sim, &hit));
    self->diagram.stages = STAGE_VERDICT + count - 1;
    diagram_go_to(&self->diagram, self->diagram.stage);
}

static void vary(Diagram *diagram, double right, double up) {
    HitDiagram *self = (HitDiagram *)diagram;
    self->swing = fmod(self->swing + round((up - right) * DIAGRAM_STEP_DEGREES), 360);
    diagram->varied = self->swing != 0;
    walk(self, self->hits[0].triangle);
}

Diagram *hit_diagram(const Sim *sim, int ball) {
    static const DiagramOps ops = {bounds, draw, explain, vary, .varies = VARIES_AIM};
    HitDiagram *self = diagram_new(sizeof *self, &ops, STAGE_VERDICT);
    self->sim = sim;
    self->ball = sim_ball(sim, ball);
    Physics physics = sim_physics(sim);
    if (self->ball.zone != NO_INDEX) {
        const ZoneDef *zone = &world_def(sim_world(sim))->zones.items[self->ball.zone];
        physics.gravity = zone->own_gravity ? zone->gravity : physics.gravity;
        physics.friction = zone->own_friction ? zone->friction : physics.friction;
    }
    self->gravity = self->ball.state == BALL_SLIDING ? self->ball.acceleration : physics.gravity;
    self->slowed = physics.friction > 0 && self->ball.state != BALL_SLIDING;
    walk(self, sim_ball_triangle(sim, ball));
    return &self->diagram;
}
