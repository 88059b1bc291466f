// Where balls can get to: out through leaks, and in to goals.
#include "check/inspect.h"
#include "check/rooms.h"

// A wider gap is taken for a doorway: as a share of the level's diagonal, and of the side of the
// smaller room that it joins.
#define LEAK_OF_LEVEL 0.02
#define LEAK_OF_ROOM 0.04

// No ball gets through a narrower gap.
static double least_ball_width(const Level *level) {
    double width = level->balls.count ? INFINITY : 0;
    for (size_t i = 0; i < level->balls.count; i++)
        width = lesser(width, 2 * level->balls.items[i].radius);
    return width * (1 - 1e-9);
}

// For each room, whether a ball starts in it.
static bool *rooms_with_balls(const World *world, const Rooms *rooms) {
    const Level *level = world_level(world);
    bool *occupied = memory_new(rooms->areas.count, sizeof *occupied);
    uint32_t hint = 0;
    for (size_t i = 0; i < level->balls.count; i++)
        occupied[rooms_at(rooms, world_mesh(world), level->balls.items[i].position, &hint)] = true;
    return occupied;
}

static void report_leak(const Gap *gap, Findings *findings) {
    Finding *finding = findings_add(
        findings, SEVERITY_WARNING,
        "the walls nearly close, but leak through a gap of %.3g between (%.10g, %.10g) and "
        "(%.10g, %.10g); make them meet",
        vec_distance(gap->from, gap->to), gap->from.x, gap->from.y, gap->to.x, gap->to.y);
    finding_mark(findings, finding, "walls", gap->wall, vec_lerp(gap->from, gap->to, 0.5));
}

static bool near_a_finding(const Findings *findings, Vec point, double reach) {
    for (size_t i = 0; i < findings->list.count; i++)
        if (findings->list.items[i].on_map &&
            vec_distance(findings->list.items[i].spot, point) <= reach)
            return true;
    return false;
}

static int by_width(const void *a, const void *b) {
    const Gap *first = a, *second = b;
    double wider = vec_distance(first->from, first->to) - vec_distance(second->from, second->to);
    return wider != 0 ? (wider > 0) - (wider < 0) : first->wall - second->wall;
}

// Whether this gap, or a narrower one from the same loose end, is too narrow for every ball.
static bool pinched(const Gaps *sorted, size_t index, double narrowest) {
    const Gap *gap = &sorted->items[index];
    for (const Gap *other = sorted->items;
         other <= gap && vec_distance(other->from, other->to) < narrowest; other++)
        if (vec_equal(other->from, gap->from))
            return true;
    return false;
}

// The first room of some size behind a half-edge, or MESH_NONE. Several edges may span one
// gap, and what they shut in between them is no room of its own.
static uint32_t room_beyond(const World *world, const Rooms *rooms, uint32_t edge,
                            double least_area) {
    const Mesh *mesh = world_mesh(world);
    uint32_t room = rooms->of_triangle[edge / 3];
    for (int steps = 0; steps < 8 && rooms->areas.items[room] < least_area; steps++) {
        edge = world_edge_wall(world, mesh_next(edge)) == NO_INDEX ? mesh_next(edge)
                                                                   : mesh_previous(edge);
        if (world_edge_wall(world, edge) != NO_INDEX || mesh_twin(mesh, edge) == MESH_NONE)
            break;
        edge = mesh_twin(mesh, edge);
        room = rooms->of_triangle[edge / 3];
    }
    return rooms->areas.items[room] < least_area ? MESH_NONE : room;
}

