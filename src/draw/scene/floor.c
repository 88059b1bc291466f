// Unless all is straight, the walls are triangulated apart from the engine's mesh, which covers
// curves only roughly, and which a level that is being edited may not have.
#include "draw/scene/floor.h"

#include "geom/chord.h"
#include "geom/polygon.h"
#include "mesh/mesh.h"

typedef enum { ROOM_SOLID, ROOM_OUTSIDE, ROOM_FLOOR } Room;

typedef struct {
    Points points;
    ARRAY(MeshSegment) segments;
    ARRAY(const Arc *) arcs; // for each segment, the arc that it is a chord of, or NULL
    Mesh mesh;
    uint8_t *rooms; // for each triangle
} Plan;

static bool always_blocks(const Wall *wall) {
    return !wall->switchable && !wall->one_way;
}

// ---- Triangulating ----

static void add_segment(Plan *plan, size_t from, size_t to, const Arc *arc) {
    array_push(&plan->segments, (MeshSegment){(uint32_t)from, (uint32_t)to});
    array_push(&plan->arcs, arc);
}

static void add_outline(Plan *plan, const Outline *outline) {
    size_t first = plan->points.count, count = outline->points.count, next = 0;
    for (size_t i = 0; i < count; i++)
        array_push(&plan->points, outline->points.items[i]);
    for (size_t i = 0; count > 1 && i < outline_segments(outline); i++) {
        const Arc *arcs = outline->arcs.items;
        next += next < outline->arcs.count && i == arcs[next].first + arcs[next].count;
        bool curved = next < outline->arcs.count && i >= arcs[next].first;
        add_segment(plan, first + i, first + (i + 1) % count, curved ? &arcs[next] : NULL);
    }
}

// The farthest that any chord is from its arc.
static double largest_bulge(const Level *level) {
    double largest = 0;
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        for (const Arc *arc = outline->arcs.items;
             outline->arcs.count && arc < array_end(&outline->arcs); arc++)
            largest = greater(largest, greater(arc->ellipse.radii.x, arc->ellipse.radii.y) *
                                           (1 - cos(radians(arc->sweep / arc->count) / 2)));
    }
    return largest;
}

// A wall that ends on a curve may stop short of the curve's chord, so its ends reach a little on.
static void lengthen(Plan *plan, size_t end, size_t before, double length) {
    Vec at = plan->points.items[end], onward = vec_unit(vec_sub(at, plan->points.items[before]));
    array_push(&plan->points, vec_along(at, onward, length));
    add_segment(plan, end, plan->points.count - 1, NULL);
}

static void add_walls(Plan *plan, const Level *level) {
    double reach = 3 * largest_bulge(level);
    Box box = box_empty();
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        size_t first = plan->points.count, last = first + outline->points.count - 1;
        if (!always_blocks(&level->walls.items[i]) || outline->points.count < 2)
            continue;
        add_outline(plan, outline);
        box = box_include_all(box, outline->points.items, outline->points.count);
        if (!outline->closed && reach > 0) {
            lengthen(plan, first, first + 1, reach);
            lengthen(plan, last, last - 1, reach);
        }
    }
    // A court's open ends and a table's drain are no part of its floor.
    if (level_kinds[level->kind]->open_ended && !box_is_empty(box)) {
        Vec corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
        add_outline(plan, &(Outline){.points = {corners, 4, 4}, .closed = true});
    }
}

static bool triangulate(Plan *plan) {
    Box box = box_include_all(box_empty(), plan->points.items, plan->points.count);
    double size = box_diagonal(box);
    if (!(size > 0) || plan->segments.count > MESH_MAX_SEGMENTS)
        return false;
    double join = greater(1e-10 * size, 1e-14 * (vec_length(box.low) + size));
    MeshInput input = {plan->points.items,
                       plan->segments.items,
                       (uint32_t)plan->points.count,
                       (uint32_t)plan->segments.count,
                       box_grow(box, size / 4 + 64 * join),
                       join};
    return mesh_build(&plan->mesh, &input);
}

