// The second step of any touch: contacts at one instant are one impact.
#pragma once

#include "sim/contact/solver.h"
#include "sim/state.h"

// A ball in an impact. The first stands for the ground.
typedef struct {
    Body *body;
    Motion incoming, dead;
    bool clustered; // before the impact
    bool walled;    // it touches a wall
    bool at_edge;   // it touches more of a cluster than the impact takes in
    bool joins;     // it is to be in a cluster afterwards
} Participant;

// What goes with each of the system's rows.
typedef struct {
    Contact contact;
    Material material;
    Vec surface;            // the velocity of a mover
    double approach;        // the speed at which it was closing
    double closing;         // and at which it is, in this round of reflections
    double dead, push, rub; // impulses: of the dead result, and in all
} ImpactContact;

// The lists may be given room on the stack, if that is enough: none is freed or shrunk.
typedef struct {
    System system;
    ARRAY(Participant) participants;
    ARRAY(ImpactContact) collisions;
    ARRAY(Row) closing;
    double precision; // as a share of the speeds
} Impact;

static inline Mass body_mass(const Body *body) {
    double inverse = body->pinned ? 0 : 1 / body->build.mass;
    return (Mass){.motion = {body->path.velocity, body->turning.rim},
                  .inverse = inverse,
                  .inverse_rim = body->radius > 0 ? inverse / body->build.inertia : 0};
}

// One contact: this is `reflect` and then the rub. It fills in the event's record of the two.
// `surface` is that of a wall or mover; `other` may be the ground's mass, or a disc's.
void impact_reflect(Mass *own, Mass *other, Surface surface, double grip, Event *event);

void impact_clear(Impact *impact);
// Returns its index.
uint32_t impact_add_ball(Impact *impact, Body *body);
void impact_add_contact(Impact *impact, uint32_t a, uint32_t b, const Contact *contact,
                        Material material, Vec surface);
// Gives each mass its velocity afterwards. A soft impact is dead, whatever the materials.
void impact_resolve(Impact *impact, bool soft);
// The record of one of its contacts, for an event.
void impact_describe(const Impact *impact, size_t index, Event *event);
void impact_free(Impact *impact);
