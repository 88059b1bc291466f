#include "sim/search/distance.h"

#include "sim/search/curve.h"
#include "sim/search/edge.h"
#include "sim/search/flood.h"

static double edge_gap(const Sim *sim, const Body *body, uint32_t edge) {
    if (body->build.shape.count)
        return shape_gap(sim, body, edge);
    const Mesh *mesh = &sim->world->mesh;
    Vec center = body->path.position;
    Vec nearest = vec_nearest_on_segment(center, mesh_from(mesh, edge), mesh_to(mesh, edge));
    return vec_distance(center, nearest) - body->radius;
}

// A curve's ends are another's, or lie on stubs, so they need no measuring.
static double curve_distance(const World *world, const Curve *curve, Vec point) {
    return curve_is_abreast(curve, point, world->tolerance.join)
               ? fabs(curve_foot(curve, point).height)
               : INFINITY;
}

// A corner, drawn in so far that what only touches the shape is outside it.
static Vec inner_corner(const World *world, const Body *body, size_t index) {
    Vec corner = body_corner(body, index),
        before = body_corner(body, index + body->build.shape.count - 1);
    Vec in = vec_unit(vec_sub(corner, before)),
        out = vec_unit(vec_sub(body_corner(body, index + 1), corner));
    corner = vec_along(corner, vec_sub(out, in), 2 * world->tolerance.touch / vec_cross(in, out));
    return vec_add(body->path.position, corner);
}

// Whether a curve cuts through one side of a shape.
static bool is_crossed(const World *world, const Body *body, const Curve *curve, size_t index) {
    Vec from = inner_corner(world, body, index),
        along = vec_sub(inner_corner(world, body, index + 1), from);
    double level = curve_level(curve, from), rate = vec_dot(curve_gradient(curve, from), along);
    double bend = vec_dot(along, curve_bend(curve, along)), square = rate * rate - 2 * bend * level;
    double sum = rate + copysign(sqrt(greater(square, 0)), rate),
           shares[] = {-sum / bend, -2 * level / sum};
    for (int i = 0; i < 2 && square > 0; i++) {
        Vec point = vec_along(from, along, shares[i]);
        if (shares[i] >= 0 && shares[i] <= 1 && curve_holds(curve, point, world->tolerance.join))
            return true;
    }
    return false;
}

// A curve is nearest to a shape at a corner's foot, or where it is parallel to a side. `skipped` is
// a corner to leave out.
static double shape_curve_gap(const World *world, const Body *body, const Curve *curve,
                              size_t skipped) {
    double gap = INFINITY;
    for (size_t i = 0; i < body->build.shape.count; i++) {
        Vec corner = vec_add(body->path.position, body_corner(body, i)), point;
        Vec inward = vec_perp(vec_unit(vec_sub(body_corner(body, i + 1), body_corner(body, i))));
        if (curve_point_facing(curve, inward, &point))
            gap = lesser(gap, shape_point_gap(body, point));
        if (is_crossed(world, body, curve, i))
            return -INFINITY;
        if (i == skipped || !curve_is_abreast(curve, corner, world->tolerance.join))
            continue;
        gap = lesser(gap, fabs(curve_foot(curve, corner).height));
    }
    return gap;
}

static double obstacle_gap(const Sim *sim, const Body *body, Obstacle obstacle) {
    if (!obstacle.is_curve)
        return edge_gap(sim, body, obstacle.index);
    const Curve *curve = &sim->world->curves[obstacle.index].curve;
    if (body->build.shape.count)
        return shape_curve_gap(sim->world, body, curve, SIZE_MAX);
    Curve part;
    curve = curve_within_reach(curve, body->path.position, body->radius, &part);
    return curve_distance(sim->world, curve, body->path.position) - body->radius;
}

int gather_overlap(const Sim *sim, const Body *body, int wall, double depth) {
    const World *world = sim->world;
    int found = NO_INDEX;
    Flood flood;
    flood_around(&flood, sim, body, 2 * world->tolerance.touch);
    for (Obstacle obstacle; found == NO_INDEX && flood_next(&flood, &obstacle);) {
        int own = obstacle.is_curve ? world->curves[obstacle.index].wall
                                    : world_segment(world, obstacle.index)->wall;
        bool counts = own != NO_INDEX && !sim_is_open(sim, own) &&
                      (wall == NO_INDEX ? !world->def.walls.items[own].one_way : own == wall);
        if (counts && obstacle_gap(sim, body, obstacle) < -depth)
            found = own;
    }
    flood_end(&flood);
    return found;
}

double gather_clearance(const Sim *sim, const Body *body, double range) {
    const World *world = sim->world;
    const Contact *support = &body->contact;
    Flood flood;
    flood_around(&flood, sim, body, range);
    for (Obstacle obstacle; range > 0 && flood_next(&flood, &obstacle);) {
        if (!obstacle.is_curve) {
            range = lesser(range, obstacle_gap(sim, body, obstacle));
            continue;
        }
        const OutlineCurve *curve = &world->curves[obstacle.index];
        bool is_support =
            !body->clustered && support->touch == TOUCH_CURVE && support->edge == obstacle.index;
        if (!is_support && curve->wall == NO_INDEX)
            range = lesser(range, curve_distance(world, &curve->curve, body->path.position));
        else if (!is_support)
            range = lesser(range, obstacle_gap(sim, body, obstacle));
        else if (body->build.shape.count && curve->wall != NO_INDEX)
            range = lesser(range, shape_curve_gap(world, body, &curve->curve, support->corner));
    }
    flood_end(&flood);
    return greater(range, 0);
}

bool gather_is_stopped_by(const Sim *sim, const Body *body, const Contact *contact) {
    const World *world = sim->world;
    if (!world->def.walls.items[contact->wall].one_way)
        return true;
    bool on_edge = contact->touch != TOUCH_CURVE && contact->edge != MESH_NONE;
    if (on_edge && vec_dot(contact->normal, world_segment(world, contact->edge)->normal) <= 0)
        return false;
    return gather_overlap(sim, body, contact->wall, 2 * world->tolerance.touch) == NO_INDEX;
}