// Whether the engine's mesh has just the edges that this one would.
static bool is_plain(const Level *level) {
    bool plain = level->walls.count && !level->zones.count && !level_kinds[level->kind]->open_ended;
    for (size_t i = 0; i < level->walls.count && plain; i++)
        plain = always_blocks(&level->walls.items[i]) && !level->walls.items[i].outline.arcs.count;
    return plain;
}

// The arc that a half-edge is a chord of, or NULL.
static const Arc *arc_at(const Plan *plan, uint32_t edge) {
    uint32_t segment = plan->mesh.edges[edge].segment;
    return segment < plan->arcs.count ? plan->arcs.items[segment] : NULL;
}

// ---- Telling the rooms apart ----

static void flood(Plan *plan, uint32_t start, Room room) {
    ARRAY(uint32_t) waiting = {0};
    plan->rooms[start] = (uint8_t)room;
    array_push(&waiting, start);
    while (waiting.count) {
        uint32_t triangle = array_pop(&waiting);
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            HalfEdge half = plan->mesh.edges[edge];
            if (half.twin != MESH_NONE && half.segment == MESH_NONE &&
                plan->rooms[half.twin / 3] != room) {
                plan->rooms[half.twin / 3] = (uint8_t)room;
                array_push(&waiting, half.twin / 3);
            }
        }
    }
    array_free(&waiting);
}

static Room room_across(const Plan *plan, uint32_t edge) {
    uint32_t twin = mesh_twin(&plan->mesh, edge);
    return twin == MESH_NONE ? ROOM_OUTSIDE : (Room)plan->rooms[twin / 3];
}

static uint32_t locate_ball(const Plan *plan, const Ball *ball, uint32_t near) {
    uint32_t triangle = mesh_locate(&plan->mesh, ball->position, near);
    Vec position = ball->position;
    for (uint32_t side = 0; triangle != MESH_NONE && side < 3; side++) {
        const Arc *arc = arc_at(plan, 3 * triangle + side);
        if (arc)
            position = arc_pull_inside_chords(arc, position, ball->velocity);
    }
    return triangle == MESH_NONE ? triangle : mesh_locate(&plan->mesh, position, triangle);
}

// Returns whether a ball is outside. With no ball, the floor is whatever lies just inside.
static bool classify_triangles(Plan *plan, const Level *level) {
    const Mesh *mesh = &plan->mesh;
    uint32_t outer = 0, near = 0;
    while (mesh_twin(mesh, outer) != MESH_NONE)
        outer++;
    plan->rooms = memory_new(mesh->triangle_count, 1);
    flood(plan, outer / 3, ROOM_OUTSIDE);
    bool endless = false;
    for (size_t i = 0; i < level->balls.count; i++) {
        uint32_t triangle = locate_ball(plan, &level->balls.items[i], near);
        endless |= triangle == MESH_NONE || plan->rooms[triangle] == ROOM_OUTSIDE;
        near = triangle == MESH_NONE ? near : triangle;
        if (triangle != MESH_NONE && plan->rooms[triangle] == ROOM_SOLID)
            flood(plan, triangle, ROOM_FLOOR);
    }
    for (uint32_t edge = 0; !level->balls.count && edge < 3 * mesh->triangle_count; edge++)
        if (plan->rooms[edge / 3] == ROOM_SOLID && room_across(plan, edge) == ROOM_OUTSIDE)
            flood(plan, edge / 3, ROOM_FLOOR);
    return endless;
}

// ---- Going round them ----

static bool is_border(const Plan *plan, uint32_t edge, Room room) {
    return plan->rooms[edge / 3] == room && mesh_twin(&plan->mesh, edge) != MESH_NONE &&
           room_across(plan, edge) != room;
}

