// Takes particles that press on each other through one tick, in short substeps.
//
// Each substep starts from the forces of the last, and corrects each contact once. That settles a
// heap sooner than many corrections of one long step do (Macklin and others, "Small Steps in
// Physics Simulation", 2019). Contacts of one colour share no particle, and are done four at once.
#pragma once

#include "base/array.h"
#include "base/lanes.h"
#include "sim/contact/solver.h"

// Contacts with what cannot move get the last colours, so that each substep leaves them right.
enum { COLOURS = 64, FIRST_FIXED_COLOUR = 48 };

typedef struct {
    double inverse, inverse_rim; // of its mass, and of the mass that its rim seems to have
    uint64_t colours;            // those of its contacts
} Particle;

// Four contacts. An impulse is kept as the speed at which it parts the two, and a length as the
// speed that covers it in one substep.
typedef struct {
    uint32_t a[DOUBLE_LANES], b[DOUBLE_LANES]; // as offsets in a list of Vec
    Doubles normal_x, normal_y, gap;
    Doubles share; // of a change of speed that falls to a
    Doubles firmness, most_recovery;
    Doubles push, pushes; // in the last substep, and in all
} Quad;

// What grip adds to them.
typedef struct {
    Doubles grip, rim_share_a, rim_share_b, rub_share, rub;
} QuadGrip;

typedef struct {
    ARRAY(Quad) quads;
    ARRAY(QuadGrip) grips;
    uint32_t count; // of lanes taken
} Colour;

// The level's friction on one particle: an impulse against its velocity, up to a limit.
typedef struct {
    uint32_t particle;
    double limit;
    Vec impulse;
} Drag;

typedef struct {
    int substeps;
    double substep, rate; // its length, and one over that
    double recovery;      // the share of an overlap that a contact undoes in a substep
    bool grips;
    // For each particle. The first is the ground.
    ARRAY(Particle) particles;
    Vec *velocities, *before; // now, and a substep ago
    Vec *sums;                // of its velocities in the substeps before this one
    Vec *rims;                // the speed of its rim, now and a substep ago
    ARRAY(Drag) drags;
    Colour colours[COLOURS];
    uint64_t used; // colours
} Stepper;

// A spring and damper that only push, with Coulomb's grip.
typedef struct {
    uint32_t a, b;
    Vec normal; // facing a
    double gap;
    double compliance;    // its overlap for each unit of force; 0 if it is rigid
    double most_recovery; // the greatest speed at which it undoes an overlap
    double grip;
    double push, rub; // the forces to start from
} Spring;

// Where a spring was put.
typedef struct {
    uint32_t colour, lane;
    double mass;
} Seat;

// The spring's forces at the end, and its whole impulse.
typedef struct {
    double push, rub, impulse;
} Forces;

typedef struct {
    Motion motion;       // at the end
    Motion acceleration; // the same
    Vec mean_velocity;
} Outcome;

// An overlap dies away over `recovery_time`.
void stepper_start(Stepper *stepper, double duration, int substeps, double recovery_time,
                   bool grips);
void stepper_make_room(Stepper *stepper);
void stepper_add_quad(Stepper *stepper, uint32_t colour);
void stepper_run(Stepper *);
void stepper_free(Stepper *stepper);

// Returns its number. With an inverse mass of 0, it is a surface that keeps its velocity.
static inline uint32_t stepper_add_particle(Stepper *stepper, Motion motion, Vec acceleration,
                                            double inverse, double inverse_rim) {
    if (stepper->particles.count == stepper->particles.capacity)
        stepper_make_room(stepper);
    size_t number = stepper->particles.count++;
    stepper->particles.items[number] = (Particle){inverse, inverse_rim, 0};
    stepper->velocities[number] = vec_along(motion.velocity, acceleration, stepper->substep);
    stepper->before[number] = motion.velocity;
    stepper->sums[number] = vec(0, 0);
    stepper->rims[number] = vec(motion.rim, motion.rim);
    return (uint32_t)number;
}

