// Filling in events.
#include "sim/ball/body.h"
#include "sim/sim.h"

static double spin_of(const Body *body, double rim) {
    return rim != 0 ? degrees(rim / body->radius) : 0;
}

void body_describe(const Sim *sim, const Body *body, EventKind kind, Event *event) {
    event->kind = kind;
    event->time = body->start;
    event->ball = body_number(sim, body);
    event->position = vec_add(body->path.position, body->build.origin);
    event->velocity = body->path.velocity;
    event->radius = body->radius;
    event->spin = spin_of(body, body->turning.rim);
    event->triangle = body->triangle;
    event->wall = event->mover = event->other = NO_INDEX;
    event->zone = body->zone;
    event->refracted = false;
}

static void describe_party(const Body *body, Party *party) {
    party->position = vec_add(body->path.position, body->build.origin);
    party->outgoing = body->path.velocity;
    party->radius = body->radius;
    party->mass = body->build.mass;
    party->inertia = body->build.inertia;
    party->spin_in = spin_of(body, party->spin_in);
    party->spin_out = spin_of(body, party->spin_out);
}

static void describe_curve(const OutlineCurve *curve, Event *event) {
    event->curve = curve->curve.ellipse;
    event->wall_from = curve->curve.ends[curve->clockwise];
    event->wall_to = curve->curve.ends[!curve->clockwise];
}

// A stub is part of its curve, to all but the engine.
static void describe_segment(const WallSegment *segment, const Outline *outline,
                             const OutlineCurve *curves, Event *event) {
    if (segment->kind == SEGMENT_STRAIGHT) {
        event->wall_from = outline->points.items[segment->index];
        event->wall_to = outline_end(outline, segment->index);
        return;
    }
    describe_curve(&curves[segment->index], event);
    event->touch = event->touch == TOUCH_FACE ? TOUCH_CURVE : event->touch;
    event->wall_from = event->wall_to = event->contact;
}

static void describe_surface(const Sim *sim, const Contact *contact, Event *event) {
    const World *world = sim->world;
    if (contact->edge == MESH_NONE)
        return;
    if (contact->wall != NO_INDEX && contact->touch == TOUCH_CURVE) {
        describe_curve(&world->curves[contact->edge], event);
    } else if (contact->wall != NO_INDEX) {
        describe_segment(world_segment(world, contact->edge),
                         &world->def.walls.items[contact->wall].outline, world->curves, event);
    } else if (contact->mover != NO_INDEX) {
        const Cutting *parts = &world->mover_shapes[contact->mover].parts;
        if (contact->touch == TOUCH_CURVE)
            describe_curve(&parts->curves.items[contact->edge], event);
        else
            describe_segment(&parts->segments.items[contact->edge],
                             &world->def.movers.items[contact->mover].outline, parts->curves.items,
                             event);
        Vec center = event->curve.center, origin = sim_mover_point(sim, contact->mover, center);
        event->curve.axis = vec_unit(vec_sub(
            sim_mover_point(sim, contact->mover, vec_along(center, event->curve.axis, world->size)),
            origin));
        event->curve.center = origin;
        if (!vec_equal(event->wall_from, event->wall_to)) {
            event->wall_from = sim_mover_point(sim, contact->mover, event->wall_from);
            event->wall_to = sim_mover_point(sim, contact->mover, event->wall_to);
        }
    }
}

void body_describe_hit(const Sim *sim, const Body *body, const Body *other, const Contact *contact,
                       EventKind kind, Event *event) {
    body_describe(sim, body, kind, event);
    event->wall = contact->wall;
    event->mover = contact->mover;
    event->touch = (Touch)contact->touch;
    event->contact = event->wall_from = event->wall_to = contact->point;
    event->curve = (Ellipse){0};
    event->steered = false;
    describe_party(body, &event->own);
    if (other) {
        event->other = body_number(sim, other);
        describe_party(other, &event->their);
    } else {
        event->their = (Party){0};
    }
    describe_surface(sim, contact, event);
    if (kind == EVENT_CORNER)
        event->touch = TOUCH_CORNER;
}

void body_steer(const Sim *sim, Body *body, Event *event) {
    const Surface *surface = &event->reflection.surface;
    Vec velocity = event->velocity;
    if (!sim->hook || !sim->hook->steer(sim->hook->game, event, &velocity) ||
        !(vec_dot(vec_sub(velocity, surface->velocity), surface->normal) > 0))
        return;
    body->path.velocity = event->velocity = event->own.outgoing = velocity;
    event->steered = true;
}