static void add_border(Outline *loop, const Plan *plan, uint32_t edge) {
    const Arc *whole = arc_at(plan, edge);
    uint32_t segment = (uint32_t)loop->points.count;
    array_push(&loop->points, mesh_from(&plan->mesh, edge));
    if (!whole)
        return;
    Vec from = ellipse_unit(&whole->ellipse, mesh_from(&plan->mesh, edge));
    Vec to = ellipse_unit(&whole->ellipse, mesh_to(&plan->mesh, edge));
    double sweep = degrees(atan2(vec_cross(from, to), vec_dot(from, to)));
    Arc *last = loop->arcs.count ? &loop->arcs.items[loop->arcs.count - 1] : NULL;
    if (last && last->first + last->count == segment && last->sweep * sweep > 0 &&
        vec_equal(last->ellipse.center, whole->ellipse.center) &&
        vec_equal(last->ellipse.radii, whole->ellipse.radii) &&
        vec_equal(last->ellipse.axis, whole->ellipse.axis)) {
        last->sweep += sweep;
        last->count++;
    } else {
        array_push(&loop->arcs, (Arc){whole->ellipse, vec_degrees(from), sweep, segment, 1});
    }
}

// The loops that part one kind of room from the others.
static Loops find_loops(const Plan *plan, Room room) {
    const Mesh *mesh = &plan->mesh;
    bool *done = memory_new(3 * (size_t)mesh->triangle_count, sizeof *done);
    Loops loops = {0};
    for (uint32_t start = 0; start < 3 * mesh->triangle_count; start++) {
        if (done[start] || !is_border(plan, start, room))
            continue;
        Outline loop = {.closed = true};
        for (uint32_t edge = start; !done[edge];) {
            done[edge] = true;
            add_border(&loop, plan, edge);
            for (edge = mesh_next(edge); !is_border(plan, edge, room);)
                edge = mesh_next(mesh_twin(mesh, edge));
        }
        array_push(&loops, loop);
    }
    free(done);
    return loops;
}

// Of very many balls, an evenly spread few are tried.
static bool holds_ball(const Outline *outline, const Level *level) {
    enum { MOST_TRIED = 64 };
    Box box = outline_bounds(outline);
    for (size_t i = 0; i < level->balls.count; i += level->balls.count / MOST_TRIED + 1) {
        Vec ball = level->balls.items[i].position;
        if (!box_contains(box_grow(box, box_diagonal(box) / 100), ball)) // arcs bulge past it
            continue;
        for (const Arc *arc = outline->arcs.items; arc < array_end(&outline->arcs); arc++)
            ball = arc_pull_inside_chords(arc, ball, level->balls.items[i].velocity);
        if (polygon_contains(outline->points.items, outline->points.count, ball))
            return true;
    }
    return false;
}

static bool is_intricate(const Level *level) {
    enum { MANY_CORNERS = 2500 };
    size_t corners = 0;
    for (size_t i = 0; i < level->walls.count; i++) {
        const Outline *outline = &level->walls.items[i].outline;
        corners += outline->arcs.count ? 8 : outline->points.count;
    }
    return corners > MANY_CORNERS;
}

void floor_find_rooms(Floor *floor, const Level *level) {
    floor->rooms = memory_resize(floor->rooms, level->walls.count, sizeof *floor->rooms);
    for (size_t i = 0; i < level->walls.count; i++)
        floor->rooms[i] = !level->balls.count || holds_ball(&level->walls.items[i].outline, level);
}

Floor floor_find(const Level *level, const Mesh *mesh) {
    Floor floor = {.endless = true, .intricate = is_intricate(level)};
    floor_find_rooms(&floor, level);
    Plan plan = {0};
    bool borrowed = mesh && is_plain(level);
    if (borrowed)
        plan.mesh = *mesh;
    else
        add_walls(&plan, level);
    if (borrowed || triangulate(&plan)) {
        bool escapes = classify_triangles(&plan, level);
        floor.edge = find_loops(&plan, ROOM_OUTSIDE);
        floor.solids = find_loops(&plan, ROOM_SOLID);
        floor.endless = escapes || !floor.edge.count;
        if (!borrowed)
            mesh_free(&plan.mesh);
    }
    array_free(&plan.points);
    array_free(&plan.segments);
    array_free(&plan.arcs);
    free(plan.rooms);
    return floor;
}

static void free_loops(Loops *loops) {
    for (size_t i = 0; i < loops->count; i++)
        outline_free(&loops->items[i]);
    array_free(loops);
}

void floor_free(Floor *floor) {
    free_loops(&floor->edge);
    free_loops(&floor->solids);
    free(floor->rooms);
}
