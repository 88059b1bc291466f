// The ball starts in the largest room that is not solid, where that has most space.
#include "import/start.h"

#include "check/inspect.h"
#include "check/rooms.h"
#include "geom/polygon.h"
#include "import/winding.h"

#define START_ANGLE 37 // degrees: along no side or diagonal of a box
#define CRAMPED 0.15   // of the area round the walls

// What a room's area is multiplied by, when rooms are compared.
#define WORTH_FLOOR 0.1 // inside an object that holds other walls
#define WORTH_PAINT 1e-9

#define BATCH_RANGE 16 // from the largest area in a batch of rooms to the smallest

typedef struct {
    Vec center;
    double radius;
} Circle;

typedef struct {
    Circle widest;
    int least_wall; // the smallest of those round it
    double worth;
} Room;

// The sketch as a level of straight walls, which borrow its points.
typedef struct {
    const Sketch *sketch;
    Level level;
    ARRAY(Box) boxes; // of the walls
    Room *rooms;
    bool *candidates; // which rooms are being valued
} Plan;

static void add_to_plan(Plan *plan, const Feature *feature) {
    for (size_t i = 0; i < feature->count; i++) {
        const Contour *contour = feature_contour(plan->sketch, feature, i);
        Outline outline = {.points = contour->points, .closed = contour->closed};
        if (feature->zone) {
            array_push(&plan->level.zones, (Zone){.outline = outline});
        } else {
            array_push(&plan->level.walls, (Wall){.outline = outline});
            array_push(&plan->boxes, outline_bounds(&outline));
        }
    }
}

static Circle incircle(const Mesh *mesh, uint32_t triangle) {
    Vec sum = {0, 0};
    double perimeter = 0;
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        double length = vec_distance(mesh_from(mesh, edge), mesh_to(mesh, edge));
        sum = vec_along(sum, mesh_apex(mesh, edge), length);
        perimeter += length;
    }
    return (Circle){vec_scale(sum, 1 / perimeter),
                    2 * rooms_triangle_area(mesh, triangle) / perimeter};
}

static double wall_size(const Plan *plan, int wall) {
    return wall == NO_INDEX ? INFINITY : vec_square(box_size(plan->boxes.items[wall]));
}

// Of the rooms that are marked as candidates.
static void measure_rooms(const Plan *plan, const World *world, const Rooms *rooms) {
    const Mesh *mesh = world_mesh(world);
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        if (!plan->candidates[rooms->of_triangle[triangle]])
            continue;
        Room *room = &plan->rooms[rooms->of_triangle[triangle]];
        Circle circle = incircle(mesh, triangle);
        if (circle.radius > room->widest.radius)
            room->widest = circle;
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            int wall = world_edge_wall(world, edge);
            if (wall_size(plan, wall) < wall_size(plan, room->least_wall))
                room->least_wall = wall;
        }
    }
}

// Whether the feature holds the room's smallest wall. `cover` is the feature's box.
static bool holds_a_wall(const Plan *plan, const Feature *feature, Box cover, const Room *room) {
    if (room->least_wall == NO_INDEX)
        return false;
    Box box = plan->boxes.items[room->least_wall];
    const Points *outer = &feature_contour(plan->sketch, feature, 0)->points;
    return box_contains(cover, box.low) && box_contains(cover, box.high) &&
           box_diagonal(box) < box_diagonal(cover) &&
           (feature->inside == INSIDE_PAINT ||
            polygon_contains(outer->items, outer->count, box_center(box)));
}

static double worth_inside(const Plan *plan, const Feature *feature, Box cover, const Room *room) {
    if (feature->inside == INSIDE_FIELD || feature->inside == INSIDE_SOLID)
        return 0;
    if (holds_a_wall(plan, feature, cover, room))
        return WORTH_FLOOR;
    return feature->inside == INSIDE_PAINT ? WORTH_PAINT : 0;
}

static void cover_rooms(const Plan *plan, const Feature *feature, Probes *probes) {
    Box cover = box_empty();
    for (size_t i = feature->inside == INSIDE_FIELD; i < feature->count; i++) {
        const Contour *contour = feature_contour(plan->sketch, feature, i);
        cover = box_include_all(cover, contour->points.items, contour->points.count);
        if (contour->closed)
            probes_wind(probes, &contour->points, SIZE_MAX);
    }
    while (probes->met.count) {
        Probe *probe = array_pop(&probes->met);
        Room *room = &plan->rooms[probe->owner];
        if (feature_covers(feature, probe->winding))
            room->worth = lesser(room->worth, worth_inside(plan, feature, cover, room));
        probe->winding = 0;
    }
}

static void value_rooms(const Plan *plan, const World *world, const Rooms *rooms) {
    measure_rooms(plan, world, rooms);
    Probes probes = {0};
    for (size_t i = 1; i < rooms->areas.count; i++)
        if (plan->candidates[i])
            array_push(&probes.all, (Probe){plan->rooms[i].widest.center, .owner = i});
    probes_sort(&probes);
    for (size_t i = 0; i < plan->sketch->features.count && probes.all.count; i++) {
        const Feature *feature = &plan->sketch->features.items[i];
        if (!feature->zone && feature->inside != INSIDE_EMPTY)
            cover_rooms(plan, feature, &probes);
    }
    probes_free(&probes);
}

