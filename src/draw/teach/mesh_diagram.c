// The mesh, a triangle's empty circle, and what the other diagonal would have given.
#include "draw/scene.h"
#include "draw/teach/diagram.h"

enum { STAGE_TRIANGLES = 1, STAGE_CIRCLE, STAGE_FLIP };
enum { FRAME_CORNERS = 4 };

typedef struct {
    Diagram diagram;
    const Sim *sim;
    const Mesh *mesh;
    int ball;
    uint32_t triangle;
} MeshDiagram;

typedef struct {
    Vec center;
    double radius;
} Circle;

static Circle circle_through(Vec a, Vec b, Vec c) {
    Vec u = vec_sub(b, a), v = vec_sub(c, a);
    Vec offset = vec_perp(vec_sub(vec_scale(v, vec_square(u)), vec_scale(u, vec_square(v))));
    offset = vec_scale(offset, -0.5 / vec_cross(u, v));
    return (Circle){vec_add(a, offset), vec_length(offset)};
}

static Circle own_circle(const MeshDiagram *self) {
    uint32_t edge = 3 * self->triangle;
    return circle_through(mesh_from(self->mesh, edge), mesh_to(self->mesh, edge),
                          mesh_apex(self->mesh, edge));
}

// The triangle and a neighbour, cut along their other diagonal.
typedef struct {
    Vec near, far;     // the ends of that diagonal
    Vec third, caught; // one of the new triangles' last corner, and the corner left over
    Circle circle;     // of that triangle; its radius is 0 if no edge can be flipped
} Flip;

// Of the possible flips, the one with the smallest circle makes the best picture.
static Flip find_flip(const MeshDiagram *self) {
    const Mesh *mesh = self->mesh;
    Flip best = {0};
    for (uint32_t edge = 3 * self->triangle; edge < 3 * self->triangle + 3; edge++) {
        uint32_t twin = mesh_twin(mesh, edge);
        if (twin == MESH_NONE || mesh->edges[edge].segment != MESH_NONE)
            continue;
        Vec near = mesh_apex(mesh, edge), far = mesh_apex(mesh, twin), across = vec_sub(far, near);
        Vec ends[] = {mesh_from(mesh, edge), mesh_to(mesh, edge)};
        if (vec_cross(across, vec_sub(ends[0], near)) * vec_cross(across, vec_sub(ends[1], near)) >=
            0)
            continue;
        for (int i = 0; i < 2; i++) {
            Circle circle = circle_through(near, far, ends[i]);
            if (best.circle.radius == 0 || circle.radius < best.circle.radius)
                best = (Flip){near, far, ends[i], ends[1 - i], circle};
        }
    }
    return best;
}

static Box bounds(const Diagram *diagram) {
    const MeshDiagram *self = (const MeshDiagram *)diagram;
    Box room = world_bounds(sim_world(self->sim));
    Circle circle = own_circle(self);
    if (diagram->stage >= STAGE_CIRCLE && circle.radius < box_diagonal(room) / 16)
        return box_grow((Box){circle.center, circle.center}, 3 * circle.radius);
    Box shown = box_grow(room, box_diagonal(room) / 20);
    if (diagram->stage >= STAGE_CIRCLE && circle.radius < box_diagonal(room)) {
        shown = box_include(shown, vec_sub(circle.center, vec(circle.radius, circle.radius)));
        shown = box_include(shown, vec_add(circle.center, vec(circle.radius, circle.radius)));
    }
    return shown;
}

static void draw_circle(Pen *pen, Circle circle, Ink ink) {
    pen_arc(pen, circle.center, circle.radius, 0, 360, ink, STROKE_SOLID);
}

