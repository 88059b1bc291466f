#include "sim/contact/gather.h"

#include "geom/predicates.h"
#include "sim/search/curve.h"
#include "sim/search/edge.h"
#include "sim/search/flood.h"
#include "sim/search/walk.h"

// A face as the centre sees it, with the room that it has along the edge.
static Contact measure_face(const World *world, uint32_t edge, Vec center, double radius) {
    Vec from = mesh_from(&world->mesh, edge), to = mesh_to(&world->mesh, edge);
    Contact contact = face_contact(world, edge, center);
    Vec backward = vec_perp(contact.normal);
    double height = vec_dot(vec_sub(center, from), contact.normal);
    contact.point = vec_along(center, contact.normal, -height);
    contact.gap = height - radius;
    contact.room[0] = contact_room(vec_dot(vec_sub(center, to), backward));
    contact.room[1] = contact_room(vec_dot(vec_sub(from, center), backward));
    return contact;
}

static bool is_abreast(const World *world, const Contact *face) {
    return lesser(face->room[0], face->room[1]) >= -world->tolerance.join;
}

static void disc_touch_edge(const World *world, const Body *body, uint32_t edge, double range,
                            Contacts *found) {
    Vec center = body->path.position;
    Contact face = measure_face(world, edge, center, body->radius);
    if (is_abreast(world, &face) && face.gap <= range && face.gap > -body->radius)
        contacts_add(found, face);
    for (int end = 0; end < 2; end++) {
        Vec tip = end ? mesh_from(&world->mesh, edge) : mesh_to(&world->mesh, edge);
        double distance = vec_distance(center, tip);
        // Well over the face, its ends are no concern.
        if (distance > body->radius + range || face.room[end] > world->tolerance.touch)
            continue;
        Contact contact = edge_contact(world, edge, tip, vec_unit(vec_sub(center, tip)), TOUCH_TIP);
        contact.gap = distance - body->radius;
        contact.curvature = -1 / distance;
        contacts_add(found, contact);
    }
}

static void point_touch_edge(const World *world, const Body *body, uint32_t edge, Contacts *found) {
    Vec point = body->path.position;
    double touch = world->tolerance.touch;
    Contact face = measure_face(world, edge, point, 0);
    if (vec_distance(point, mesh_from(&world->mesh, edge)) <= touch)
        found->vertex = edge;
    else if (vec_distance(point, mesh_to(&world->mesh, edge)) <= touch)
        found->vertex = mesh_next(edge);
    else if (is_abreast(world, &face) && face.gap <= touch)
        contacts_add(found, face);
}

// At a concave corner a point touches both walls. At a convex one or a tip it touches only that
// which it is heading along, unless a curve is joined on there and keeps it on its own side.
static void point_touch_vertex(const Sim *sim, const Body *body, bool on_curve, Contacts *found) {
    const Mesh *mesh = &sim->world->mesh;
    // The flood may have gone round the vertex, but the point's own triangle is on its side.
    for (uint32_t edge = 3 * body->triangle; edge < 3 * body->triangle + 3; edge++)
        if (mesh->edges[edge].origin == mesh->edges[found->vertex].origin)
            found->vertex = edge;
    Sector sector = vertex_sector(sim, found->vertex, vec(0, 0));
    Contact faces[2];
    int count = 0;
    if (sim_is_closed(sim, sector.out))
        faces[count++] = measure_face(sim->world, sector.out, body->path.position, 0);
    if (sim_is_closed(sim, sector.in))
        faces[count++] = measure_face(sim->world, sector.in, body->path.position, 0);
    bool hollow = count == 2 && (orient(mesh_from(mesh, sector.out), mesh_to(mesh, sector.out),
                                        mesh_from(mesh, sector.in)) > 0 ||
                                 vec_distance(faces[0].normal, faces[1].normal) < STRAIGHT_BEND);
    if (count == 2 && !hollow) {
        Vec apart = vec_sub(faces[1].normal, faces[0].normal);
        double lead = on_curve ? 0 : normal_part(contacts_heading(sim, body), vec_unit(apart));
        // There is no room between a wall and a curve that runs along it.
        for (const Contact *it = found->items; it < array_end(found); it++)
            if (fabs(vec_cross(it->normal, apart)) < 1e-3 * vec_length(apart))
                lead = vec_dot(it->normal, apart);
        faces[0] = faces[(lead != 0 ? lead : vec_dot(body->side, apart)) > 0];
        count = 1;
    }
    for (int i = 0; i < count; i++)
        contacts_add(found, faces[i]);
}

