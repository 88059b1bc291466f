// A convex shape against an edge. They overlap unless one of a few lines separates them: the
// edge's own, from either side, or one of the shape's sides. They touch when the last of those
// gaps closes.
#include "sim/search/edge.h"

enum { MAX_AXES = SHAPE_MAX_POINTS + 2 };

typedef struct {
    Vec normal; // facing the ball
    double gap; // at the start of the leg
    Vec corner; // the shape's nearest corner as an offset, or for a side the edge's nearest end
} Axis;

static int find_axes(const Sim *sim, const Body *body, uint32_t edge, Axis axes[MAX_AXES]) {
    Vec from = mesh_from(&sim->world->mesh, edge), to = mesh_to(&sim->world->mesh, edge);
    Vec normal = world_edge_normal(sim->world, edge), center = body->path.position;
    Vec next = body_corner(body, 0), lowest = next, highest = next;
    int count = 2;
    for (size_t i = 1; i <= body->build.shape.count && count < MAX_AXES; i++) {
        Vec corner = next;
        next = body_corner(body, i);
        lowest = vec_dot(corner, normal) < vec_dot(lowest, normal) ? corner : lowest;
        highest = vec_dot(corner, normal) > vec_dot(highest, normal) ? corner : highest;
        Vec inward = vec_unit(vec_perp(vec_sub(next, corner)));
        Vec end = vec_dot(vec_sub(to, from), inward) > 0 ? to : from;
        axes[count++] = (Axis){inward, vec_dot(vec_add(vec_sub(center, end), corner), inward), end};
    }
    axes[0] = (Axis){normal, vec_dot(vec_add(vec_sub(center, from), lowest), normal), lowest};
    axes[1] =
        (Axis){vec_neg(normal), -vec_dot(vec_add(vec_sub(center, from), highest), normal), highest};
    return count;
}

static bool is_closing(const Path *path, Vec normal) {
    double rate = normal_part(path->velocity, normal);
    return rate < 0 || (rate == 0 && normal_part(path->acceleration, normal) < 0);
}

// Whether, when one gap closes, no other is open or about to stay so. That last is what lets a
// box slide over the joints of a floor.
static bool is_last_gap(const Sim *sim, const Body *body, const Axis *axes, int count, int closing,
                        double time) {
    Path there = path_from(&body->path, time);
    Vec moved = vec_sub(there.position, body->path.position);
    double join = sim->world->tolerance.join;
    if (axes[closing].gap + vec_dot(moved, axes[closing].normal) < -8 * join)
        return false;
    for (int i = 0; i < count; i++) {
        double gap = axes[i].gap + vec_dot(moved, axes[i].normal);
        bool parallel = vec_dot(axes[i].normal, axes[closing].normal) > 1 - 1e-15;
        if (gap > sim->world->tolerance.slack ||
            (gap >= -join && !parallel && !is_closing(&there, axes[i].normal)))
            return false;
    }
    return true;
}

static Contact axis_contact(const Sim *sim, uint32_t edge, const Axis *axes, int index,
                            Vec center) {
    const Mesh *mesh = &sim->world->mesh;
    const Axis *axis = &axes[index];
    if (index >= 2)
        return edge_contact(sim->world, edge, axis->corner, axis->normal, TOUCH_SIDE);
    Vec point = vec_nearest_on_segment(vec_add(center, axis->corner), mesh_from(mesh, edge),
                                       mesh_to(mesh, edge));
    return edge_contact(sim->world, edge, point, axis->normal, TOUCH_FACE);
}

double shape_meets_edge(const Sim *sim, const Body *body, uint32_t edge, double limit, Contact *hit,
                        bool *clean) {
    Axis axes[MAX_AXES];
    int count = find_axes(sim, body, edge, axes);
    double times[MAX_AXES], first = INFINITY;
    for (int i = 0; i < count; i++) {
        times[i] = path_meets_wall(sim->world, &body->path, axes[i].gap, axes[i].normal, 0);
        if (times[i] > limit && axes[i].gap > sim->world->tolerance.touch)
            return INFINITY; // this line parts them all the way
    }
    for (int i = 0; i < count; i++) {
        if (times[i] > limit || times[i] >= first ||
            !is_last_gap(sim, body, axes, count, i, times[i]))
            continue;
        first = times[i];
        *hit = axis_contact(sim, edge, axes, i, path_point(&body->path, first));
    }
    Vec moved = vec_sub(path_point(&body->path, first), body->path.position);
    for (int i = 0, shut = 0; first < INFINITY && i < count; i++) {
        shut += axes[i].gap + vec_dot(moved, axes[i].normal) >= -sim->world->tolerance.touch;
        *clean = shut < 2;
    }
    return first;
}

double shape_gap(const Sim *sim, const Body *body, uint32_t edge) {
    Axis axes[MAX_AXES];
    double gap = -INFINITY;
    for (int i = find_axes(sim, body, edge, axes); i-- > 0;)
        gap = greater(gap, axes[i].gap);
    return gap;
}

double shape_point_gap(const Body *body, Vec point) {
    Vec offset = vec_sub(point, body->path.position);
    double gap = -INFINITY;
    for (size_t i = 0; i < body->build.shape.count; i++) {
        Vec corner = body_corner(body, i),
            side = vec_unit(vec_sub(body_corner(body, i + 1), corner));
        gap = greater(gap, vec_cross(side, vec_sub(corner, offset)));
    }
    return gap;
}

// How far the shape can slide in a direction before another line parts it from the edge.
static float room_towards(const Axis *axes, int count, Vec direction) {
    double room = INFINITY;
    for (int i = 0; i < count; i++) {
        double rate = vec_dot(axes[i].normal, direction);
        if (rate > STRAIGHT_BEND)
            room = lesser(room, -axes[i].gap / rate);
    }
    return contact_room(room);
}

void shape_touch_edge(const Sim *sim, const Body *body, uint32_t edge, double range,
                      Contacts *found) {
    Axis axes[MAX_AXES];
    int count = find_axes(sim, body, edge, axes);
    double gap = shape_gap(sim, body, edge);
    for (int i = 0; i < count && gap <= range; i++) {
        if (axes[i].gap < lesser(gap, -0.9 * sim->world->tolerance.join))
            continue;
        Contact contact = axis_contact(sim, edge, axes, i, body->path.position);
        contact.gap = axes[i].gap;
        contact.room[0] = room_towards(axes, count, vec_neg(vec_perp(contact.normal)));
        contact.room[1] = room_towards(axes, count, vec_perp(contact.normal));
        contacts_add(found, contact);
    }
}
