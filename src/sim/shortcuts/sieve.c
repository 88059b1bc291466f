#include "sim/shortcuts/sieve.h"

// As a share of a cell. It is well above what floats lose over the sieve's range.
static const double ROUNDING = 1e-3;

void sieve_reset(Sieve *sieve, Box bounds, LatticeGoal goal, double widest, double start,
                 double speed) {
    // Two that touch must be in neighbouring cells, which overlap by only half a brick.
    goal.least_size = 4.4 * widest;
    Lattice lattice = lattice_fit(bounds, goal);
    size_t entries = (size_t)lattice.mask + 1;
    double width = lattice.cell_size;
    sieve_free(sieve);
    *sieve = (Sieve){.lattice = lattice,
                     .start = start,
                     .per_length = 1 / width,
                     .per_time = speed / width,
                     .per_speed = 1 / speed,
                     .slack = (0.5 - 2 * widest / width) / 2 - ROUNDING,
                     .widest = widest / width + ROUNDING,
                     .steps = {0, -1U, 1, lattice.stride - 1, lattice.stride, -lattice.stride,
                               1 - lattice.stride}};
    sieve->cells = memory_new_table(entries, sizeof *sieve->cells);
    sieve->discs = memory_new_table(entries * FLOAT_LANES, sizeof *sieve->discs);
    sieve->taken = memory_new(entries, sizeof *sieve->taken);
    for (size_t i = 0; i < entries; i++)
        sieve->cells[i] = (SieveCell){.x = (Floats){0} + NAN};
}

void sieve_free(Sieve *sieve) {
    free(sieve->cells);
    free(sieve->discs);
    free(sieve->taken);
    *sieve = (Sieve){0};
}
