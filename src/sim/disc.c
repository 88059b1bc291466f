// A disc against an edge: its centre against the edge's line moved out by the radius, and against
// a circle round each end.
#include "sim/slide.h"
#include "sim/sweep.h"

static double meets_tip(const Sim *sim, const Body *body, uint32_t edge, Vec tip, double limit,
                        Contact *hit) {
    Path relative = body->path;
    relative.position = vec_sub(relative.position, tip);
    double time = path_meets_circle(&relative, body->radius, sim->world->slack, limit);
    if (time < INFINITY)
        *hit = (Contact){tip, vec_unit(path_point(&relative, time)), edge, TOUCH_TIP, false};
    return time;
}

double disc_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit,
                       Contact *hit) {
    const Mesh *mesh = &sim->world->mesh;
    const Path *path = &body->path;
    Vec from = mesh_from(mesh, edge), to = mesh_to(mesh, edge);
    Vec normal = world_edge_normal(sim->world, edge), tangent = vec_neg(vec_perp(normal));
    double gap = vec_dot(vec_sub(path->position, from), normal) - body->radius;
    double time = path_meets_line(path, gap, normal, 0);
    bool reaches_line = time <= limit;
    if (!reaches_line && gap >= -sim->world->slack)
        return INFINITY;

    double face_time = INFINITY;
    if (reaches_line) {
        Path there = path_from(path, time);
        double past_start = vec_dot(vec_sub(there.position, from), tangent);
        double before_end = vec_dot(vec_sub(to, there.position), tangent);
        // The very end of a face belongs to it only for a disc that is heading onto it.
        double heading = normal_part(there.velocity, tangent);
        if (past_start >= (heading < 0 ? mesh->join : -mesh->join) &&
            before_end >= (heading > 0 ? mesh->join : -mesh->join) &&
            vec_dot(vec_sub(there.position, from), normal) > 0) {
            *hit = (Contact){vec_along(from, tangent, past_start), normal, edge, TOUCH_FACE, false};
            if (gap >= -sim->world->slack)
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
