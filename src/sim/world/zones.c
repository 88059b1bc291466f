// Which zone each triangle lies in. Outlines are edges of the mesh, so one point speaks for all
// the triangles that can be reached from it without crossing a segment.
#include "geom/polygon.h"
#include "sim/world/data.h"

enum { UNSEEN = NO_INDEX - 1 };

typedef ARRAY(uint32_t) Region;

static void flood(const Mesh *mesh, int *zones, Region *region) {
    for (size_t i = 0; i < region->count; i++) {
        uint32_t first = 3 * region->items[i];
        for (uint32_t edge = first; edge < first + 3; edge++) {
            HalfEdge half = mesh->edges[edge];
            if (half.segment == MESH_NONE && half.twin != MESH_NONE &&
                zones[half.twin / 3] == UNSEEN) {
                zones[half.twin / 3] = NO_INDEX;
                array_push(region, half.twin / 3);
            }
        }
    }
}

// The middle of the region's largest triangle, which is safely clear of its border.
static Vec inner_point(const Mesh *mesh, const Region *region) {
    Vec best = {0, 0};
    double largest = -INFINITY;
    for (size_t i = 0; i < region->count; i++) {
        uint32_t edge = 3 * region->items[i];
        Vec a = mesh_from(mesh, edge), b = mesh_to(mesh, edge), c = mesh_apex(mesh, edge);
        double area = vec_cross(vec_sub(b, a), vec_sub(c, a));
        if (area > largest) {
            largest = area;
            best = vec_lerp(vec_lerp(a, b, 0.5), c, 1.0 / 3);
        }
    }
    return best;
}

static int zone_at(const WorldDef *level, const Box *boxes, Vec point) {
    for (size_t zone = level->zones.count; zone-- > 0;) {
        const Points *corners = &level->zones.items[zone].outline.points;
        if (box_contains(boxes[zone], point) &&
            polygon_contains(corners->items, corners->count, point))
            return (int)zone;
    }
    return NO_INDEX;
}

int *world_find_zones(const World *world) {
    const WorldDef *level = &world->def;
    const Mesh *mesh = &world->mesh;
    Box *boxes = memory_new(level->zones.count, sizeof *boxes);
    for (size_t zone = 0; zone < level->zones.count; zone++)
        boxes[zone] = outline_bounds(&level->zones.items[zone].outline);
    int *zones = memory_new(mesh->triangle_count, sizeof *zones);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        zones[triangle] = UNSEEN;
    Region region = {0};
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        if (zones[triangle] != UNSEEN)
            continue;
        zones[triangle] = NO_INDEX;
        region.count = 0;
        array_push(&region, triangle);
        flood(mesh, zones, &region);
        int zone = zone_at(level, boxes, inner_point(mesh, &region));
        for (size_t i = 0; i < region.count; i++)
            zones[region.items[i]] = zone;
    }
    array_free(&region);
    free(boxes);
    return zones;
}