// Finds a lane in the first colour that neither particle has. Those that are left with the last of
// their range get a quad to themselves.
static inline Seat stepper_seat(Stepper *stepper, Particle *a, Particle *b) {
    uint64_t last = 1ULL << (b->inverse > 0 ? FIRST_FIXED_COLOUR - 1 : COLOURS - 1);
    uint64_t taken = a->colours | (b->inverse > 0 ? b->colours : (1ULL << FIRST_FIXED_COLOUR) - 1);
    uint32_t number = (uint32_t)__builtin_ctzll(~taken | last);
    Colour *colour = &stepper->colours[number];
    Seat seat = {number, colour->count, 1 / (a->inverse + b->inverse)};
    if (seat.lane % DOUBLE_LANES == 0)
        stepper_add_quad(stepper, number);
    colour->count += 1ULL << number == last ? DOUBLE_LANES : 1;
    a->colours |= 1ULL << number;
    b->colours |= 1ULL << number;
    return seat;
}

static ALWAYS_INLINE Seat stepper_add_spring(Stepper *stepper, const Spring *spring) {
    Particle *a = &stepper->particles.items[spring->a], *b = &stepper->particles.items[spring->b];
    Seat seat = stepper_seat(stepper, a, b);
    Colour *colour = &stepper->colours[seat.colour];
    Quad *quad = &colour->quads.items[seat.lane / DOUBLE_LANES];
    uint32_t lane = seat.lane % DOUBLE_LANES;
    double speed_per_force = (a->inverse + b->inverse) * stepper->substep;
    quad->a[lane] = spring->a * (uint32_t)sizeof(Vec);
    quad->b[lane] = spring->b * (uint32_t)sizeof(Vec);
    quad->normal_x[lane] = spring->normal.x;
    quad->normal_y[lane] = spring->normal.y;
    quad->gap[lane] = spring->gap * stepper->rate;
    quad->share[lane] = b->inverse > 0 ? a->inverse * seat.mass : 1;
    quad->firmness[lane] = stepper->recovery * spring->compliance * stepper->rate * stepper->rate *
                           seat.mass; // stepper_run completes it
    quad->most_recovery[lane] = spring->most_recovery;
    quad->push[lane] = spring->push * speed_per_force;
    if (stepper->grips) {
        QuadGrip *grip = &colour->grips.items[seat.lane / DOUBLE_LANES];
        grip->grip[lane] = spring->grip;
        grip->rim_share_a[lane] = a->inverse_rim * seat.mass;
        grip->rim_share_b[lane] = b->inverse_rim * seat.mass;
        grip->rub[lane] = spring->rub * speed_per_force;
    }
    return seat;
}

static inline Forces stepper_forces(const Stepper *stepper, Seat seat) {
    const Colour *colour = &stepper->colours[seat.colour];
    uint32_t index = seat.lane / DOUBLE_LANES, lane = seat.lane % DOUBLE_LANES;
    const Quad *quad = &colour->quads.items[index];
    double rub = stepper->grips ? colour->grips.items[index].rub[lane] : 0;
    return (Forces){quad->push[lane] * seat.mass * stepper->rate, rub * seat.mass * stepper->rate,
                    quad->pushes[lane] * seat.mass};
}

static inline Motion stepper_motion(const Stepper *stepper, uint32_t particle) {
    return (Motion){stepper->velocities[particle], stepper->rims[particle].x};
}

static inline Outcome stepper_outcome(const Stepper *stepper, uint32_t particle) {
    Motion motion = stepper_motion(stepper, particle);
    Vec change = vec_sub(motion.velocity, stepper->before[particle]);
    Vec sum = vec_add(motion.velocity, stepper->sums[particle]);
    return (Outcome){motion,
                     {vec_scale(change, stepper->rate),
                      (motion.rim - stepper->rims[particle].y) * stepper->rate},
                     vec_scale(sum, 1.0 / stepper->substeps)};
}