// Within a curve's skin, a wall that runs along it says which side a point is on.
static void settle_side(const Sim *sim, const Body *body, const Contacts *found, Contact *contact) {
    double skin = sim->world->tolerance.skin, agreement = vec_dot(contact->normal, body->side);
    for (int i = 0; i < found->count; i++)
        if (found->items[i].touch == TOUCH_FACE &&
            fabs(vec_cross(found->items[i].normal, contact->normal)) < 1e-3)
            agreement = vec_dot(found->items[i].normal, contact->normal);
    if (contact->gap < -skin / 2 && agreement < 0)
        *contact = curve_contact(sim->world, contact->edge, body->path.position,
                                 copysign(1, contact->curvature), skin);
}

// The nearest that a shape's side comes to the outside of a curve.
static void side_touch_curve(const World *world, const Body *body, uint32_t curve, size_t index,
                             double range, Contacts *found) {
    Vec from = body_corner(body, index), to = body_corner(body, index + 1), point;
    Vec along = vec_unit(vec_sub(to, from));
    if (!curve_point_facing(&world->curves[curve].curve, vec_perp(along), &point))
        return;
    Vec offset = vec_sub(point, body->path.position);
    Contact contact = {.point = point,
                       .normal = vec_perp(along),
                       .gap = vec_dot(vec_sub(from, offset), vec_perp(along)),
                       .room = {contact_room(vec_dot(vec_sub(offset, from), along)),
                                contact_room(vec_dot(vec_sub(to, offset), along))},
                       .wall = world->curves[curve].wall,
                       .mover = NO_INDEX,
                       .edge = MESH_NONE,
                       .touch = TOUCH_SIDE};
    if (vec_distance(offset, vec_nearest_on_segment(offset, from, to)) <= range)
        contacts_add(found, contact);
}

static void touch_curve(const Sim *sim, const Body *body, uint32_t curve, double range,
                        Contacts *found) {
    const OutlineCurve *own = &sim->world->curves[curve];
    const Points *shape = body->build.shape.count ? &body->build.shape : NULL;
    for (size_t i = 0; i < (shape ? shape->count : 1); i++) {
        if (shape && sim_curve_is_closed(sim, own, 1))
            side_touch_curve(sim->world, body, curve, i, range, found);
        Vec center =
            shape ? vec_add(body->path.position, body_corner(body, i)) : body->path.position;
        Curve part;
        const Curve *near = curve_within_reach(&own->curve, center, body->radius, &part);
        if (!curve_is_abreast(near, center, sim->world->tolerance.join))
            continue;
        Foot foot = curve_foot(near, center);
        double side = shape ? curve_corner_side(sim, body, &foot, i) : copysign(1, foot.height);
        double offset = curve_offset(sim, body, curve);
        if (side * foot.height - offset > range || !sim_curve_is_closed(sim, own, side))
            continue;
        Contact contact = curve_contact(sim->world, curve, center, side, offset);
        contact.corner = (uint8_t)i;
        contacts_add(found, contact);
    }
}

// With no regard for one-way walls, or for which of a shape's contacts count.
static void gather_all(const Sim *sim, const Body *body, double range, Contacts *found) {
    found->count = 0;
    found->vertex = MESH_NONE;
    bool on_curve = false;
    Flood flood;
    flood_around(&flood, sim, body, range);
    for (Obstacle obstacle; flood_next(&flood, &obstacle);) {
        int before = found->count;
        if (obstacle.is_curve)
            touch_curve(sim, body, obstacle.index, range, found);
        else if (body->build.shape.count)
            shape_touch_edge(sim, body, obstacle.index, range, found);
        else if (body->radius > 0)
            disc_touch_edge(sim->world, body, obstacle.index, range, found);
        else
            point_touch_edge(sim->world, body, obstacle.index, found);
        on_curve |= obstacle.is_curve && found->count > before;
    }
    flood_end(&flood);
    if (found->vertex != MESH_NONE)
        point_touch_vertex(sim, body, on_curve, found);
    for (int i = 0; body->build.reach == 0 && i < found->count; i++)
        if (found->items[i].touch == TOUCH_CURVE)
            settle_side(sim, body, found, &found->items[i]);
}

void gather_walls(const Sim *sim, const Body *body, double range, Contacts *found) {
    gather_all(sim, body, range, found);
    if (sim->world->has_one_way && body->build.reach > 0) {
        int kept = 0;
        for (int i = 0; i < found->count; i++)
            if (gather_is_stopped_by(sim, body, &found->items[i]))
                found->items[kept++] = found->items[i];
        found->count = kept;
    }
    if (body->build.shape.count)
        contacts_choose_sides(sim, found, contacts_heading(sim, body));
}
