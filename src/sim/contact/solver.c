#include "sim/contact/solver.h"

// What a pass has changed.
typedef struct {
    double energy, speed;
} Change;

static void row_rub(const Row *row, Mass *masses, double impulse) {
    Mass *a = &masses[row->a], *b = &masses[row->b];
    Vec tangent = vec_perp(row->normal);
    a->motion.velocity = vec_along(a->motion.velocity, tangent, impulse * a->inverse);
    b->motion.velocity = vec_along(b->motion.velocity, tangent, -impulse * b->inverse);
    a->motion.rim -= impulse * a->inverse_rim;
    b->motion.rim -= impulse * b->inverse_rim;
}

void solver_prepare(System *system) {
    for (Row *row = system->rows.items; row < array_end(&system->rows); row++) {
        const Mass *a = &system->masses.items[row->a], *b = &system->masses.items[row->b];
        double inverse = a->inverse + b->inverse;
        row->mass = 1 / inverse;
        row->rub_mass = 1 / (inverse + a->inverse_rim + b->inverse_rim);
    }
}

static ALWAYS_INLINE void note(Change *change, double impulse, double inverse) {
    change->energy += impulse * impulse * inverse;
    change->speed = greater(change->speed, fabs(impulse) * inverse);
}

static ALWAYS_INLINE void solve_row(Row *row, Mass *masses, Change *change) {
    const Mass *a = &masses[row->a], *b = &masses[row->b];
    double lack = row->target - row_parting(row, masses);
    row->push_step = greater(lack * row->mass, -row->push);
    row->push += row->push_step;
    row_push(row, masses, row->push_step);
    note(change, row->push_step, a->inverse + b->inverse);
    if (row->grip == 0)
        return;
    double slip = vec_cross(row->normal, vec_sub(a->motion.velocity, b->motion.velocity)) -
                  a->motion.rim - b->motion.rim - row->slip;
    double most = row->grip * row->push;
    row->rub_step = clamp(row->rub - slip * row->rub_mass, -most, most) - row->rub;
    row->rub += row->rub_step;
    row_rub(row, masses, row->rub_step);
    note(change, row->rub_step, a->inverse + b->inverse + a->inverse_rim + b->inverse_rim);
}

static Change pass(System *system) {
    Change change = {0};
    Mass *masses = system->masses.items;
    for (Row *row = system->rows.items, *end = array_end(&system->rows); row < end; row++)
        solve_row(row, masses, &change);
    return change;
}

// Goes on by a share of the way that it has been going, and adds the last pass to that way.
static void extrapolate(System *system, double share) {
    for (Row *row = system->rows.items, *end = array_end(&system->rows); row < end; row++) {
        row->push += share * row->push_direction;
        row->push_direction = share * row->push_direction + row->push_step;
        if (row->grip == 0)
            continue;
        row->rub += share * row->rub_direction;
        row->rub_direction = share * row->rub_direction + row->rub_step;
    }
    for (Mass *mass = system->masses.items, *end = array_end(&system->masses); mass < end; mass++) {
        Motion *motion = &mass->motion;
        motion->velocity = vec_along(motion->velocity, mass->direction.velocity, share);
        motion->rim += share * mass->direction.rim;
        mass->direction = (Motion){vec_sub(motion->velocity, mass->before.velocity),
                                   motion->rim - mass->before.rim};
        mass->before = *motion;
    }
}

void solver_run(System *system, int passes, double tolerance) {
    for (size_t i = 0; i < system->masses.count; i++)
        system->masses.items[i].before = system->masses.items[i].motion;
    for (double last = 0;;) {
        Change change = pass(system);
        if (change.speed <= tolerance || --passes <= 0)
            return;
        extrapolate(system, change.energy < last ? change.energy / last : 0);
        last = change.energy;
    }
}

void system_free(System *system) {
    array_free(&system->masses);
    array_free(&system->rows);
}