static void draw(const Diagram *diagram, Pen *pen) {
    const MeshDiagram *self = (const MeshDiagram *)diagram;
    const World *world = sim_world(self->sim);
    Flip flip = find_flip(self);
    bool flipped = diagram->stage == STAGE_FLIP && flip.circle.radius > 0;
    if (diagram->stage >= STAGE_TRIANGLES && !flipped)
        scene_triangle(pen, world, self->triangle);
    if (diagram->stage >= STAGE_TRIANGLES)
        scene_mesh(pen, world);
    scene_level(pen, world_level(world), self->sim);
    if (flipped) {
        Vec corners[] = {flip.near, flip.far, flip.third};
        pen_polyline(pen, corners, COUNT_OF(corners), true, INK_MAGENTA, STROKE_SOLID);
        draw_circle(pen, flip.circle, INK_RED);
        pen_disc(pen, flip.caught, pen_dots(pen, 1.5), INK_OUTGOING);
        pen_label(pen, flip.caught, vec(0, 0), INK_OUTGOING, "fourth corner");
    } else if (diagram->stage >= STAGE_CIRCLE) {
        draw_circle(pen, own_circle(self), INK_GREEN);
    } else {
        pen_disc(pen, sim_ball_position(self->sim, self->ball), pen_dots(pen, 1.5), INK_BALL);
    }
}

static void explain_flip(const MeshDiagram *self, Caption *caption) {
    Flip flip = find_flip(self);
    double distance = vec_distance(flip.caught, flip.circle.center);
    if (flip.circle.radius == 0) {
        notes_add(&caption->why, INK_TEXT,
                  "This triangle has no other choice: each of its edges must stay, or has a "
                  "neighbour with which it makes a dented shape.");
        return;
    }
    notes_add(&caption->working, INK_RED, "radius = %s\ncentre to fourth corner = %s",
              neat(flip.circle.radius).text, neat(distance).text);
    notes_add(&caption->why, INK_TEXT, "%s",
              distance > flip.circle.radius * (1 - 1e-9)
                  ? "All four corners lie on one circle, so either diagonal will do."
                  : "Cut the other way, the circle holds the fourth corner. The mesher flips such "
                    "edges until none is left, which avoids thin triangles.");
}

static void explain(const Diagram *diagram, Caption *caption) {
    static const char *const titles[] = {"The walls", "Triangles", "The empty circle",
                                         "The other diagonal"};
    const MeshDiagram *self = (const MeshDiagram *)diagram;
    caption->title = titles[diagram->stage];
    if (diagram->stage == STAGE_FLIP) {
        explain_flip(self, caption);
    } else if (diagram->stage == STAGE_CIRCLE) {
        Circle circle = own_circle(self);
        notes_add(&caption->working, INK_GREEN, "centre = %s\nradius = %s",
                  neat_vector(circle.center).text, neat(circle.radius).text);
        notes_add(&caption->why, INK_TEXT,
                  "Delaunay's rule: the circle through a triangle's corners holds no other corner, "
                  "unless a wall hides it from the triangle.");
    } else {
        if (diagram->stage == STAGE_TRIANGLES)
            notes_add(&caption->working, INK_TRIANGLE, "%u triangles, out to a frame",
                      self->mesh->triangle_count);
        notes_add(&caption->why, INK_TEXT,
                  "Cut into triangles whose edges include every wall, a room leaves the ball only "
                  "three edges to test, however large it is.");
    }
}

static bool touches_frame(const Mesh *mesh, uint32_t triangle) {
    const HalfEdge *edges = &mesh->edges[3 * triangle];
    return edges[0].origin < FRAME_CORNERS || edges[1].origin < FRAME_CORNERS ||
           edges[2].origin < FRAME_CORNERS;
}

static void vary(Diagram *diagram, double right, double up) {
    MeshDiagram *self = (MeshDiagram *)diagram;
    uint32_t count = self->mesh->triangle_count, step = right + up > 0 ? 1 : count - 1;
    uint32_t start = self->triangle;
    do
        self->triangle = (self->triangle + step) % count;
    while (self->triangle != start && touches_frame(self->mesh, self->triangle));
}

Diagram *mesh_diagram(const Sim *sim, int ball) {
    static const DiagramOps ops = {bounds, draw, explain, vary, .varies = VARIES_TRIANGLE};
    MeshDiagram *self = diagram_new(sizeof *self, &ops, STAGE_FLIP);
    self->sim = sim;
    self->mesh = world_mesh(sim_world(sim));
    self->ball = ball;
    self->triangle = sim_ball_triangle(sim, ball);
    return &self->diagram;
}
