#include "sim/crowd/lattice.h"

#include <string.h>

#include "base/memory.h"

enum { LEAST_ENTRIES = 64, MOST_TRIES = 24 };

static void set_cell_size(Lattice *lattice, Box bounds, double wanted, double least) {
    Vec size = box_size(bounds);
    double longest = greater(size.x, size.y);
    lattice->cell_size = greater(least, clamp(wanted, 0x1p-24 * longest, longest));
    lattice->columns = 1 + (int)(size.x / lattice->cell_size);
    lattice->rows = 1 + (int)(size.y / lattice->cell_size);
}

static double mean_neighbours(const Lattice *lattice, const LatticeGoal *goal, uint32_t *counts) {
    memset(counts, 0, ((size_t)lattice->mask + 1) * sizeof *counts);
    double pairs = 0;
    for (const Vec *point = goal->points; point < goal->points + goal->count; point++) {
        int column = lattice_column(lattice, *point), row = lattice_row(lattice, *point);
        for (int up = -1; up <= 1; up++)
            for (int across = -1; across <= 1; across++)
                pairs += counts[lattice_entry(lattice, column + across, row + up)];
        counts[lattice_entry(lattice, column, row)]++;
    }
    return 2 * pairs / (double)goal->count;
}

Lattice lattice_fit(Box bounds, LatticeGoal goal) {
    // So many that the points of far cells add no more than a third to the neighbours.
    uint32_t entries = LEAST_ENTRIES;
    while (entries * goal.neighbours < 27 * (double)goal.count)
        entries *= 2;
    // The golden ratio keeps the cells that share an entry far apart, in all directions.
    Lattice lattice = {
        .origin = bounds.low, .mask = entries - 1, .stride = (uint32_t)(0.618034 * entries) | 1};
    Vec spread = box_size(box_include_all(box_empty(), goal.points, goal.count));
    double share = goal.neighbours / (double)goal.count;
    set_cell_size(&lattice, bounds,
                  greater(sqrt(spread.x * spread.y * share), (spread.x + spread.y) * share) / 3,
                  goal.least_size);
    uint32_t *counts = memory_resize(NULL, entries, sizeof *counts);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        double size = lattice.cell_size,
               factor = sqrt(goal.neighbours / mean_neighbours(&lattice, &goal, counts));
        set_cell_size(&lattice, bounds, size * lesser(factor, 2), goal.least_size);
        if (fabs(lattice.cell_size - size) < size / 5)
            break;
    }
    free(counts);
    return lattice;
}
