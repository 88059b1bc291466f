#include "check/slivers.h"

#define ON_CURVE 0.1 // a point's distance from the curve, as a share of that from its piece

// In the measure that makes the curve the unit circle.
static Vec on_unit_circle(const Outline *curve, Vec point) {
    Vec offset = vec_sub(point, curve->center);
    return vec(offset.x / curve->radii.x, offset.y / curve->radii.y);
}

static Vec inward(const Outline *curve, Vec point) {
    Vec unit = on_unit_circle(curve, point);
    return vec_unit(vec(-unit.x / curve->radii.x, -unit.y / curve->radii.y));
}

double sliver_depth(const Outline *curve) {
    Vec middle = vec_lerp(curve->points.items[0], curve->points.items[1], 0.5);
    double depth = greater(1 - vec_length(on_unit_circle(curve, middle)), 1e-15);
    return depth * greater(curve->radii.x, curve->radii.y);
}

Vec sliver_escape(const Outline *curve, Vec position) {
    double depth = sliver_depth(curve);
    Vec moved = vec_along(position, inward(curve, position), 1.5 * depth);
    int decimals = (int)ceil(-log10(0.7 * depth)); // rounding moves it by under half the depth
    return vec(text_round(moved.x, decimals), text_round(moved.y, decimals));
}

int sliver_shutting_out(const World *world, const Ball *ball, uint32_t *hint) {
    const Mesh *mesh = world_mesh(world);
    *hint = mesh_locate(mesh, ball->position, *hint);
    for (uint32_t edge = 3 * *hint; edge < 3 * *hint + 3; edge++) {
        int wall = world_edge_wall(world, edge);
        if (wall == NO_INDEX || !world_level(world)->walls.items[wall].outline.curved)
            continue;
        const Outline *curve = &world_level(world)->walls.items[wall].outline;
        Vec from = mesh_from(mesh, edge), in = inward(curve, ball->position);
        Vec across = vec_unit(vec_perp(vec_sub(mesh_to(mesh, edge), from)));
        double off_piece = vec_dot(vec_sub(ball->position, from), across);
        double off_curve = fabs(vec_length(on_unit_circle(curve, ball->position)) - 1) *
                           greater(curve->radii.x, curve->radii.y);
        bool outside = off_piece > mesh->join && vec_dot(across, in) < 0;
        if (outside && off_curve < ON_CURVE * off_piece && vec_dot(ball->velocity, in) > 0)
            return wall;
    }
    return NO_INDEX;
}
