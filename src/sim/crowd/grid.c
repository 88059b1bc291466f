#include "sim/crowd/grid.h"

// With this few discs, trying every pair is quicker than minding cells: all count as giants.
enum { FEW_DISCS = 12, MAX_GIANTS = 8 };
// How many others a disc should have in its nine cells, and how many times it looks through them
// before that is checked again.
enum { NEIGHBOURS = 6, SCANS_A_CHECK = 32 };

static void link_into(Sim *sim, Body *body, int cell) {
    int *first = &sim->grid.cells.items[cell], ball = body_number(sim, body);
    body->agenda.slot.cell = cell;
    sim->grid.chains.items[ball] = (Chain){NO_INDEX, *first};
    if (*first != NO_INDEX)
        sim->grid.chains.items[*first].previous = ball;
    *first = ball;
}

static void unlink_from_cell(Sim *sim, const Body *body) {
    Chain *chains = sim->grid.chains.items, chain = chains[body_number(sim, body)];
    if (chain.next != NO_INDEX)
        chains[chain.next].previous = chain.previous;
    if (chain.previous != NO_INDEX)
        chains[chain.previous].next = chain.next;
    else
        sim->grid.cells.items[body->agenda.slot.cell] = chain.next;
}

// The largest radius that is not a giant's.
static double widest_ordinary(const Sim *sim) {
    double widest[MAX_GIANTS + 1] = {0};
    for (size_t i = 0; i < sim->bodies.count; i++) {
        double radius = body_collides(&sim->bodies.items[i]) ? sim->bodies.items[i].radius : 0;
        for (int rank = 0; rank <= MAX_GIANTS && radius > widest[MAX_GIANTS]; rank++) {
            double displaced = lesser(radius, widest[rank]);
            widest[rank] = greater(radius, widest[rank]);
            radius = displaced;
        }
    }
    int rank = 0;
    while (widest[rank] > 3 * widest[MAX_GIANTS])
        rank++;
    return widest[rank];
}

static Lattice fit_lattice(const Sim *sim, size_t discs) {
    if (discs <= FEW_DISCS)
        return (Lattice){0};
    Vec *points = memory_resize(NULL, discs, sizeof *points), *next = points;
    for (const Body *body = sim->bodies.items; body < array_end(&sim->bodies); body++)
        if (body_collides(body))
            *next++ = body_path_at(sim, body, sim->time).position;
    Lattice lattice = lattice_fit(
        sim->world->bounds, (LatticeGoal){points, discs, 3.001 * widest_ordinary(sim), NEIGHBOURS});
    free(points);
    return lattice;
}

static void put_in_place(Sim *sim, Body *body, Vec position) {
    const Lattice *lattice = &sim->grid.lattice;
    Slot *slot = &body->agenda.slot;
    if (3 * body->radius > lattice->cell_size) {
        link_into(sim, body, (int)lattice->mask + 1);
        return;
    }
    slot->column = lattice_column(lattice, position);
    slot->row = lattice_row(lattice, position);
    link_into(sim, body, (int)lattice_entry(lattice, slot->column, slot->row));
}

void grid_rebuild(Sim *sim) {
    Grid *grid = &sim->grid;
    double radii = 0;
    grid->discs = 0;
    for (const Body *body = sim->bodies.items; body < array_end(&sim->bodies); body++) {
        grid->discs += body_collides(body);
        radii += body_collides(body) ? body->radius : 0;
    }
    grid->lattice = fit_lattice(sim, grid->discs);
    grid->scans = 0;
    // A crowd cannot afford the short ticks that its smallest discs would ask for.
    grid->least_margin = lesser(radii / (double)(grid->discs + 100), grid->lattice.cell_size / 3);
    grid->cells.count = grid->discs < 2 ? 0 : (size_t)grid->lattice.mask + 2;
    array_reserve(&grid->cells, grid->cells.count);
    array_reserve(&grid->chains, grid->chains.count = grid->cells.count ? sim->bodies.count : 0);
    array_reserve(&grid->found, grid->found.count = grid->discs + 1);
    for (size_t cell = 0; cell < grid->cells.count; cell++)
        grid->cells.items[cell] = NO_INDEX;
    for (Body *body = sim->bodies.items; body < array_end(&sim->bodies); body++) {
        body->agenda.slot = (Slot){.cell = NO_INDEX, .leave_time = INFINITY};
        if (grid->cells.count && body_collides(body))
            put_in_place(sim, body, body_path_at(sim, body, sim->time).position);
    }
    sim->clusters.stale = true;
}

void grid_keep_only(Sim *sim, Found discs) {
    sim->grid.lattice = (Lattice){0};
    sim->grid.cells.items[0] = sim->grid.cells.items[1] = NO_INDEX;
    for (size_t i = 0; i < discs.count; i++)
        put_in_place(sim, &sim->bodies.items[discs.items[i]], vec(0, 0));
}

