#pragma once

#include "sim/event.h"
#include "sim/world/data.h"

// Where a ball touches a wall.
typedef struct {
    Vec point;     // on the wall
    Vec normal;    // of what is really touched, facing the ball: a curve's piece, not the curve
    uint32_t edge; // the closed half-edge
    Touch touch;   // TOUCH_FACE, TOUCH_TIP or TOUCH_SIDE
    bool corner;   // the ball goes back the way it came
} Contact;

static inline Contact face_contact(const World *world, uint32_t edge, Vec point) {
    return (Contact){point, world_edge_normal(world, edge), edge, TOUCH_FACE, false};
}

// Walls that bend by less than this, in radians, are straight.
#define STRAIGHT_BEND 1e-9

// Whether a contact takes its normal from a curve. The two ends of an arc do not.
static inline bool contact_is_on_curve(const World *world, const Contact *contact) {
    const Outline *outline = &world_wall(world, contact->edge)->outline;
    if (!outline->curved || contact->touch == TOUCH_SIDE)
        return false;
    const Points *points = &outline->points;
    return outline->closed || contact->touch == TOUCH_FACE ||
           (vec_distance(contact->point, points->items[0]) > world->mesh.join &&
            vec_distance(contact->point, points->items[points->count - 1]) > world->mesh.join);
}

// Where many walls all but meet, joining them leaves tiny edges that point any way.
static inline bool contact_is_jagged(const World *world, const Contact *contact) {
    return fabs(vec_cross(contact->normal, world_piece_normal(world, contact->edge))) > 1e-3;
}

// The normal of the wall itself, whatever it was cut into.
static inline Vec contact_true_normal(const World *world, const Contact *contact) {
    if (contact_is_on_curve(world, contact))
        return curve_normal(&world_wall(world, contact->edge)->outline, contact->point,
                            contact->normal);
    bool on_piece = contact->touch == TOUCH_FACE && !contact_is_jagged(world, contact);
    return on_piece ? world_piece_normal(world, contact->edge) : contact->normal;
}
