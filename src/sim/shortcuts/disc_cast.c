#include "sim/shortcuts/disc_cast.h"

#include "sim/search/edge.h"

// The search to the side loops only round a vertex with no wall, which is left to the full sweep.
enum { MAX_SIDE_STEPS = 2048, MAX_DEPTH = 256, TRAIL = 64 };

// Places are (distance ahead, distance to the left) from the centre's start. All lengths are times
// the speed, which saves waiting for a unit vector.
typedef struct {
    const Sim *sim;
    const HalfEdge *edges;
    const Vec *vertices;
    Vec origin, heading;
    double own_radius;    // not times the speed
    double face_time;     // of the first contact, if that is with a face
    double radius, reach; // the reach has a margin for near misses
    double first,
        second;    // the distances to the first two contacts. A near graze is both, as if a tie
    uint32_t edge; // of the first; for a tip, MESH_NONE until a closed edge has that tip
    uint32_t tip;  // the first's vertex, or MESH_NONE for a face
    int side_steps;
} Cast;

typedef struct {
    Vec from, to;
    uint32_t edge;
} Side;

static ALWAYS_INLINE void offer(Cast *cast, double distance, uint32_t edge, uint32_t tip) {
    cast->second = lesser(cast->second, greater(distance, cast->first));
    if (distance < cast->first) {
        cast->first = distance;
        cast->edge = edge;
        cast->tip = tip;
    }
}

// The place of a half-edge's origin, which is also tried as a tip.
static ALWAYS_INLINE Vec locate_tip(Cast *cast, uint32_t edge) {
    uint32_t vertex = cast->edges[edge].origin;
    Vec offset = vec_sub(cast->vertices[vertex], cast->origin);
    Vec place = {vec_dot(cast->heading, offset), vec_cross(cast->heading, offset)};
    if (fabs(place.y) <= cast->reach && place.x > 0 && vertex != cast->tip) {
        double depth = (cast->radius - place.y) * (cast->radius + place.y);
        double distance = place.x - sqrt(greater(depth, 0));
        offer(cast, distance, MESH_NONE, vertex);
        if (depth < 1e-6 * cast->radius * cast->radius)
            cast->second = lesser(cast->second, distance);
    }
    return place;
}

static ALWAYS_INLINE void try_face(Cast *cast, const Side *side) {
    const HalfEdge *half = &cast->edges[side->edge];
    const World *world = cast->sim->world;
    if (cast->tip == half->origin || cast->tip == cast->edges[mesh_next(side->edge)].origin) {
        // A tip that two walls share is a tie between them.
        if (cast->edge != MESH_NONE &&
            world_segment(world, cast->edge)->wall != world_segment(world, side->edge)->wall)
            cast->second = lesser(cast->second, cast->first);
        cast->edge = side->edge;
    }
    if (side->to.y <= side->from.y)
        return;
    // With the arithmetic of the full sweep, so as to give the same bits.
    Vec normal = world_edge_normal(world, side->edge);
    double height = vec_dot(vec_sub(cast->origin, cast->vertices[half->origin]), normal);
    double rate = -vec_dot(cast->heading, normal), margin = cast->reach - cast->radius;
    double touch = cast->own_radius * vec_cross(normal, cast->heading);
    // A disc that is well over the face's line is beside the face, and can meet only its tip.
    bool in_front = height > greater(0, cast->own_radius - world->tolerance.film);
    double inside = lesser(touch - side->from.y, side->to.y - touch);
    if (!(inside >= -margin && in_front && rate > 0))
        return;
    double time = (height - cast->own_radius) / rate, distance = time * vec_square(cast->heading);
    if (distance < cast->first)
        cast->face_time = time;
    offer(cast, distance, side->edge, MESH_NONE);
    if (inside < margin)
        cast->second = lesser(cast->second, distance);
}

static ALWAYS_INLINE bool is_near_side(const Side *side, double ahead, double reach) {
    Vec along = vec_sub(side->to, side->from), offset = {ahead - side->from.x, -side->from.y};
    double share = vec_dot(offset, along), square = vec_square(along),
           off = vec_cross(along, offset);
    return share > 0 && share < square && off * off <= reach * reach * square;
}

