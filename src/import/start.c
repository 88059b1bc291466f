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

static void measure_rooms(Plan *plan, const World *world, const Rooms *rooms) {
    const Mesh *mesh = world_mesh(world);
    plan->rooms = memory_new(rooms->areas.count, sizeof(Room));
    for (size_t i = 0; i < rooms->areas.count; i++)
        plan->rooms[i] = (Room){.least_wall = NO_INDEX, .worth = 1};
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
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

// 0, the outside, if all others are solid.
static size_t choose_room(const Plan *plan, const Rooms *rooms) {
    Probes probes = {0};
    for (size_t i = 1; i < rooms->areas.count; i++)
        array_push(&probes.all, (Probe){plan->rooms[i].widest.center, .owner = i});
    probes_sort(&probes);
    for (size_t i = 0; i < plan->sketch->features.count; i++) {
        const Feature *feature = &plan->sketch->features.items[i];
        if (!feature->zone && feature->inside != INSIDE_EMPTY)
            cover_rooms(plan, feature, &probes);
    }
    probes_free(&probes);
    size_t best = 0;
    double most = 0;
    for (size_t i = 1; i < rooms->areas.count; i++)
        if (plan->rooms[i].worth * rooms->areas.items[i] > most) {
            most = plan->rooms[i].worth * rooms->areas.items[i];
            best = i;
        }
    return best;
}

// The widest place outside all rooms that is still among the walls, as in a maze with an exit.
static Circle widest_among_walls(const World *world, const Rooms *rooms) {
    const Mesh *mesh = world_mesh(world);
    Circle best = {{0, 0}, 0};
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        bool among = rooms->of_triangle[triangle] == 0;
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
            among &= box_contains(world_bounds(world), mesh_from(mesh, edge));
        if (among && incircle(mesh, triangle).radius > best.radius)
            best = incircle(mesh, triangle);
    }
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
    measure_rooms(plan, world, &rooms);
    size_t room = choose_room(plan, &rooms);
    Box bounds = world_bounds(world);
    Vec size = box_size(bounds);
    Circle place = room ? plan->rooms[room].widest : widest_among_walls(world, &rooms);
    bool beyond = place.radius == 0;
    place = beyond ? plan->rooms[0].widest : place;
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
    array_free(&plan.boxes);
    array_free(&plan.level.walls);
    array_free(&plan.level.zones);
    return ball;
}
