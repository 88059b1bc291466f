// Where a ball touches a wall, a mover or the seam of two zones, or nearly does.
#pragma once

#include "sim/event.h"
#include "sim/world/data.h"

typedef struct {
    Vec point;        // on the surface
    Vec normal;       // facing the ball
    double gap;       // below zero where they overlap
    double curvature; // of the way that the ball's centre would slide; above zero in a hollow
    float room[2];    // how far it can slide against and along perp(normal), on this surface
    int wall, mover;  // both NO_INDEX on a seam
    uint32_t edge;    // the half-edge or mover's segment; for TOUCH_CURVE, the curve
    uint8_t touch;    // a Touch
    uint8_t corner;   // which of a shape's corners touches a curve
} Contact;

enum { MAX_CONTACTS = 48 };

typedef struct {
    Contact items[MAX_CONTACTS];
    int count;
    uint32_t vertex; // for a point at a vertex, a half-edge that leaves it on the point's side
} Contacts;

static inline void contacts_add(Contacts *contacts, Contact contact) {
    if (contacts->count < MAX_CONTACTS)
        contacts->items[contacts->count++] = contact;
}

// A distance for `room`. It is rounded towards zero, so that a slide never overshoots.
static inline float contact_room(double distance) {
    return (float)(distance * (1 - 0x1p-22));
}

static inline Contact edge_contact(const World *world, uint32_t edge, Vec point, Vec normal,
                                   Touch touch) {
    return (Contact){.point = point,
                     .normal = normal,
                     .room = {INFINITY, INFINITY},
                     .wall = world_segment(world, edge)->wall,
                     .mover = NO_INDEX,
                     .edge = edge,
                     .touch = (uint8_t)touch};
}

static inline Contact face_contact(const World *world, uint32_t edge, Vec point) {
    return edge_contact(world, edge, point, world_edge_normal(world, edge), TOUCH_FACE);
}

// With a centre that keeps `offset` from the curve, outside it if `side` is 1 and inside if -1.
Contact curve_contact(const World *world, uint32_t curve, Vec center, double side, double offset);

// Whether a vector, with this part along a normal, points into the surface by more than a straight
// wall may bend.
static inline bool leads_into(Vec vector, double part) {
    return part < 0 && part * part > STRAIGHT_BEND * STRAIGHT_BEND * vec_square(vector);
}

// Whether a velocity leads into the surface. Walls that are parallel but for rounding are no wedge,
// until the ball has used up its slack between them.
static inline bool contact_is_closing(const World *world, const Contact *contact, Vec velocity) {
    double rate = normal_part(velocity, contact->normal);
    return leads_into(velocity, rate) || (rate < 0 && contact->gap < -world->tolerance.slack / 2);
}

// Where many walls all but meet, joining them leaves tiny edges that point any way.
static inline bool contact_is_askew(const World *world, const Contact *contact) {
    return contact->touch == TOUCH_FACE &&
           fabs(vec_cross(contact->normal, world_wall_normal(world, contact->edge))) > 1e-3;
}

// The normal of the wall as it was given, whatever joins have done to its edges.
static inline Vec contact_true_normal(const World *world, const Contact *contact) {
    bool on_face = contact->touch == TOUCH_FACE && contact->wall != NO_INDEX;
    return on_face && !contact_is_askew(world, contact) ? world_wall_normal(world, contact->edge)
                                                        : contact->normal;
}
