// Leaks: narrow gaps at the loose ends of walls that, if shut, would part two sizeable rooms.
#include "check/flat.h"
#include "check/inspect.h"
#include "check/rooms.h"

// A wider gap is taken for a doorway: as a share of the level's diagonal, and of the side of the
// smaller room that it joins.
#define LEAK_OF_LEVEL 0.02
#define LEAK_OF_ROOM 0.04

// Several edges may span one gap, and the slivers between them are no rooms of their own. So gaps
// are opened widest first, and the rooms that they join merge, until only the narrowest is left.
typedef struct {
    uint32_t merged_into; // itself, if not merged
    double area;
    bool has_ball;
} Space;

static Space *find_spaces(const World *world, const Rooms *rooms) {
    const Level *level = world_level(world);
    Space *spaces = memory_new(rooms->areas.count, sizeof *spaces);
    for (uint32_t room = 0; room < rooms->areas.count; room++)
        spaces[room] = (Space){room, rooms->areas.items[room], !level->balls.count};
    uint32_t hint = 0;
    for (size_t i = 0; i < level->balls.count; i++)
        spaces[rooms_at(rooms, world_mesh(world), level->balls.items[i].position, &hint)].has_ball =
            true;
    spaces[0].has_ball = false; // one that starts outside is meant to find its way in
    return spaces;
}

static Space *space_of(Space *spaces, uint32_t room) {
    while (spaces[room].merged_into != room)
        room = spaces[room].merged_into = spaces[spaces[room].merged_into].merged_into;
    return &spaces[room];
}

static void merge(Space *kept, Space *other) {
    other->merged_into = kept->merged_into;
    kept->area += other->area;
    kept->has_ball |= other->has_ball;
}

static void report_leak(const Level *level, const Gap *gap, Findings *findings) {
    Finding *finding = findings_add(
        findings, SEVERITY_WARNING,
        "the walls nearly close, but leak through a gap of %.3g between (%.10g, %.10g) and "
        "(%.10g, %.10g); make them meet",
        gap->width, gap->from.x, gap->from.y, gap->to.x, gap->to.y);
    level_mark(level, findings, finding, "walls", gap->wall, vec_lerp(gap->from, gap->to, 0.5));
}

static bool near_a_finding(const Findings *findings, Vec point, double reach) {
    for (size_t i = 0; i < findings->list.count; i++)
        if (findings->list.items[i].on_map &&
            vec_distance(findings->list.items[i].spot, point) <= reach)
            return true;
    return false;
}

static int widest_first(const void *a, const void *b) {
    const Gap *first = a, *second = b;
    double narrower = second->width - first->width;
    return narrower != 0 ? (narrower > 0) - (narrower < 0) : first->wall - second->wall;
}

// The shares that it reports are those of the time in a level of curves, where it takes longest.
static void find_leaks(const World *world, Findings *findings, Reporter reporter) {
    reporter_tell(reporter, 0.6);
    Gaps gaps = gaps_find(world, LEAK_OF_LEVEL * box_diagonal(world_bounds(world)), true);
    if (!gaps.count)
        return;
    reporter_tell(reporter, 0.7);
    qsort(gaps.items, gaps.count, sizeof *gaps.items, widest_first);
    reporter_tell(reporter, 0.85);
    Rooms rooms = rooms_find(world, &gaps, false);
    Space *spaces = find_spaces(world, &rooms);
    double passable = gaps_passable(world);
    for (const Gap *gap = gaps.items; gap < array_end(&gaps) && findings->warnings <= MAX_FINDINGS;
         gap++) {
        double width = gap->width;
        Space *here = space_of(spaces, rooms.of_triangle[gap->edge / 3]);
        Space *there =
            space_of(spaces, rooms.of_triangle[mesh_twin(world_mesh(world), gap->edge) / 3]);
        if (here == there || width < passable)
            continue;
        if (width > LEAK_OF_ROOM * sqrt(lesser(here->area, there->area)))
            merge(here, there);
        else if ((here->has_ball || there->has_ball) && !near_a_finding(findings, gap->from, width))
            report_leak(world_level(world), gap, findings);
    }
    free(spaces);
    rooms_free(&rooms);
    array_free(&gaps);
}

void inspect_leaks(const World *world, Findings *findings, Reporter reporter) {
    const Level *level = world_level(world);
    bool has_ends = false;
    for (size_t i = 0; i < level->walls.count; i++)
        has_ends |= !level->walls.items[i].outline.closed;
    if (!has_ends)
        return;
    reporter_tell(reporter, 0);
    Flat *flat = flat_new(world);
    find_leaks(flat->world, findings, reporter);
    flat_free(flat);
}