void inspect_leaks(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    double widest = LEAK_OF_LEVEL * box_diagonal(world_bounds(world));
    Gaps gaps = gaps_find(world, widest, true);
    if (!gaps.count)
        return;
    double narrowest = least_ball_width(level);
    qsort(gaps.items, gaps.count, sizeof *gaps.items, by_width);
    Rooms rooms = rooms_find(world, &gaps, false);
    bool *occupied = rooms_with_balls(world, &rooms);
    for (size_t i = 0; i < gaps.count && findings->warnings <= MAX_FINDINGS; i++) {
        const Gap *gap = &gaps.items[i];
        double width = vec_distance(gap->from, gap->to), least_area = pow(width / LEAK_OF_ROOM, 2);
        uint32_t here = room_beyond(world, &rooms, gap->edge, least_area);
        uint32_t there =
            room_beyond(world, &rooms, mesh_twin(world_mesh(world), gap->edge), least_area);
        if (here == there || here == MESH_NONE || there == MESH_NONE)
            continue;
        // A ball that starts outside is meant to find its way in.
        bool matters =
            !level->balls.count || (here && occupied[here]) || (there && occupied[there]);
        if (matters && !near_a_finding(findings, gap->from, widest) &&
            !pinched(&gaps, i, narrowest))
            report_leak(gap, findings);
    }
    free(occupied);
    rooms_free(&rooms);
    array_free(&gaps);
}

typedef struct {
    bool *walls, *zones;
} Reached;

// A shut gap lies somewhere in the triangle beside its edge, so that triangle may belong to
// either room. Looking one triangle further keeps the warnings on the safe side.
static void reach_around(const World *world, uint32_t triangle, Reached *reached) {
    const Mesh *mesh = world_mesh(world);
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        uint32_t twin = mesh_twin(mesh, edge);
        bool open = twin != MESH_NONE && world_edge_wall(world, edge) == NO_INDEX;
        uint32_t near[] = {edge, open ? mesh_next(twin) : edge, open ? mesh_previous(twin) : edge};
        for (size_t i = 0; i < COUNT_OF(near); i++) {
            int wall = world_edge_wall(world, near[i]),
                zone = world_triangle_zone(world, near[i] / 3);
            if (wall != NO_INDEX)
                reached->walls[wall] = true;
            if (zone != NO_INDEX)
                reached->zones[zone] = true;
        }
    }
}

static Reached find_reached(const World *world) {
    const Level *level = world_level(world);
    const Mesh *mesh = world_mesh(world);
    Reached reached = {memory_new(level->walls.count, sizeof(bool)),
                       memory_new(level->zones.count, sizeof(bool))};
    Gaps gaps = gaps_find(world, least_ball_width(level), false);
    Rooms rooms = rooms_find(world, &gaps, true);
    bool *occupied = memory_new(rooms.areas.count, sizeof *occupied);
    uint32_t start = 0;
    for (size_t i = 0; i < level->balls.count; i++) {
        occupied[rooms_at(&rooms, mesh, level->balls.items[i].position, &start)] = true;
        for (uint32_t edge = 3 * start; edge < 3 * start + 3; edge++)
            if (mesh_twin(mesh, edge) != MESH_NONE && world_edge_wall(world, edge) == NO_INDEX)
                occupied[rooms.of_triangle[mesh_twin(mesh, edge) / 3]] = true;
    }
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        if (occupied[rooms.of_triangle[triangle]])
            reach_around(world, triangle, &reached);
    free(occupied);
    rooms_free(&rooms);
    array_free(&gaps);
    return reached;
}

static void report_goal(const char *list, size_t index, const char *role, const Outline *outline,
                        Findings *findings) {
    Vec spot = outline->curved ? outline->center : outline->points.items[0];
    Finding *finding = findings_add(findings, SEVERITY_WARNING,
                                    "no ball can reach the %s at (%g, %g); move it, or open a way "
                                    "that is wide enough",
                                    role, spot.x, spot.y);
    finding_mark(findings, finding, list, (int)index, spot);
}

void inspect_goals(const World *world, Findings *findings) {
    const Level *level = world_level(world);
    if (!level->balls.count || level->kind == LEVEL_SANDBOX)
        return;
    Reached reached = find_reached(world);
    for (size_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (wall_role_is_goal(wall->role) && !reached.walls[i])
            report_goal("walls", i, wall_roles[wall->role], &wall->outline, findings);
    }
    for (size_t i = 0; i < level->zones.count; i++) {
        const Zone *zone = &level->zones.items[i];
        if (zone_role_is_goal(zone->role) && !reached.zones[i])
            report_goal("zones", i, zone_roles[zone->role], &zone->outline, findings);
    }
    free(reached.walls);
    free(reached.zones);
}
