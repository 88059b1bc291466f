#include "sim/crowd/stepper.h"

#define shuffle __builtin_shufflevector

// A sweep reads so many quads, then corrects them, and then pushes them all. Each of those loops is
// short, so the processor can work on several turns of it at once.
enum { BLOCK = 16 };

typedef double Pair __attribute__((vector_size(16), may_alias));

// For each of four contacts: along its normal and along perp(normal).
typedef struct {
    Doubles normal, tangent;
} Parts;

void stepper_start(Stepper *stepper, double duration, int substeps, double recovery_time,
                   bool grips) {
    stepper->substeps = substeps;
    stepper->substep = duration / substeps;
    stepper->rate = substeps / duration;
    stepper->recovery = stepper->substep / recovery_time;
    stepper->grips = grips;
    stepper->particles.count = stepper->drags.count = 0;
    for (; stepper->used; stepper->used &= stepper->used - 1) {
        Colour *colour = &stepper->colours[__builtin_ctzll(stepper->used)];
        colour->quads.count = colour->grips.count = colour->count = 0;
    }
    stepper_add_particle(stepper, (Motion){0}, vec(0, 0), 0, 0);
}

void stepper_make_room(Stepper *stepper) {
    array_reserve(&stepper->particles, stepper->particles.count + 1);
    Vec **lists[] = {&stepper->velocities, &stepper->before, &stepper->sums, &stepper->rims};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        *lists[i] = memory_resize(*lists[i], stepper->particles.capacity, sizeof(Vec));
}

// Its empty lanes join the ground to itself, which does nothing.
void stepper_add_quad(Stepper *stepper, uint32_t colour) {
    static const Quad empty;
    static const QuadGrip smooth;
    stepper->used |= 1ULL << colour;
    array_push(&stepper->colours[colour].quads, empty);
    if (stepper->grips)
        array_push(&stepper->colours[colour].grips, smooth);
}

static ALWAYS_INLINE Pair *pair_at(Vec *list, uint32_t offset) {
    return (Pair *)((char *)list + offset);
}

static ALWAYS_INLINE Pair difference(Vec *velocities, const Quad *quad, int lane) {
    return *pair_at(velocities, quad->a[lane]) - *pair_at(velocities, quad->b[lane]);
}

static ALWAYS_INLINE double rim_sum(Vec *rims, const Quad *quad, int lane) {
    return (*pair_at(rims, quad->a[lane]))[0] + (*pair_at(rims, quad->b[lane]))[0];
}

// How fast the touching points part and slip.
static ALWAYS_INLINE Parts read_quad(Vec *velocities, Vec *rims, const Quad *quad, bool grips) {
    Doubles even =
        shuffle(difference(velocities, quad, 0), difference(velocities, quad, 2), 0, 1, 2, 3);
    Doubles odd =
        shuffle(difference(velocities, quad, 1), difference(velocities, quad, 3), 0, 1, 2, 3);
    Doubles x = shuffle(even, odd, 0, 4, 2, 6), y = shuffle(even, odd, 1, 5, 3, 7), slip = {0};
    if (grips)
        slip = quad->normal_x * y - quad->normal_y * x -
               (Doubles){rim_sum(rims, quad, 0), rim_sum(rims, quad, 1), rim_sum(rims, quad, 2),
                         rim_sum(rims, quad, 3)};
    return (Parts){x * quad->normal_x + y * quad->normal_y, slip};
}

// Returns how much more the contacts must push.
static ALWAYS_INLINE Doubles correct_push(Quad *quad, Doubles parting, double recovery) {
    // They may close a gap at once, and must undo an overlap slowly.
    Doubles gap = quad->gap, before = quad->push;
    Doubles leeway = doubles_greater(gap, doubles_greater(gap * recovery, -quad->most_recovery));
    Doubles push = doubles_greater((before - leeway - parting) * quad->firmness, (Doubles){0});
    quad->push = push;
    quad->pushes += push;
    quad->gap = gap + parting + (push - before);
    return push - before;
}

static ALWAYS_INLINE Doubles correct_rub(QuadGrip *grip, Doubles push, Doubles slip) {
    Doubles before = grip->rub, most = grip->grip * push;
    grip->rub = doubles_lesser(doubles_greater(before - slip * grip->rub_share, -most), most);
    return grip->rub - before;
}

static ALWAYS_INLINE void add_to_velocities(Vec *velocities, const uint32_t *offsets, Doubles x,
                                            Doubles y) {
    Doubles even = shuffle(x, y, 0, 4, 2, 6), odd = shuffle(x, y, 1, 5, 3, 7);
    *pair_at(velocities, offsets[0]) += shuffle(even, even, 0, 1);
    *pair_at(velocities, offsets[1]) += shuffle(odd, odd, 0, 1);
    *pair_at(velocities, offsets[2]) += shuffle(even, even, 2, 3);
    *pair_at(velocities, offsets[3]) += shuffle(odd, odd, 2, 3);
}

static ALWAYS_INLINE void slow_rims(Vec *rims, const uint32_t *offsets, Doubles speeds) {
#pragma GCC unroll 4
    for (int lane = 0; lane < DOUBLE_LANES; lane++)
        ((Vec *)pair_at(rims, offsets[lane]))->x -= speeds[lane];
}

