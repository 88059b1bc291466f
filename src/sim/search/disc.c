// A disc against an edge: its centre against the edge's line moved out by the radius, and against
// a circle round each end.
#include "sim/ball/slide.h"
#include "sim/search/sweep.h"

static double meets_tip(const Sim *sim, const Body *body, uint32_t edge, Vec tip, double limit,
                        Contact *hit) {
    Path relative = body->path;
    relative.position = vec_sub(relative.position, tip);
    double time = path_meets_circle(&relative, body->radius, sim->world->slack, limit);
    if (time < INFINITY)
        *hit = (Contact){tip, vec_unit(path_point(&relative, time)), edge, TOUCH_TIP, false};
    return time;
}

// The first time from `time` on at which the centre is abreast of the edge, or might be. The very
// end of a face belongs to it only for a disc that is heading onto it.
static double time_abreast(const Path *path, Vec end, Vec inward, double join, double time) {
    Path there = path_from(path, time);
    double inside = vec_dot(vec_sub(there.position, end), inward);
    if (inside >= (normal_part(there.velocity, inward) < 0 ? join : -join))
        return time;
    double later = path_meets_line(&there, -inside, vec_neg(inward), 0);
    return later > 0 ? time + later : INFINITY;
}

double disc_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit,
                       Contact *hit) {
    const Mesh *mesh = &sim->world->mesh;
    const Path *path = &body->path;
    Vec from = mesh_from(mesh, edge), to = mesh_to(mesh, edge);
    Vec normal = world_edge_normal(sim->world, edge), tangent = vec_neg(vec_perp(normal));
    double gap = vec_dot(vec_sub(path->position, from), normal) - body->radius;
    double time = path_meets_line(path, gap, normal, 0);
    if (time > limit && gap >= -sim->world->slack)
        return INFINITY;

    // Having only grazed a tip, it may come onto the face from the side, a hair too deep.
    double face_time = INFINITY;
    for (int tries = 0; tries < 3 && time <= limit && face_time == INFINITY; tries++) {
        double abreast = greater(time_abreast(path, from, tangent, mesh->join, time),
                                 time_abreast(path, to, vec_neg(tangent), mesh->join, time));
        Vec offset = vec_sub(path_point(path, time), from);
        if (abreast > time) {
            time = abreast <= limit ? path_meets_line(path, gap, normal, abreast) : INFINITY;
        } else if (vec_dot(offset, normal) > body->radius / 2) {
            *hit = (Contact){vec_along(from, tangent, vec_dot(offset, tangent)), normal, edge,
                             TOUCH_FACE, false};
            if (tries == 0 && gap >= -sim->world->slack)
                return time;
            limit = face_time = time;
        }
    }
    double first = meets_tip(sim, body, edge, from, limit, hit);
    double second = meets_tip(sim, body, edge, to, lesser(first, limit), hit);
    return lesser(face_time, lesser(first, second));
}

// Whether the second is a tip that does not stand out from the line that the first touches.
static bool is_flush_tip(const Sim *sim, const Contact *first, const Contact *second) {
    return second->touch == TOUCH_TIP &&
           vec_dot(vec_sub(second->point, first->point), first->normal) <= 2 * sim_join(sim);
}

void disc_merge_contacts(const Sim *sim, const Body *body, Contact *first, const Contact *second) {
    if (is_flush_tip(sim, first, second))
        return;
    if (is_flush_tip(sim, second, first)) {
        bool corner = first->corner;
        *first = *second;
        first->corner = corner;
    } else if (body->state == BALL_FLYING && !slide_is_smooth(sim, first, second)) {
        first->corner = true;
    }
}