// 0, the outside, if all others are solid. Most rooms are too small to matter, so they are valued
// in batches from the largest down, until none that is left can win.
static size_t choose_room(const Plan *plan, const World *world, const Rooms *rooms) {
    const double *areas = rooms->areas.items;
    size_t best = 0;
    for (double most = 0, valued = INFINITY;;) {
        double next = 0;
        for (size_t i = 1; i < rooms->areas.count; i++)
            next = areas[i] < valued ? greater(next, areas[i]) : next;
        if (next <= most)
            return best;
        for (size_t i = 0; i < rooms->areas.count; i++)
            plan->candidates[i] = i && areas[i] < valued && areas[i] >= next / BATCH_RANGE;
        valued = next / BATCH_RANGE;
        value_rooms(plan, world, rooms);
        for (size_t i = 1; i < rooms->areas.count; i++)
            if (plan->candidates[i] && plan->rooms[i].worth * areas[i] > most) {
                most = plan->rooms[i].worth * areas[i];
                best = i;
            }
    }
}

// The widest place outside all rooms; perhaps only among the walls, as in a maze with an exit.
static Circle widest_outside(const World *world, const Rooms *rooms, bool among_walls) {
    const Mesh *mesh = world_mesh(world);
    Circle best = {{0, 0}, 0};
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        bool fits = rooms->of_triangle[triangle] == 0;
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
            fits &= !among_walls || box_contains(world_bounds(world), mesh_from(mesh, edge));
        if (fits && incircle(mesh, triangle).radius > best.radius)
            best = incircle(mesh, triangle);
    }
    return best;
}

// Of the middle of a triangle and those of its sides, the one farthest from any wall. Between
// curves the triangles are needles, whose own middles lie close to a wall.
static Circle clearest_near(const World *world, const Rooms *rooms, Vec point) {
    const Mesh *mesh = world_mesh(world);
    uint32_t first = 3 * mesh_locate(mesh, point, 0);
    Circle places[4] = {{point, box_diagonal(mesh->frame)}};
    for (uint32_t i = 0; i < 3; i++)
        places[i + 1] = (Circle){
            vec_lerp(mesh_from(mesh, first + i), mesh_to(mesh, first + i), 0.5), places[0].radius};
    for (uint32_t edge = 0; edge < 3 * mesh->triangle_count; edge++) {
        uint32_t twin = mesh_twin(mesh, edge);
        if (rooms->of_triangle[edge / 3] != rooms->of_triangle[first / 3] ||
            (twin != MESH_NONE && world_edge_wall(world, edge) == NO_INDEX))
            continue;
        for (Circle *place = places; place < places + 4; place++) {
            Vec nearest =
                vec_nearest_on_segment(place->center, mesh_from(mesh, edge), mesh_to(mesh, edge));
            place->radius = lesser(place->radius, vec_distance(place->center, nearest));
        }
    }
    Circle best = places[0];
    for (int i = 1; i < 4; i++)
        best = places[i].radius > best.radius ? places[i] : best;
    return best;
}

// The roundest number that is off by less than `slack`.
static double rounded(double number, double slack) {
    return text_round(number, (int)clamp(ceil(-log10(slack)), -15, 300));
}

void start_launch(cJSON *ball, double area) {
    double speed = sqrt(area) / 2;
    if (json_get(ball, "velocity"))
        return;
    if (!json_get(ball, "angle"))
        cJSON_AddNumberToObject(ball, "angle", START_ANGLE);
    if (!json_get(ball, "speed"))
        cJSON_AddNumberToObject(ball, "speed", rounded(speed, speed / 4));
}

static cJSON *new_ball(Plan *plan, const World *world) {
    Rooms rooms = rooms_find(world, &(Gaps){0}, false);
    plan->candidates = memory_new(rooms.areas.count, sizeof(bool));
    plan->rooms = memory_new(rooms.areas.count, sizeof(Room));
    for (size_t i = 0; i < rooms.areas.count; i++)
        plan->rooms[i] = (Room){.least_wall = NO_INDEX, .worth = 1};
    size_t room = choose_room(plan, world, &rooms);
    Box bounds = world_bounds(world);
    Vec size = box_size(bounds);
    Circle place = room ? plan->rooms[room].widest : widest_outside(world, &rooms, true);
    bool beyond = place.radius == 0;
    place = beyond ? widest_outside(world, &rooms, false) : place;
    place = room ? clearest_near(world, &rooms, place.center) : place;
    double area = room ? rooms.areas.items[room] : vec_square(size) / 2;
    if (!room || area < CRAMPED * size.x * size.y)
        findings_add(plan->sketch->findings, SEVERITY_WARNING, "%s%s",
                     room ? "even the largest enclosed space is small"
                          : "the walls enclose no free space",
                     plan->sketch->bordered ? "" : "; --border gives the ball the whole map");
    rooms_free(&rooms);

    cJSON *ball = cJSON_CreateObject();
    Vec at =
        vec(rounded(place.center.x, place.radius / 2), rounded(place.center.y, place.radius / 2));
    json_set(ball, "position", json_from_point(at));
    if (beyond)
        cJSON_AddNumberToObject(ball, "angle",
                                text_round(vec_degrees(vec_sub(box_center(bounds), at)), 0));
    start_launch(ball, area);
    return ball;
}

cJSON *start_new_ball(const Sketch *sketch) {
    Plan plan = {.sketch = sketch};
    for (size_t i = 0; i < sketch->features.count; i++)
        add_to_plan(&plan, &sketch->features.items[i]);
    World *world = inspect_mesh(&plan.level, sketch->findings);
    cJSON *ball = world ? new_ball(&plan, world) : NULL;
    world_free(world);
    free(plan.rooms);
    free(plan.candidates);
    array_free(&plan.boxes);
    array_free(&plan.level.walls);
    array_free(&plan.level.zones);
    return ball;
}