static ALWAYS_INLINE double square_from_path(const Cast *cast, Vec place) {
    return vec_square(vec(place.x - clamp(place.x, 0, cast->first), place.y));
}

// Whether the disc touches a side that its centre does not cross, before its first contact.
static ALWAYS_INLINE bool touches_side(const Cast *cast, const Side *side) {
    double reach = cast->reach;
    if (greater(lesser(side->from.y, side->to.y), -greater(side->from.y, side->to.y)) > reach)
        return false;
    return lesser(square_from_path(cast, side->from), square_from_path(cast, side->to)) <=
               reach * reach ||
           is_near_side(side, 0, reach) || is_near_side(side, cast->first, reach);
}

static void search_beyond(Cast *cast, Side start) {
    Side pending[MAX_DEPTH];
    int count = 0;
    for (Side side = start;; side = pending[--count]) {
        uint32_t twin = cast->edges[side.edge].twin;
        if (sim_is_closed(cast->sim, side.edge)) {
            try_face(cast, &side);
        } else if (twin == MESH_NONE || count + 2 > MAX_DEPTH ||
                   ++cast->side_steps > MAX_SIDE_STEPS) {
            cast->second = -INFINITY;
            return;
        } else {
            Vec apex = locate_tip(cast, mesh_previous(twin));
            pending[count] = (Side){side.from, apex, mesh_next(twin)};
            count += touches_side(cast, &pending[count]);
            pending[count] = (Side){apex, side.to, mesh_previous(twin)};
            count += touches_side(cast, &pending[count]);
        }
        if (!count)
            return;
    }
}

static ALWAYS_INLINE void search_side(Cast *cast, Side side) {
    if (cast->edges[side.edge].segment != MESH_NONE && sim_is_closed(cast->sim, side.edge))
        try_face(cast, &side);
    else if (touches_side(cast, &side))
        search_beyond(cast, side);
}

// Looks round the first triangle, and finds the side that the centre leaves it by.
static ALWAYS_INLINE bool leave_first(Cast *cast, uint32_t triangle, Side *exit) {
    uint32_t first = 3 * triangle;
    Vec a = locate_tip(cast, first), b = locate_tip(cast, first + 1),
        c = locate_tip(cast, first + 2);
    Vec places[] = {a, b, c, a, b};
    bool right[] = {places[0].y < 0, places[1].y < 0, places[2].y < 0};
    uint32_t out = (uint32_t)(right[1] > right[2]) + 2 * (uint32_t)(right[2] > right[0]);
    *exit = (Side){places[out], places[out + 1], first + out};
    search_side(cast, (Side){places[out + 1], places[out + 2], mesh_next(exit->edge)});
    search_side(cast, (Side){places[out + 2], places[out], mesh_previous(exit->edge)});
    return right[0] != right[1] || right[1] != right[2];
}

// Follows the centre for as long as the disc may get that far. `trail` keeps the last few exits.
static ALWAYS_INLINE uint32_t follow_center(Cast *cast, Side exit, uint32_t trail[TRAIL]) {
    uint32_t crossed = 0;
    while (lesser(exit.from.x, exit.to.x) <= cast->first + cast->reach) {
        HalfEdge half = cast->edges[exit.edge];
        if (half.segment != MESH_NONE || half.twin == MESH_NONE) {
            if (sim_is_closed(cast->sim, exit.edge))
                try_face(cast, &exit);
            else
                cast->second = -INFINITY;
            break;
        }
        trail[crossed++ % TRAIL] = exit.edge;
        uint32_t sides[] = {mesh_next(half.twin), mesh_previous(half.twin)};
        Vec places[] = {exit.from, locate_tip(cast, sides[1]), exit.to};
        size_t way = places[1].y < 0;
        exit = (Side){places[way], places[way + 1], sides[way]};
        if (lesser(fabs(places[!way].y), fabs(places[!way + 1].y)) <= cast->reach)
            search_side(cast, (Side){places[!way], places[!way + 1], sides[!way]});
    }
    return crossed;
}

