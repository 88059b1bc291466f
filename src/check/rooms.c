#include "check/rooms.h"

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

// Each triangle points to an earlier one of its room, or to itself if it is the first.
static uint32_t first_of_room(uint32_t *earlier, uint32_t triangle) {
    while (earlier[triangle] != triangle)
        triangle = earlier[triangle] = earlier[earlier[triangle]];
    return triangle;
}

// Union-find reads the mesh in order, which on a large one is much quicker than a flood.
static uint32_t *join_triangles(const World *world, const Gaps *shut, bool through_doors) {
    const Mesh *mesh = world_mesh(world);
    bool *is_shut = memory_new(3 * (size_t)mesh->triangle_count, sizeof *is_shut);
    for (size_t i = 0; i < shut->count; i++)
        is_shut[shut->items[i].edge] = is_shut[mesh_twin(mesh, shut->items[i].edge)] = true;
    bool only_walls = !through_doors && !world_def(world)->zones.count;
    uint32_t *earlier = memory_resize(NULL, mesh->triangle_count, sizeof *earlier);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        earlier[triangle] = triangle;
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            if (mesh_twin(mesh, edge) > edge || is_shut[edge] ||
                (mesh->edges[edge].segment != MESH_NONE &&
                 (only_walls ||
                  (through_doors ? fixed_wall : world_edge_wall)(world, edge) != NO_INDEX)))
                continue;
            uint32_t one = first_of_room(earlier, triangle);
            uint32_t other = first_of_room(earlier, mesh_twin(mesh, edge) / 3);
            earlier[one > other ? one : other] = one > other ? other : one;
        }
    }
    free(is_shut);
    return earlier;
}

Rooms rooms_find(const World *world, const Gaps *shut, bool through_doors) {
    const Mesh *mesh = world_mesh(world);
    uint32_t *links = join_triangles(world, shut, through_doors), edge = 0;
    while (mesh_twin(mesh, edge) != MESH_NONE)
        edge++;
    uint32_t outside = first_of_room(links, edge / 3);
    // The links become room numbers in place, since each leads to a triangle that has its number.
    Rooms rooms = {.of_triangle = links};
    array_push(&rooms.areas, 0);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        if (links[triangle] != triangle) {
            links[triangle] = links[links[triangle]];
        } else if (triangle == outside) {
            links[triangle] = 0;
        } else {
            links[triangle] = (uint32_t)rooms.areas.count;
            array_push(&rooms.areas, 0);
        }
        rooms.areas.items[links[triangle]] += rooms_triangle_area(mesh, triangle);
    }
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