bool grid_is_outgrown(Sim *sim) {
    Grid *grid = &sim->grid;
    if (grid->scans <= SCANS_A_CHECK * sim->bodies.count || grid->discs <= FEW_DISCS)
        return false;
    grid->scans = 0;
    double growth = fit_lattice(sim, grid->discs).cell_size / grid->lattice.cell_size;
    return greater(growth, 1 / growth) > 1.3;
}

bool grid_follow(Sim *sim, Body *body) {
    const Lattice *lattice = &sim->grid.lattice;
    const Slot *slot = &body->agenda.slot;
    Vec position = body_path_at(sim, body, sim->time).position;
    if (grid_is_giant(&sim->grid, body) || (lattice_column(lattice, position) == slot->column &&
                                            lattice_row(lattice, position) == slot->row))
        return false;
    unlink_from_cell(sim, body);
    put_in_place(sim, body, position);
    sim->clusters.members.items[body->member].unlinked = true;
    return true;
}

// When a path leaves its cell along one axis, and to which side.
static ALWAYS_INLINE double leave_along(const Lattice *lattice, const Path *path, Vec axis,
                                        int index, int count, int8_t *step) {
    double gap =
        vec_dot(vec_sub(path->position, lattice->origin), axis) - index * lattice->cell_size;
    double rate = vec_dot(path->velocity, axis), pull = vec_dot(path->acceleration, axis);
    double down = index > 0 ? gap_closes(gap, rate, pull, 0) : INFINITY;
    double up =
        index < count - 1 ? gap_closes(lattice->cell_size - gap, -rate, -pull, 0) : INFINITY;
    *step = (int8_t)(1 - 2 * (down < up));
    return lesser(down, up);
}

void grid_plan(const Sim *sim, Body *body) {
    const Lattice *lattice = &sim->grid.lattice;
    Slot *slot = &body->agenda.slot;
    slot->leave_time = INFINITY;
    if (grid_is_giant(&sim->grid, body) || body_is_member(body))
        return;
    Path path = body_path_at(sim, body, sim->time);
    double across =
        leave_along(lattice, &path, vec(1, 0), slot->column, lattice->columns, &slot->across);
    double up = leave_along(lattice, &path, vec(0, 1), slot->row, lattice->rows, &slot->up);
    *(across <= up ? &slot->up : &slot->across) = 0;
    // Never at once: at the top of an arc, the clock's rounding could send it to and fro.
    slot->leave_time = sim->time * (1 + 0x1p-51) + lesser(across, up);
}

Cells grid_move(Sim *sim, Body *body) {
    Slot *slot = &body->agenda.slot;
    unlink_from_cell(sim, body);
    slot->column += slot->across;
    slot->row += slot->up;
    link_into(sim, body, (int)lattice_entry(&sim->grid.lattice, slot->column, slot->row));
    int column = slot->column + slot->across, row = slot->row + slot->up;
    int wide = !slot->across, high = !slot->up;
    return (Cells){column - wide, column + wide, row - high, row + high, false};
}

// Whether a cell is empty is a branch that no processor can guess, so there is none here.
static ALWAYS_INLINE void add_found(Found *found, int ball) {
    found->items[found->count] = ball;
    found->count += ball != NO_INDEX;
}

Found grid_find(const Sim *sim, Cells cells) {
    const Lattice lattice = sim->grid.lattice;
    const int *first = sim->grid.cells.items;
    Found found = {sim->grid.found.items, 0};
    add_found(&found, cells.giants ? first[lattice.mask + 1] : NO_INDEX);
    for (int row = cells.bottom; row <= cells.top; row++) {
        uint32_t entry = lattice_entry(&lattice, cells.left, row);
        for (int column = cells.left; column <= cells.right; column++)
            add_found(&found, first[entry++ & lattice.mask]);
    }
    const Chain *chains = sim->grid.chains.items;
    for (size_t i = 0; i < found.count; i++) {
        __builtin_prefetch(&sim->bodies.items[found.items[i]]);
        add_found(&found, chains[found.items[i]].next);
    }
    return found;
}

Found grid_find_near(const Sim *sim, const Body *body, double reach) {
    if (body->agenda.slot.cell == NO_INDEX)
        return (Found){0};
    Found found = grid_find(sim, grid_around(&sim->grid, body));
    Vec center = body_path_at(sim, body, sim->time).position;
    size_t kept = 0;
    for (size_t i = 0; i < found.count; i++) {
        const Body *other = &sim->bodies.items[found.items[kept] = found.items[i]];
        Vec apart = vec_sub(center, body_path_at(sim, other, sim->time).position);
        kept += (vec_square(apart) <= (reach + other->radius) * (reach + other->radius)) &
                (other != body);
    }
    return (Found){found.items, kept};
}