// Goes back along the trail to the triangle that holds a point; MESH_NONE if it is too far back.
static ALWAYS_INLINE uint32_t triangle_on_trail(const Mesh *mesh, const uint32_t trail[TRAIL],
                                                uint32_t crossed, uint32_t start, Vec point,
                                                Vec heading) {
    for (uint32_t back = 1; back <= crossed; back++) {
        if (back > TRAIL)
            return MESH_NONE;
        uint32_t edge = trail[(crossed - back) % TRAIL], twin = mesh_twin(mesh, edge);
        Vec from = vec_sub(mesh_from(mesh, edge), point),
            to = vec_sub(mesh_from(mesh, twin), point);
        // The side test is in doubt for an edge that lies along the path, so an end must be behind.
        bool reached = lesser(vec_dot(from, heading), vec_dot(to, heading)) <= 0;
        if (reached && vec_cross(from, to) <= 0)
            return twin / 3;
    }
    return start;
}

// Sets the delay and the normal of the first contact. False if the full sweep must.
static ALWAYS_INLINE bool measure_hit(const Cast *cast, DiscHit *hit) {
    const World *world = cast->sim->world;
    Vec normal = world_wall_normal(world, cast->edge);
    hit->delay = cast->face_time;
    if (cast->tip != MESH_NONE) {
        Contact tip = {0};
        hit->delay =
            disc_meets_tip(world, &(Path){cast->origin, cast->heading, {0, 0}}, cast->own_radius,
                           cast->edge, cast->vertices[cast->tip], INFINITY, &tip);
        normal = tip.normal;
    }
    hit->normal.x = normal.x; // copied whole, it would wait for its halves to be stored
    hit->normal.y = normal.y;
    hit->edge = cast->edge;
    hit->tip = cast->tip;
    return cast->tip != MESH_NONE ? hit->delay < INFINITY : !world_edge_is_bent(world, cast->edge);
}

bool disc_find_hit(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, double speed,
                   double radius, DiscHit *hit) {
    const Mesh *mesh = &sim->world->mesh;
    double margin = 4 * sim->world->tolerance.film * speed,
           tie = 8 * sim->world->tolerance.touch * speed;
    Cast cast = {.sim = sim,
                 .edges = mesh->edges,
                 .vertices = mesh->vertices,
                 .origin = position,
                 .heading = velocity,
                 .own_radius = radius,
                 .radius = radius * speed,
                 .reach = radius * speed + margin,
                 .first = INFINITY,
                 .second = INFINITY,
                 .edge = MESH_NONE,
                 .tip = MESH_NONE};
    Side exit;
    uint32_t trail[TRAIL];
    if (!leave_first(&cast, triangle, &exit))
        return false;
    uint32_t crossed = follow_center(&cast, exit, trail);
    if (cast.edge == MESH_NONE || !(cast.first > margin && cast.second - cast.first > tie) ||
        !measure_hit(&cast, hit))
        return false;
    hit->triangle = triangle_on_trail(mesh, trail, crossed, triangle,
                                      vec_along(position, velocity, hit->delay), velocity);
    return hit->triangle != MESH_NONE && vec_dot(velocity, hit->normal) <= -1e-6 * speed;
}

bool disc_cast(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, double speed,
               double radius, LegEnd *end, Contact *contact) {
    const World *world = sim->world;
    DiscHit hit;
    if (!disc_find_hit(sim, triangle, position, velocity, speed, radius, &hit))
        return false;
    bool on_tip = hit.tip != MESH_NONE;
    Vec point = on_tip ? world->mesh.vertices[hit.tip]
                       : vec_along(vec_along(position, velocity, hit.delay), hit.normal, -radius);
    *contact = edge_contact(world, hit.edge, point, hit.normal, on_tip ? TOUCH_TIP : TOUCH_FACE);
    *end = (LegEnd){hit.delay, END_HIT, hit.triangle};
    return true;
}
