// The reflection diagram: how a bounce is computed.
#include "draw/teach/grid.h"
#include "draw/teach/sketch.h"

typedef struct {
    Diagram diagram;
    Bounce real, shown;
    double swing, tilt;
} ReflectionDiagram;

static const Bounce *bounce_of(const Diagram *diagram) {
    return &((const ReflectionDiagram *)diagram)->shown;
}

static Stage stage_of(const Diagram *diagram) {
    return reflection_stage(bounce_of(diagram), diagram->stage);
}

static Sketch present_sketch(const Diagram *diagram) {
    return sketch_of(bounce_of(diagram), stage_of(diagram), diagram->to_scale);
}

// The same for every stage that shows velocities, so that nothing moves as the diagram grows.
static Box bounds(const Diagram *diagram) {
    const Bounce *bounce = bounce_of(diagram);
    if (!diagram_shows_velocities(diagram))
        return places_bounds(bounce);
    Sketch s = sketch_of(bounce, STAGE_TURN, diagram->to_scale);
    bool corner = bounce->event.touch == TOUCH_CORNER;
    Vec points[] = {vec_add(s.contact, corner ? vec_scale(bounce->walls[0], CORNER_REACH)
                                              : vec_scale(s.side, s.reach)),
                    vec_add(s.contact, corner ? vec_scale(bounce->walls[1], CORNER_REACH)
                                              : vec_scale(s.side, -s.reach)),
                    vec_along(s.contact, s.n, -greater(BEHIND, 2 * s.other_radius)),
                    vec_scale(s.n, greater(1.1, s.scale.normal)),
                    vec_scale(s.reflection->incoming, -1.15 * s.scale.unit),
                    vec_scale(reflection_is_moving(s.reflection) ? s.flipped : s.behind, 1.15),
                    vec_add(s.stretched, s.lane),
                    vec_along(s.other, bounce->event.their.incoming, -s.scale.unit),
                    vec_along(s.other, bounce->event.their.outgoing, s.scale.unit),
                    s.flipped,
                    s.stretched,
                    s.turned,
                    s.pushed,
                    s.rubbed,
                    s.steered};
    Box box = box_grow(box_include_all(box_empty(), points, COUNT_OF(points)), 0.14);
    box.low = vec_sub(box.low, vec(0.12, 0.04)); // for the grid's numbers
    return box;
}

static void draw(const Diagram *diagram, Pen *pen) {
    if (!diagram_shows_velocities(diagram)) {
        places_draw(pen, bounce_of(diagram), stage_of(diagram));
        return;
    }
    Sketch s = present_sketch(diagram);
    if (s.scale.tall == 1 && s.scale.wide == 1)
        grid_draw(pen, ORIGIN, s.scale.unit);
    sketch_arrows(pen, &s);
    sketch_surface(pen, &s);
}

static void explain(const Diagram *diagram, Caption *caption) {
    reflection_explain(bounce_of(diagram), stage_of(diagram), diagram->to_scale, caption);
}

static void vary(Diagram *diagram, double right, double up) {
    ReflectionDiagram *self = (ReflectionDiagram *)diagram;
    // Near the limit, a smaller step may still fit.
    for (int size = DIAGRAM_STEP_DEGREES; size > 0; size--) {
        double swing = self->swing - round(right * size), tilt = self->tilt + round(up * size);
        if (bounce_vary(&self->real, swing, tilt, &self->shown)) {
            self->swing = swing;
            self->tilt = tilt;
            break;
        }
    }
    diagram->varied = self->swing != 0 || self->tilt != 0;
    diagram->stages = reflection_stage_count(&self->shown);
    diagram_go_to(diagram, diagram->stage);
}

static const DiagramOps ops = {bounds, draw, explain, vary, .varies = VARIES_TILT};

Diagram *reflection_diagram(const Sim *sim, const Event *event) {
    Bounce bounce = bounce_study(sim, event);
    ReflectionDiagram *self = diagram_new(sizeof *self, &ops, reflection_stage_count(&bounce));
    self->real = self->shown = bounce;
    return &self->diagram;
}

const Bounce *reflection_diagram_bounce(const Diagram *diagram) {
    return diagram->ops == &ops ? bounce_of(diagram) : NULL;
}

bool diagram_shows_velocities(const Diagram *diagram) {
    return diagram->ops == &ops && !reflection_shows_places(bounce_of(diagram), stage_of(diagram));
}

Vec diagram_arrow(const Diagram *diagram, Vec vector) {
    if (!diagram_shows_velocities(diagram))
        return vector;
    Sketch s = present_sketch(diagram);
    return scale_arrow(&s.scale, vector);
}

Vec diagram_place(const Diagram *diagram, Vec point) {
    if (!diagram_shows_velocities(diagram))
        return point;
    const Event *event = &bounce_of(diagram)->event;
    if (event->touch == TOUCH_BALL && vec_equal(point, event->their.position))
        return present_sketch(diagram).other;
    return diagram_arrow(diagram, vec_sub(point, event->position));
}
