// Which curves may pass through each triangle. A curve is taken in slices, each within a thin
// rectangle, and is listed for all triangles that those touch.
#include "sim/world/data.h"
#include "sim/world/strip.h"

// The most that a slice turns, in radians.
static const double SLICE_TURN = 0.1;

typedef struct {
    uint32_t triangle, curve;
} Entry;

typedef struct {
    const World *world;
    ARRAY(Entry) entries;
    ARRAY(uint32_t) waiting;
    uint32_t *last_slice, *last_curve; // for each triangle, the last to reach it, counted from 1
    uint32_t slice, near;
} Cover;

static void visit(Cover *cover, uint32_t triangle, uint32_t curve) {
    if (cover->last_slice[triangle] == cover->slice)
        return;
    cover->last_slice[triangle] = cover->slice;
    array_push(&cover->waiting, triangle);
    if (cover->last_curve[triangle] != curve + 1)
        array_push(&cover->entries, (Entry){triangle, curve});
    cover->last_curve[triangle] = curve + 1;
}

static void cover_slice(Cover *cover, uint32_t curve, Vec from, Vec to) {
    const World *world = cover->world;
    const Mesh *mesh = &world->mesh;
    double length = vec_distance(from, to);
    double bulge = length * length / (7 * world->curves[curve].curve.least_radius);
    Strip strip = {from, length > 0 ? vec_unit(vec_sub(to, from)) : vec(1, 0),
                   box_grow((Box){{0, -bulge}, {length, 0}}, 2 * world->tolerance.touch)};
    cover->slice++;
    cover->near = mesh_locate(mesh, from, cover->near);
    visit(cover, cover->near, curve);
    while (cover->waiting.count) {
        uint32_t first = 3 * array_pop(&cover->waiting);
        unsigned sides = strip_sides(&strip, mesh, first, true);
        for (uint32_t edge = first; edge < first + 3; edge++, sides >>= 1)
            if (sides & 1 && mesh_twin(mesh, edge) != MESH_NONE)
                visit(cover, mesh_twin(mesh, edge) / 3, curve);
    }
}

static void cover_curve(Cover *cover, uint32_t index) {
    const Curve *curve = &cover->world->curves[index].curve;
    int slices = (int)ceil(vec_angle_between(curve->tangents[0], curve->tangents[1]) / SLICE_TURN);
    Vec from = curve->ends[0];
    for (int i = 1; i < slices; i++) {
        Vec to =
            curve_foot(curve, vec_lerp(curve->ends[0], curve->ends[1], (double)i / slices)).point;
        cover_slice(cover, index, from, to);
        from = to;
    }
    cover_slice(cover, index, from, curve->ends[1]);
}

// Whether a point is on the inner side of all the curve's tangents. Such points make a convex set.
static bool is_behind(const World *world, const Curve *curve, Vec point) {
    double height = curve_is_abreast(curve, point, 0) ? curve_foot(curve, point).height : -INFINITY;
    for (int end = 0; end < 2; end++)
        height = greater(height, vec_cross(vec_sub(point, curve->ends[end]), curve->tangents[end]));
    return height <= world->tolerance.skin;
}

static bool is_behind_its_curves(const World *world, uint32_t triangle) {
    for (CurveList list = world_curves_in(world, triangle); list.next < list.end; list.next++)
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
            if (!is_behind(world, &world->curves[*list.next].curve, mesh_from(&world->mesh, edge)))
                return false;
    return true;
}

void world_list_curves(World *world) {
    uint32_t triangles = world->mesh.triangle_count;
    Cover cover = {.world = world,
                   .last_slice = memory_new(triangles, sizeof(uint32_t)),
                   .last_curve = memory_new(triangles, sizeof(uint32_t))};
    for (uint32_t curve = 0; curve < world->curve_count; curve++)
        cover_curve(&cover, curve);

    uint32_t *starts = world->curve_starts = memory_new(triangles + 1, sizeof *starts);
    world->curve_lists = memory_new(cover.entries.count, sizeof *world->curve_lists);
    for (size_t i = 0; i < cover.entries.count; i++)
        starts[cover.entries.items[i].triangle]++;
    for (uint32_t triangle = 0; triangle < triangles; triangle++)
        starts[triangle + 1] += starts[triangle];
    for (size_t i = cover.entries.count; i-- > 0;)
        world->curve_lists[--starts[cover.entries.items[i].triangle]] =
            cover.entries.items[i].curve;
    world->behind_curves = memory_new(triangles, sizeof(bool));
    for (uint32_t triangle = 0; triangle < triangles; triangle++)
        world->behind_curves[triangle] = is_behind_its_curves(world, triangle);
    array_free(&cover.entries);
    array_free(&cover.waiting);
    free(cover.last_slice);
    free(cover.last_curve);
}
