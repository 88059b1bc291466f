#include "sim/search/beam.h"

// Side trips go round in a circle only at a vertex with no wall, which is left to the full sweep.
enum { MAX_SIDE_TRIPS = 2048, MAX_DEPTH = 256, TRAIL = 64 };

// Places are (distance ahead, distance to the left) from the centre's start. All lengths are times
// the speed, which saves waiting for a unit vector.
typedef struct {
    const Sim *sim;
    const HalfEdge *edges;
    const Vec *vertices;
    Vec origin, heading;
    double radius, reach; // the reach has a margin for ties
    double first, second; // the distances to the first two contacts; a doubtful one counts twice
    uint32_t edge;        // of the first; for a tip, MESH_NONE until a closed edge has that tip
    uint32_t tip;         // the first's vertex, or MESH_NONE for a face
    int trips;
} Beam;

typedef struct {
    Vec from, to;
    uint32_t edge;
} Seen;

static ALWAYS_INLINE void offer(Beam *beam, double distance, uint32_t edge, uint32_t tip) {
    beam->second = lesser(beam->second, greater(distance, beam->first));
    if (distance < beam->first) {
        beam->first = distance;
        beam->edge = edge;
        beam->tip = tip;
    }
}

// The place of a half-edge's origin, which is also tried as a tip.
static ALWAYS_INLINE Vec sight(Beam *beam, uint32_t edge) {
    uint32_t vertex = beam->edges[edge].origin;
    Vec offset = vec_sub(beam->vertices[vertex], beam->origin);
    Vec place = {vec_dot(beam->heading, offset), vec_cross(beam->heading, offset)};
    if (fabs(place.y) <= beam->reach && place.x > 0 && vertex != beam->tip) {
        double depth = (beam->radius - place.y) * (beam->radius + place.y);
        double distance = place.x - sqrt(greater(depth, 0));
        offer(beam, distance, MESH_NONE, vertex);
        if (depth < 1e-6 * beam->radius * beam->radius)
            beam->second = lesser(beam->second, distance);
    }
    return place;
}

static ALWAYS_INLINE void try_face(Beam *beam, const Seen *side) {
    const HalfEdge *half = &beam->edges[side->edge];
    if (beam->tip == half->origin || beam->tip == beam->edges[mesh_next(side->edge)].origin)
        beam->edge = side->edge;
    Vec along = vec_sub(side->to, side->from);
    if (along.y <= 0)
        return;
    // The point that would touch, and the distance to go, each times the side's length.
    double length = vec_length(along), touch = -beam->radius * along.x;
    double height = vec_cross(side->from, along);
    if (touch >= side->from.y * length && touch <= side->to.y * length && height > 0)
        offer(beam, (height - beam->radius * length) / along.y, side->edge, MESH_NONE);
}

static ALWAYS_INLINE bool is_near_side(const Seen *side, double ahead, double reach) {
    Vec along = vec_sub(side->to, side->from), offset = {ahead - side->from.x, -side->from.y};
    double share = vec_dot(offset, along), square = vec_square(along),
           off = vec_cross(along, offset);
    return share > 0 && share < square && off * off <= reach * reach * square;
}

static ALWAYS_INLINE double square_from_path(const Beam *beam, Vec place) {
    return vec_square(vec(place.x - clamp(place.x, 0, beam->first), place.y));
}

// Whether the disc touches a side that its centre does not cross, before its first contact.
static ALWAYS_INLINE bool is_brushed(const Beam *beam, const Seen *side) {
    double reach = beam->reach;
    if (greater(lesser(side->from.y, side->to.y), -greater(side->from.y, side->to.y)) > reach)
        return false;
    return lesser(square_from_path(beam, side->from), square_from_path(beam, side->to)) <=
               reach * reach ||
           is_near_side(side, 0, reach) || is_near_side(side, beam->first, reach);
}

static void look_beyond(Beam *beam, Seen start) {
    Seen pending[MAX_DEPTH];
    int count = 0;
    for (Seen side = start;; side = pending[--count]) {
        uint32_t twin = beam->edges[side.edge].twin;
        if (sim_is_closed(beam->sim, side.edge)) {
            try_face(beam, &side);
        } else if (twin == MESH_NONE || count + 2 > MAX_DEPTH || ++beam->trips > MAX_SIDE_TRIPS) {
            beam->second = -INFINITY;
            return;
        } else {
            Vec apex = sight(beam, mesh_previous(twin));
            pending[count] = (Seen){side.from, apex, mesh_next(twin)};
            count += is_brushed(beam, &pending[count]);
            pending[count] = (Seen){apex, side.to, mesh_previous(twin)};
            count += is_brushed(beam, &pending[count]);
        }
        if (!count)
            return;
    }
}

