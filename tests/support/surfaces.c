#include "support/surfaces.h"

#include "geom/polygon.h"
#include "support/arcs.h"

typedef struct {
    Vec center;
    double radius, range;
    Near kind; // of the outline that is being tried
    Nears *found;
} Probe;

static void try_point(Probe *probe, Vec point, bool is_tip) {
    Near near = probe->kind;
    near.gap = vec_distance(probe->center, point) - probe->radius;
    if (near.gap > probe->range || probe->found->count == COUNT_OF(probe->found->items))
        return;
    near.point = point;
    near.normal = vec_unit(vec_sub(probe->center, point));
    near.is_tip = is_tip;
    probe->found->items[probe->found->count++] = near;
}

static void try_segment(Probe *probe, Vec from, Vec to) {
    Vec along = vec_sub(to, from), offset = vec_sub(probe->center, from);
    double share = vec_dot(offset, along) / vec_square(along);
    int before = probe->found->count;
    try_point(probe, vec_lerp(from, to, clamp(share, 0, 1)), share < 0 || share > 1);
    // A point that lies on the wall gives no direction.
    if (probe->found->count > before && share >= 0 && share <= 1)
        probe->found->items[before].normal =
            vec_scale(vec_unit(vec_perp(along)), copysign(1, vec_cross(along, offset)));
}

static void try_arc(Probe *probe, const Arc *arc) {
    Vec feet[MAX_FEET], radii = arc->ellipse.radii;
    double height = sqrt(arc_equation(arc, probe->center) + 1) - 1;
    if (fabs(height) * lesser(radii.x, radii.y) > probe->radius + probe->range)
        return;
    for (int i = arc_feet(arc, probe->center, feet); i-- > 0;) {
        int before = probe->found->count;
        bool is_tip =
            vec_equal(feet[i], arc_point(arc, 0)) || vec_equal(feet[i], arc_point(arc, 1));
        try_point(probe, feet[i], is_tip);
        if (probe->found->count > before && !is_tip)
            probe->found->items[before].normal =
                vec_scale(arc_gradient(arc, feet[i]), copysign(1, height));
    }
}

static void try_outline(Probe *probe, const Outline *outline) {
    for (size_t i = 0, arc = 0; i < outline_segments(outline);) {
        if (arc < outline->arcs.count && outline->arcs.items[arc].first == i) {
            try_arc(probe, &outline->arcs.items[arc]);
            i += outline->arcs.items[arc++].count;
        } else {
            try_segment(probe, outline->points.items[i], outline_end(outline, i));
            i++;
        }
    }
}

static Material filled_in(Material material, Physics physics) {
    material.restitution = material.own_restitution ? material.restitution : physics.restitution;
    material.grip = material.own_grip ? material.grip : physics.grip;
    return material;
}

Vec carried_by(const MoverDef *mover, Vec point, double from, double to) {
    return mover->turns ? vec_add(mover->pivot, vec_turn(vec_sub(point, mover->pivot),
                                                         vec_from_degrees(to - from)))
                        : vec_along(point, mover->axis, to - from);
}

void surfaces_near(const Sim *sim, Vec center, double radius, double range, Nears *found) {
    const WorldDef *def = world_def(sim_world(sim));
    Probe probe = {center, radius, range, .found = found};
    found->count = 0;
    for (int i = 0; i < (int)def->walls.count; i++) {
        const WallDef *wall = &def->walls.items[i];
        probe.kind = (Near){
            .material = filled_in(wall->material, sim_physics(sim)), .wall = i, .mover = NO_INDEX};
        try_outline(&probe, &wall->outline);
    }
    for (int i = 0; i < (int)def->movers.count; i++) {
        const MoverDef *mover = &def->movers.items[i];
        double place = sim_mover_place(sim, i);
        probe.center = carried_by(mover, center, place, 0);
        probe.radius = radius + mover->padding;
        probe.kind = (Near){
            .material = filled_in(mover->material, sim_physics(sim)), .wall = NO_INDEX, .mover = i};
        int first = found->count;
        try_outline(&probe, &mover->outline);
        for (Near *it = found->items + first; it < array_end(found); it++) {
            it->normal = vec_turn(it->normal, vec_from_degrees(mover->turns ? place : 0));
            it->point =
                vec_along(carried_by(mover, it->point, 0, place), it->normal, mover->padding);
        }
    }
}

Physics physics_at(const Sim *sim, Vec point) {
    const WorldDef *def = world_def(sim_world(sim));
    Physics level = sim_physics(sim), physics = level;
    for (const ZoneDef *zone = def->zones.items; zone < array_end(&def->zones); zone++) {
        const Outline *outline = &zone->outline;
        if (outline->arcs.count
                ? arc_equation(outline->arcs.items, point) < 0
                : polygon_contains(outline->points.items, outline->points.count, point)) {
            physics.gravity = zone->own_gravity ? zone->gravity : level.gravity;
            physics.friction = zone->own_friction ? zone->friction : level.friction;
        }
    }
    return physics;
}

double seam_distance(const Sim *sim, Vec point) {
    const WorldDef *def = world_def(sim_world(sim));
    Nears found;
    found.count = 0;
    Probe probe = {point, 0, INFINITY, .found = &found};
    for (const ZoneDef *zone = def->zones.items; zone < array_end(&def->zones); zone++)
        try_outline(&probe, &zone->outline);
    double least = INFINITY;
    for (const Near *it = found.items; it < array_end(&found); it++)
        least = lesser(least, it->gap);
    return least;
}
