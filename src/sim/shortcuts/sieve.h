// Which discs of a gas a disc may meet soon. It errs only by naming too many.
//
// Cells lie like bricks, so that each has six neighbours and not eight. A disc stays in its cell
// until it is some way out of it. Each cell keeps its discs' lines side by side, in floats, as seen
// from its own middle, in units of its width and of the time that the fastest disc takes for that.
#pragma once

#include "base/lanes.h"
#include "sim/crowd/lattice.h"
#include "sim/definitions.h"

enum { SIEVE_CELLS = 7 };

// Floats are good enough until the fastest disc could have gone so many cells.
#define SIEVE_RANGE 256.0

// Where its discs were at the sieve's start, were they always on their present lines. An empty lane
// has NAN for x.
typedef struct {
    Floats x, y, vx, vy;
} SieveCell;

typedef struct {
    Lattice lattice;
    SieveCell *cells;
    int *discs;     // for each lane
    uint8_t *taken; // for each cell, a bit for each lane
    double start, per_length, per_time, per_speed;
    double slack; // how far a disc may be out of its cell, as a share of that
    double widest;
    uint32_t steps[SIEVE_CELLS]; // from a cell's entry to its own and its neighbours'
} Sieve;

// A disc, now, as its cell sees it.
typedef struct {
    uint32_t entry;
    Vec position, velocity;
    double time;
} Sighting;

// Makes it empty, for discs that are at the goal's points and no faster than `speed` for a time.
void sieve_reset(Sieve *sieve, Box bounds, LatticeGoal goal, double widest, double start,
                 double speed);
void sieve_free(Sieve *sieve);

static ALWAYS_INLINE Sighting sieve_sight(const Sieve *sieve, Vec position, Vec velocity,
                                          double time) {
    Vec place = vec_scale(vec_sub(position, sieve->lattice.origin), sieve->per_length);
    double row = rint(place.y), across = place.x - row / 2, column = rint(across);
    return (Sighting){lattice_entry(&sieve->lattice, (int)column, (int)row),
                      {across - column, place.y - row},
                      vec_scale(velocity, sieve->per_speed),
                      (time - sieve->start) * sieve->per_time};
}

// How long it stays in its cell, in the sieve's units.
static ALWAYS_INLINE double sieve_stay(const Sieve *sieve, const Sighting *it) {
    double half = 0.5 + sieve->slack;
    Vec speeds = {fabs(it->velocity.x), fabs(it->velocity.y)};
    Vec ahead = {half - it->position.x * copysign(1, it->velocity.x),
                 half - it->position.y * copysign(1, it->velocity.y)};
    return lesser(ahead.x / speeds.x, ahead.y / speeds.y);
}

// Returns its place, or UINT32_MAX if the cell is full.
static ALWAYS_INLINE uint32_t sieve_add(Sieve *sieve, const Sighting *it, int disc) {
    uint32_t lane = (uint32_t)__builtin_ctz(~(unsigned)sieve->taken[it->entry]);
    if (lane == FLOAT_LANES)
        return UINT32_MAX;
    SieveCell *cell = &sieve->cells[it->entry];
    Vec start = vec_along(it->position, it->velocity, -it->time);
    cell->x[lane] = (float)start.x;
    cell->y[lane] = (float)start.y;
    cell->vx[lane] = (float)it->velocity.x;
    cell->vy[lane] = (float)it->velocity.y;
    sieve->taken[it->entry] |= (uint8_t)(1U << lane);
    sieve->discs[it->entry * FLOAT_LANES + lane] = disc;
    return it->entry * FLOAT_LANES + lane;
}

static ALWAYS_INLINE void sieve_remove(Sieve *sieve, uint32_t place) {
    sieve->cells[place / FLOAT_LANES].x[place % FLOAT_LANES] = NAN;
    sieve->taken[place / FLOAT_LANES] &= (uint8_t) ~(1U << place % FLOAT_LANES);
}

// Asks the memory for the cells round a place.
static ALWAYS_INLINE void sieve_fetch(const Sieve *sieve, uint32_t place) {
#pragma GCC unroll 7
    for (int i = 0; i < SIEVE_CELLS; i++) {
        const SieveCell *cell =
            &sieve->cells[(place / FLOAT_LANES + sieve->steps[i]) & sieve->lattice.mask];
        __builtin_prefetch(&cell->x);
        __builtin_prefetch(&cell->vx);
    }
}

// The discs that may touch it now or within `span`, in the sieve's units. See sieve_next.
static ALWAYS_INLINE uint64_t sieve_sift(const Sieve *sieve, const Sighting *it, double radius,
                                         double span) {
    static const float across[] = {0, -1, 1, -0.5F, 0.5F, -0.5F, 0.5F},
                       up[] = {0, 0, 0, 1, 1, -1, -1};
    const Floats zero = {0};
    Floats reach = (float)(radius * sieve->per_length + sieve->widest) - zero,
           square = reach * reach;
    Floats time = (float)it->time - zero, twice = (float)(2 * span) - zero,
           own_x = (float)it->position.x - zero, own_y = (float)it->position.y - zero,
           own_vx = (float)it->velocity.x - zero, own_vy = (float)it->velocity.y - zero;
    FloatMask found = {0};
#pragma GCC unroll 7
    for (int i = SIEVE_CELLS - 1; i >= 0; i--) {
        const SieveCell *cell = &sieve->cells[(it->entry + sieve->steps[i]) & sieve->lattice.mask];
        Floats x = cell->x + cell->vx * time - (own_x - across[i]),
               y = cell->y + cell->vy * time - (own_y - up[i]);
        Floats vx = own_vx - cell->vx, vy = own_vy - cell->vy;
        Floats approach = x * vx + y * vy, miss = x * vy - y * vx, gap = x * x + y * y - square;
        FloatMask meets = (gap <= approach * twice) & (miss * miss <= square * (vx * vx + vy * vy));
        found = found + found - (meets | (gap <= 0));
    }
    return float_mask_bytes(found);
}

// Takes one disc out of what was sifted, which must not be empty.
static ALWAYS_INLINE int sieve_next(const Sieve *sieve, const Sighting *it, uint64_t *found) {
    uint32_t bit = (uint32_t)__builtin_ctzll(*found);
    *found &= *found - 1;
    uint32_t entry = (it->entry + sieve->steps[bit % 8]) & sieve->lattice.mask;
    return sieve->discs[entry * FLOAT_LANES + bit / 8];
}
