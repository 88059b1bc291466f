// Snell's law, where a flying ball's centre passes between zones of different index.
#include "sim/ball/body.h"
#include "sim/search/curve.h"
#include "sim/search/walk.h"

static double index_of(const Sim *sim, int zone) {
    return zone == NO_INDEX ? 1 : sim->world->def.zones.items[zone].index;
}

double body_index_ratio(const Sim *sim, const Body *body, int beyond) {
    return index_of(sim, body->zone) / index_of(sim, beyond);
}

// Adds the normals, against the velocity, of a zone's sides that pass through the ball's centre.
static Vec add_normals(const Sim *sim, const Body *body, int zone, Vec sum) {
    if (zone == NO_INDEX)
        return sum;
    const Outline *outline = &sim->world->def.zones.items[zone].outline;
    Vec point = body->path.position;
    for (size_t i = 0, next = 0; i < outline_segments(outline); i++) {
        Vec from = outline->points.items[i], to = outline_end(outline, i);
        Vec foot = vec_nearest_on_segment(point, from, to);
        Vec normal = vec_unit(vec_perp(vec_sub(to, from)));
        if (next < outline->arcs.count && outline->arcs.items[next].first == i) {
            const Arc *arc = &outline->arcs.items[next++];
            Vec unit = vec_unit(ellipse_unit(&arc->ellipse, point));
            double turn = remainder(vec_degrees(unit) - arc->from - arc->sweep / 2, 360);
            foot = arc_point(arc, clamp(0.5 + turn / arc->sweep, 0, 1));
            normal = ellipse_normal(&arc->ellipse, unit);
            i += arc->count - 1;
        }
        if (vec_distance(point, foot) <= 2 * sim->world->tolerance.touch)
            sum = vec_along(sum, normal, vec_dot(normal, body->path.velocity) > 0 ? -1 : 1);
    }
    return sum;
}

// The walk names no surface at a vertex, and only a chord where two arcs meet. A true corner acts
// as the mean of its sides.
static Vec surface_normal(const Sim *sim, const Body *body, int beyond) {
    const Contact *seam = &body->contact;
    if (seam->edge != MESH_NONE &&
        (seam->touch == TOUCH_CURVE ||
         world_segment(sim->world, seam->edge)->kind == SEGMENT_STRAIGHT))
        return seam->normal;
    Vec sum = add_normals(sim, body, beyond, add_normals(sim, body, body->zone, vec(0, 0)));
    return vec_unit(vec_is_zero(sum) ? vec_neg(body->path.velocity) : sum);
}

// The ball has just got past the surface, and belongs on the side that it came from.
static void step_back(const Sim *sim, Body *body, Vec normal) {
    const Contact *seam = &body->contact;
    if (seam->edge != MESH_NONE && seam->touch == TOUCH_CURVE)
        body->path.position = vec_along(seam->point, normal, curve_offset(sim, body, seam->edge));
    body->side = normal;
    body->triangle = walk_first_triangle(sim, body->path.position, normal, body->triangle);
}

void body_refract(const Sim *sim, Body *body, int beyond, Event *event) {
    Vec incoming = body->path.velocity, normal = surface_normal(sim, body, beyond);
    double ratio = body_index_ratio(sim, body, beyond);
    event->index_in = index_of(sim, body->zone);
    event->index_out = index_of(sim, beyond);
    Reflection turn = reflect(incoming, (Surface){.normal = normal, .restitution = 1});
    // The sine and the speed are each multiplied by the ratio.
    Vec along = vec_scale(vec_add(incoming, turn.projection), ratio * ratio);
    double across = ratio * ratio * vec_square(incoming) - vec_square(along);
    if (across > 0) {
        turn.turned = turn.outgoing = vec_along(along, normal, -sqrt(across));
        body->zone = beyond;
    } else {
        step_back(sim, body, normal);
        body->bounces++;
    }
    body->path.velocity = turn.outgoing;
    Contact surface = {body->path.position, normal, .wall = NO_INDEX, .mover = NO_INDEX,
                       .edge = MESH_NONE};
    event->own =
        (Party){.incoming = incoming, .spin_in = body->turning.rim, .spin_out = body->turning.rim};
    body_describe_hit(sim, body, NULL, &surface, across > 0 ? EVENT_ZONE : EVENT_BOUNCE, event);
    event->refracted = across > 0;
    event->reflection = turn;
    event->wall_from = vec_sub(event->contact, vec_perp(normal));
    event->wall_to = vec_add(event->contact, vec_perp(normal));
    event->grip = 0;
    event->rub = vec(0, 0);
    event->contacts = 1;
    body_launch(sim, body, turn.outgoing);
}
