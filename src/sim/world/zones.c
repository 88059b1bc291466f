// Which zone a point lies in. Straight outlines are edges of the mesh, so one point speaks for all
// the triangles that can be reached from it without crossing one. Only in a triangle that a zone's
// curve runs through does the point itself matter.
#include "sim/world/data.h"

enum { UNSEEN = NO_INDEX - 1 };

typedef ARRAY(uint32_t) Region;

static bool is_divided(const World *world, uint32_t triangle) {
    if (!world->has_curved_zones)
        return false;
    CurveList list = world_curves_in(world, triangle);
    // Zones' curves come last.
    return list.next < list.end && world->curves[list.end[-1]].wall == NO_INDEX;
}

static Vec centroid(const Mesh *mesh, uint32_t triangle) {
    uint32_t edge = 3 * triangle;
    return vec_lerp(vec_lerp(mesh_from(mesh, edge), mesh_to(mesh, edge), 0.5),
                    mesh_apex(mesh, edge), 1.0 / 3);
}

static int search_zones(const World *world, uint32_t triangle, Vec point) {
    // On an edge, the triangle says which side the point is on. The 0.0123 is arbitrary: it keeps
    // the probe's y from equalling that of a vertex, which outlines share only to rounding.
    Vec inward = vec_unit(vec_sub(centroid(&world->mesh, triangle), point));
    Vec probe = vec_along(point, vec_add(inward, vec(0, 0.0123)), world->tolerance.touch);
    for (size_t zone = world->def.zones.count; zone-- > 0;) {
        const ZoneShape *shape = &world->zone_shapes[zone];
        if (box_contains(shape->box, point) && cutting_encloses(&shape->parts, point, probe))
            return (int)zone;
    }
    return NO_INDEX;
}

int world_zone_at(const World *world, uint32_t triangle, Vec point) {
    return is_divided(world, triangle) ? search_zones(world, triangle, point)
                                       : world_triangle_zone(world, triangle);
}

static void flood(const World *world, Region *region) {
    for (size_t i = 0; i < region->count && !is_divided(world, region->items[0]); i++) {
        uint32_t first = 3 * region->items[i];
        for (uint32_t edge = first; edge < first + 3; edge++) {
            HalfEdge half = world->mesh.edges[edge];
            if (half.segment == MESH_NONE && half.twin != MESH_NONE &&
                world->zones[half.twin / 3] == UNSEEN && !is_divided(world, half.twin / 3)) {
                world->zones[half.twin / 3] = NO_INDEX;
                array_push(region, half.twin / 3);
            }
        }
    }
}

// The middle of this one is safely clear of the region's border.
static uint32_t largest_triangle(const Mesh *mesh, const Region *region) {
    uint32_t best = region->items[0];
    double largest = -INFINITY;
    for (size_t i = 0; i < region->count; i++) {
        uint32_t edge = 3 * region->items[i];
        Vec corner = mesh_from(mesh, edge);
        double area =
            vec_cross(vec_sub(mesh_to(mesh, edge), corner), vec_sub(mesh_apex(mesh, edge), corner));
        best = area > largest ? region->items[i] : best;
        largest = greater(largest, area);
    }
    return best;
}

static void shape_zones(World *world) {
    world->zone_shapes = memory_new(world->def.zones.count, sizeof *world->zone_shapes);
    for (size_t zone = 0; zone < world->def.zones.count; zone++) {
        const Outline *outline = &world->def.zones.items[zone].outline;
        ZoneShape *shape = &world->zone_shapes[zone];
        cutting_add(&shape->parts, outline, NO_INDEX, false, &world->tolerance);
        // Its arcs bulge a little beyond its points.
        Box box = outline_bounds(outline);
        shape->box = box_grow(box, box_diagonal(box) / 8);
        world->has_curved_zones |= shape->parts.curves.count > 0;
    }
}

void world_find_zones(World *world) {
    const Mesh *mesh = &world->mesh;
    shape_zones(world);
    world->zones = memory_new(mesh->triangle_count, sizeof *world->zones);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        world->zones[triangle] = UNSEEN;
    Region region = {0};
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        if (world->zones[triangle] != UNSEEN)
            continue;
        world->zones[triangle] = NO_INDEX;
        region.count = 0;
        array_push(&region, triangle);
        flood(world, &region);
        uint32_t largest = largest_triangle(mesh, &region);
        int zone = search_zones(world, largest, centroid(mesh, largest));
        for (size_t i = 0; i < region.count; i++)
            world->zones[region.items[i]] = zone;
    }
    array_free(&region);
}