static ALWAYS_INLINE void look_aside(Beam *beam, Seen side) {
    if (beam->edges[side.edge].segment != MESH_NONE && sim_is_closed(beam->sim, side.edge))
        try_face(beam, &side);
    else if (is_brushed(beam, &side))
        look_beyond(beam, side);
}

// Looks round the first triangle, and finds the side that the centre leaves it by.
static ALWAYS_INLINE bool leave_first(Beam *beam, uint32_t triangle, Seen *exit) {
    uint32_t first = 3 * triangle;
    Vec places[5];
    for (uint32_t i = 0; i < 3; i++)
        places[i] = sight(beam, first + i);
    places[3] = places[0];
    places[4] = places[1];
    bool right[] = {places[0].y < 0, places[1].y < 0, places[2].y < 0};
    uint32_t out = (uint32_t)(right[1] > right[2]) + 2 * (uint32_t)(right[2] > right[0]);
    *exit = (Seen){places[out], places[out + 1], first + out};
    look_aside(beam, (Seen){places[out + 1], places[out + 2], mesh_next(exit->edge)});
    look_aside(beam, (Seen){places[out + 2], places[out], mesh_previous(exit->edge)});
    return right[0] != right[1] || right[1] != right[2];
}

// Follows the centre for as long as the disc may get that far. `trail` keeps the last few exits.
static ALWAYS_INLINE uint32_t follow_center(Beam *beam, Seen exit, uint32_t trail[TRAIL]) {
    uint32_t crossed = 0;
    while (lesser(exit.from.x, exit.to.x) <= beam->first + beam->reach) {
        HalfEdge half = beam->edges[exit.edge];
        if (half.segment != MESH_NONE || half.twin == MESH_NONE) {
            if (sim_is_closed(beam->sim, exit.edge))
                try_face(beam, &exit);
            else
                beam->second = -INFINITY;
            break;
        }
        trail[crossed++ % TRAIL] = exit.edge;
        uint32_t sides[] = {mesh_next(half.twin), mesh_previous(half.twin)};
        Vec places[] = {exit.from, sight(beam, sides[1]), exit.to};
        size_t way = places[1].y < 0;
        exit = (Seen){places[way], places[way + 1], sides[way]};
        if (lesser(fabs(places[!way].y), fabs(places[!way + 1].y)) <= beam->reach)
            look_aside(beam, (Seen){places[!way], places[!way + 1], sides[!way]});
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
        // An edge that lies along the path has no telling sides.
        bool reached = lesser(vec_dot(from, heading), vec_dot(to, heading)) <= 0;
        if (reached && vec_cross(from, to) <= 0)
            return twin / 3;
    }
    return start;
}

bool beam_cast(const Sim *sim, uint32_t triangle, Vec position, Vec velocity, double radius,
               Stop *stop) {
    const Mesh *mesh = &sim->world->mesh;
    double speed = vec_length(velocity), pace = 1 / vec_square(velocity),
           margin = 4 * mesh->join * speed;
    Beam beam = {.sim = sim,
                 .edges = mesh->edges,
                 .vertices = mesh->vertices,
                 .origin = position,
                 .heading = velocity,
                 .radius = radius * speed,
                 .reach = radius * speed + margin,
                 .first = INFINITY,
                 .second = INFINITY,
                 .edge = MESH_NONE,
                 .tip = MESH_NONE};
    Seen exit;
    uint32_t trail[TRAIL];
    if (!leave_first(&beam, triangle, &exit))
        return false;
    uint32_t crossed = follow_center(&beam, exit, trail);
    if (beam.edge == MESH_NONE || !(beam.first > margin && beam.second - beam.first > margin))
        return false;

    stop->kind = STOP_WALL;
    stop->delay = beam.first * pace;
    Vec center = vec_along(position, velocity, stop->delay);
    if (beam.tip == MESH_NONE) {
        stop->contact = face_contact(sim->world, beam.edge, center);
        stop->contact.point = vec_along(center, stop->contact.normal, -radius);
    } else {
        Vec tip = mesh->vertices[beam.tip];
        stop->contact = (Contact){tip, vec_unit(vec_sub(center, tip)), beam.edge, TOUCH_TIP, false};
    }
    stop->triangle = triangle_on_trail(mesh, trail, crossed, triangle, center, velocity);
    return stop->triangle != MESH_NONE &&
           vec_dot(beam.heading, stop->contact.normal) < -1e-6 * speed;
}
