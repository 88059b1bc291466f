// A disc against an edge: its centre against the edge's line moved out by the radius, and against
// a circle round each end.
#include "sim/search/edge.h"

double disc_meets_tip(const World *world, const Path *path, double radius, uint32_t edge, Vec tip,
                      double limit, Contact *hit) {
    Path relative = *path;
    relative.position = vec_sub(relative.position, tip);
    double time = path_meets_circle(&relative, radius, world->tolerance.slack, limit);
    if (time < INFINITY)
        *hit = edge_contact(world, edge, tip, vec_unit(vec_sub(path_point(path, time), tip)),
                            TOUCH_TIP);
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
    double time = path_meets_wall(sim->world, path, gap, normal, 0);
    if (time > limit && gap >= -sim->world->tolerance.slack)
        return INFINITY;

    // Having only grazed a tip, it may come onto the face from the side, too deep by rounding.
    double face_time = INFINITY;
    for (int tries = 0; tries < 3 && time <= limit && face_time == INFINITY; tries++) {
        double abreast = greater(time_abreast(path, from, tangent, mesh->join, time),
                                 time_abreast(path, to, vec_neg(tangent), mesh->join, time));
        Vec offset = vec_sub(path_point(path, time), from);
        if (abreast > time) {
            time = abreast <= limit ? path_meets_wall(sim->world, path, gap, normal, abreast)
                                    : INFINITY;
        } else if (vec_dot(offset, normal) > body->radius / 2) {
            *hit = edge_contact(sim->world, edge,
                                vec_along(path_point(path, time), normal, -body->radius), normal,
                                TOUCH_FACE);
            if (tries == 0 && gap >= -sim->world->tolerance.slack)
                return time;
            limit = face_time = time;
        }
    }
    double first = disc_meets_tip(sim->world, path, body->radius, edge, from, limit, hit);
    double second =
        disc_meets_tip(sim->world, path, body->radius, edge, to, lesser(first, limit), hit);
    return lesser(face_time, lesser(first, second));
}