static ALWAYS_INLINE void push_quad(Vec *velocities, Vec *rims, const Quad *quad,
                                    const QuadGrip *grip, Parts impulse, bool grips) {
    Doubles x = impulse.normal * quad->normal_x, y = impulse.normal * quad->normal_y;
    Doubles own = quad->share, other = own - 1;
    if (grips) {
        x -= impulse.tangent * quad->normal_y;
        y += impulse.tangent * quad->normal_x;
        slow_rims(rims, quad->a, impulse.tangent * grip->rim_share_a);
        slow_rims(rims, quad->b, impulse.tangent * grip->rim_share_b);
    }
    add_to_velocities(velocities, quad->a, x * own, y * own);
    add_to_velocities(velocities, quad->b, x * other, y * other);
}

// Completes the quads, and applies the forces that they start from.
static ALWAYS_INLINE void start_colour(Stepper *stepper, Colour colour, bool grips) {
    for (size_t i = 0; i < colour.quads.count; i++) {
        Quad *quad = &colour.quads.items[i];
        QuadGrip *grip = grips ? &colour.grips.items[i] : NULL;
        quad->firmness = 1 / (1 + quad->firmness);
        if (grips)
            grip->rub_share = 1 / (1 + grip->rim_share_a + grip->rim_share_b);
        push_quad(stepper->velocities, stepper->rims, quad, grip,
                  (Parts){quad->push, grips ? grip->rub : (Doubles){0}}, grips);
    }
}

static ALWAYS_INLINE void sweep_colour(Stepper *stepper, int number, bool grips) {
    const Colour colour = stepper->colours[number];
    Vec *velocities = stepper->velocities, *rims = stepper->rims;
    double recovery = stepper->recovery;
    size_t block = number == FIRST_FIXED_COLOUR - 1 || number == COLOURS - 1 ? 1 : BLOCK;
    for (size_t first = 0; first < colour.quads.count; first += block) {
        size_t count = colour.quads.count - first < block ? colour.quads.count - first : block;
        Quad *quads = colour.quads.items + first;
        QuadGrip *grip = grips ? colour.grips.items + first : NULL;
        _Alignas(64) Parts parts[BLOCK];
        for (size_t i = 0; i < count; i++) {
            Parts speeds = read_quad(velocities, rims, &quads[i], grips);
            parts[i].normal = correct_push(&quads[i], speeds.normal, recovery);
            if (grips)
                parts[i].tangent = correct_rub(&grip[i], quads[i].push, speeds.tangent);
        }
        for (size_t i = 0; i < count; i++)
            push_quad(velocities, rims, &quads[i], grips ? &grip[i] : NULL, parts[i], grips);
    }
}

static ALWAYS_INLINE void apply_drags(Stepper *stepper) {
    for (Drag *drag = stepper->drags.items; drag < array_end(&stepper->drags); drag++) {
        Vec without = vec_sub(stepper->velocities[drag->particle], drag->impulse);
        double speed = vec_length(without);
        drag->impulse = vec_scale(without, speed > drag->limit ? -drag->limit / speed : -1);
        stepper->velocities[drag->particle] = vec_add(without, drag->impulse);
    }
}

// Moves each particle, and changes its velocity as the last substep did.
static ALWAYS_INLINE void begin_substep(Stepper *stepper, bool grips) {
    Doubles *velocities = (Doubles *)stepper->velocities, *before = (Doubles *)stepper->before,
            *sums = (Doubles *)stepper->sums;
    size_t count = stepper->particles.count;
    for (size_t i = 0; 2 * i < count; i++) {
        Doubles velocity = velocities[i];
        sums[i] += velocity;
        velocities[i] = velocity + (velocity - before[i]);
        before[i] = velocity;
    }
    for (Vec *rim = stepper->rims, *end = rim + count; grips && rim < end; rim++)
        *rim = vec(rim->x + (rim->x - rim->y), rim->x);
}

static ALWAYS_INLINE void run_substeps(Stepper *stepper, bool grips) {
    for (uint64_t left = stepper->used; left; left &= left - 1)
        start_colour(stepper, stepper->colours[__builtin_ctzll(left)], grips);
    for (int substep = 0; substep < stepper->substeps; substep++) {
        if (substep > 0)
            begin_substep(stepper, grips);
        apply_drags(stepper);
        for (uint64_t left = stepper->used; left; left &= left - 1)
            sweep_colour(stepper, __builtin_ctzll(left), grips);
    }
}

static ALWAYS_INLINE void run(Stepper *stepper) {
    // Particles are stepped two at a time.
    if (stepper->particles.count % 2)
        stepper_add_particle(stepper, (Motion){0}, vec(0, 0), 0, 0);
    if (stepper->grips)
        run_substeps(stepper, true);
    else
        run_substeps(stepper, false);
}

WIDE_FUNCTION(extern, stepper_run, run, Stepper *)

void stepper_free(Stepper *stepper) {
    void *lists[] = {stepper->particles.items,
                     stepper->velocities,
                     stepper->before,
                     stepper->sums,
                     stepper->rims,
                     stepper->drags.items};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        free(lists[i]);
    for (int i = 0; i < COLOURS; i++) {
        array_free(&stepper->colours[i].quads);
        array_free(&stepper->colours[i].grips);
    }
}
