#include "check/rooms.h"

#include <string.h>

#include "check/flat.h"

// The wall that always stands on a half-edge, or NO_INDEX.
static int fixed_wall(const World *world, uint32_t edge) {
    int wall = world_edge_wall(world, edge);
    const Wall *walls = world_level(world)->walls.items;
    return wall != NO_INDEX && (walls[wall].switchable || walls[wall].one_way) ? NO_INDEX : wall;
}

typedef struct {
    int edges; // how many wall edges meet at a vertex
    int wall;  // one of their walls
} Joint;

static Joint *find_joints(const World *world) {
    const Mesh *mesh = world_mesh(world);
    Joint *joints = memory_new(mesh->vertex_count, sizeof *joints);
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++) {
        Joint *joint = &joints[mesh->edges[edge].origin];
        if (fixed_wall(world, edge) != NO_INDEX)
            *joint = (Joint){joint->edges + 1, fixed_wall(world, edge)};
    }
    return joints;
}

// The tip of a spike on a closed wall is no loose end.
static bool is_loose(const World *world, Joint joint) {
    return joint.edges == 1 && !world_level(world)->walls.items[joint.wall].outline.closed;
}

Gaps gaps_find(const World *world, double width, bool loose_ends_only) {
    const Mesh *mesh = world_mesh(world);
    Joint *joints = find_joints(world);
    Gaps gaps = {0};
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++) {
        Joint joint = joints[mesh->edges[edge].origin];
        uint32_t facing = mesh_next(edge);
        if (!joint.edges || !joints[mesh->edges[facing].origin].edges ||
            world_edge_wall(world, edge) != NO_INDEX ||
            (loose_ends_only && !is_loose(world, joint)))
            continue;
        Gap gap = {mesh_from(mesh, edge), mesh_to(mesh, edge), .edge = edge, .wall = joint.wall};
        if (fixed_wall(world, facing) != NO_INDEX &&
            world_edge_wall(world, mesh_previous(edge)) == NO_INDEX) {
            Vec foot = vec_nearest_on_segment(gap.from, gap.to, mesh_apex(mesh, edge));
            if (!vec_equal(foot, mesh_apex(mesh, edge))) // that would be the other edge's gap
                gap.to = foot;
        }
        gap.width = vec_distance(gap.from, gap.to);
        if (gap.width < width)
            array_push(&gaps, gap);
    }
    free(joints);
    return gaps;
}

double rooms_triangle_area(const Mesh *mesh, uint32_t triangle) {
    Vec corner = mesh_from(mesh, 3 * triangle);
    return vec_cross(vec_sub(mesh_to(mesh, 3 * triangle), corner),
                     vec_sub(mesh_apex(mesh, 3 * triangle), corner)) /
           2;
}

static void flood(Rooms *rooms, const Mesh *mesh, const bool *blocked, uint32_t start) {
    ARRAY(uint32_t) waiting = {0};
    uint32_t room = rooms->of_triangle[start] = (uint32_t)rooms->areas.count;
    double area = 0;
    array_push(&waiting, start);
    while (waiting.count) {
        uint32_t triangle = array_pop(&waiting);
        area += rooms_triangle_area(mesh, triangle);
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            uint32_t twin = mesh_twin(mesh, edge);
            if (twin != MESH_NONE && !blocked[edge] && rooms->of_triangle[twin / 3] == MESH_NONE) {
                rooms->of_triangle[twin / 3] = room;
                array_push(&waiting, twin / 3);
            }
        }
    }
    array_push(&rooms->areas, area);
    array_free(&waiting);
}

Rooms rooms_find(const World *world, const Gaps *shut, bool through_doors) {
    const Mesh *mesh = world_mesh(world);
    bool *blocked = memory_new(3 * (size_t)mesh->triangle_count, sizeof *blocked);
    uint32_t outside = 0;
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++) {
        blocked[edge] = (through_doors ? fixed_wall : world_edge_wall)(world, edge) != NO_INDEX;
        outside = mesh_twin(mesh, edge) == MESH_NONE ? edge / 3 : outside;
    }
    for (size_t i = 0; i < shut->count; i++)
        blocked[shut->items[i].edge] = blocked[mesh_twin(mesh, shut->items[i].edge)] = true;

    Rooms rooms = {.of_triangle = memory_new(mesh->triangle_count, sizeof(uint32_t))};
    memset(rooms.of_triangle, 0xff, mesh->triangle_count * sizeof(uint32_t));
    flood(&rooms, mesh, blocked, outside);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        if (rooms.of_triangle[triangle] == MESH_NONE)
            flood(&rooms, mesh, blocked, triangle);
    free(blocked);
    return rooms;
}

void rooms_free(Rooms *rooms) {
    free(rooms->of_triangle);
    array_free(&rooms->areas);
}

uint32_t rooms_at(const Rooms *rooms, const Mesh *mesh, Vec point, uint32_t *hint) {
    uint32_t triangle = mesh_locate(mesh, point, *hint);
    if (triangle == MESH_NONE)
        return 0;
    *hint = triangle;
    return rooms->of_triangle[triangle];
}

double gaps_passable(const World *world) {
    const Level *level = world_level(world);
    double width = level->balls.count ? INFINITY : 0;
    for (size_t i = 0; i < level->balls.count; i++)
        width = lesser(width, 2 * level->balls.items[i].radius);
    return greater(width * (1 - 1e-9), flat_resolution(world));
}
