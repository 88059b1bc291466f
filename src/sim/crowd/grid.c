#include "sim/crowd/grid.h"

// With this few discs, trying every pair is quicker than minding cells.
enum { FEW_DISCS = 12, MAX_GIANTS = 8 };

static void link_into(Sim *sim, Body *body, int cell) {
    int *first = &sim->grid.cells.items[cell];
    body->agenda.slot.cell = cell;
    body->agenda.slot.previous = NO_INDEX;
    body->agenda.slot.next = *first;
    if (*first != NO_INDEX)
        sim->bodies.items[*first].agenda.slot.previous = body_number(sim, body);
    *first = body_number(sim, body);
}

static void unlink_from_cell(Sim *sim, const Slot *slot) {
    if (slot->next != NO_INDEX)
        sim->bodies.items[slot->next].agenda.slot.previous = slot->previous;
    if (slot->previous != NO_INDEX)
        sim->bodies.items[slot->previous].agenda.slot.next = slot->next;
    else
        sim->grid.cells.items[slot->cell] = slot->next;
}

static int cell_along(const Grid *grid, double offset, int count) {
    return (int)clamp(offset / grid->cell_size, 0, count - 1);
}

static void lay_out(Grid *grid, Box bounds, size_t discs, double widest) {
    Vec size = box_size(bounds);
    double cells = 2 * (double)discs;
    double spacing = greater(sqrt(size.x * size.y / cells), (size.x + size.y) / cells);
    grid->origin = bounds.low;
    grid->cell_size = greater(3.001 * widest, discs <= FEW_DISCS ? 2 * (size.x + size.y) : spacing);
    grid->columns = 1 + (int)(size.x / grid->cell_size);
    grid->rows = 1 + (int)(size.y / grid->cell_size);
    size_t count = discs < 2 ? 0 : (size_t)grid->columns * (size_t)grid->rows + 1;
    array_reserve(&grid->cells, count);
    grid->cells.count = count;
    for (size_t cell = 0; cell < count; cell++)
        grid->cells.items[cell] = NO_INDEX;
}

// The largest radius that is not a giant's. Also counts the discs.
static double widest_ordinary(const Sim *sim, size_t *discs) {
    double widest[MAX_GIANTS + 1] = {0};
    for (size_t i = 0; i < sim->bodies.count; i++) {
        double radius = body_collides(&sim->bodies.items[i]) ? sim->bodies.items[i].radius : 0;
        *discs += radius > 0;
        for (int rank = 0; rank <= MAX_GIANTS; rank++) {
            double displaced = lesser(radius, widest[rank]);
            widest[rank] = greater(radius, widest[rank]);
            radius = displaced;
        }
    }
    int rank = 0;
    while (*discs > FEW_DISCS && widest[rank] > 3 * widest[MAX_GIANTS])
        rank++;
    return widest[rank];
}

static bool is_giant(const Grid *grid, const Body *body) {
    return 3 * body->radius > grid->cell_size;
}

static int cell_of(const Sim *sim, const Body *body) {
    const Grid *grid = &sim->grid;
    if (is_giant(grid, body))
        return grid->columns * grid->rows;
    Vec offset = vec_sub(body_path_at(sim, body, sim->time).position, grid->origin);
    return cell_along(grid, offset.y, grid->rows) * grid->columns +
           cell_along(grid, offset.x, grid->columns);
}

void grid_rebuild(Sim *sim) {
    Grid *grid = &sim->grid;
    size_t discs = 0;
    double widest = widest_ordinary(sim, &discs);
    lay_out(grid, sim->world->bounds, discs, widest);
    for (size_t i = 0; i < sim->bodies.count; i++) {
        Body *body = &sim->bodies.items[i];
        body->agenda.slot = (Slot){.cell = NO_INDEX, .leave_time = INFINITY};
        if (grid->cells.count && body_collides(body))
            link_into(sim, body, cell_of(sim, body));
    }
}

bool grid_follow(Sim *sim, Body *body) {
    int cell = cell_of(sim, body);
    if (cell == body->agenda.slot.cell)
        return false;
    unlink_from_cell(sim, &body->agenda.slot);
    link_into(sim, body, cell);
    return true;
}

// Tries the two borders of a cell along one axis.
static void plan_axis(const Grid *grid, const Path *path, Vec axis, int index, int count,
                      int stride, Slot *slot) {
    double gap = vec_dot(vec_sub(path->position, grid->origin), axis) - index * grid->cell_size;
    double rate = vec_dot(path->velocity, axis), pull = vec_dot(path->acceleration, axis);
    double down = index > 0 ? gap_closes(gap, rate, pull, 0) : INFINITY;
    double up = index < count - 1 ? gap_closes(grid->cell_size - gap, -rate, -pull, 0) : INFINITY;
    if (lesser(down, up) < slot->leave_time) {
        slot->leave_time = lesser(down, up);
        slot->next_cell = slot->cell + (down < up ? -stride : stride);
    }
}

void grid_plan(const Sim *sim, Body *body) {
    const Grid *grid = &sim->grid;
    Slot *slot = &body->agenda.slot;
    slot->leave_time = INFINITY;
    if (is_giant(grid, body) || body_is_member(body))
        return;
    Path path = body_path_at(sim, body, sim->time);
    plan_axis(grid, &path, vec(1, 0), slot->cell % grid->columns, grid->columns, 1, slot);
    plan_axis(grid, &path, vec(0, 1), slot->cell / grid->columns, grid->rows, grid->columns, slot);
    // Never at once: at the top of an arc, the clock's rounding could send it to and fro.
    slot->leave_time = sim->time * (1 + 0x1p-51) + slot->leave_time;
}

Cells grid_around(const Grid *grid, const Body *body, int range) {
    if (is_giant(grid, body))
        return (Cells){0, grid->columns - 1, 0, grid->rows - 1, true};
    int column = body->agenda.slot.cell % grid->columns,
        row = body->agenda.slot.cell / grid->columns;
    return (Cells){column < range ? 0 : column - range,
                   column + range < grid->columns ? column + range : grid->columns - 1,
                   row < range ? 0 : row - range,
                   row + range < grid->rows ? row + range : grid->rows - 1, true};
}

Cells grid_move(Sim *sim, Body *body) {
    Cells before = grid_around(&sim->grid, body, 1);
    int step = body->agenda.slot.next_cell - body->agenda.slot.cell;
    unlink_from_cell(sim, &body->agenda.slot);
    link_into(sim, body, body->agenda.slot.next_cell);
    Cells after = grid_around(&sim->grid, body, 1);
    after.giants = false;
    if (step == sim->grid.columns)
        after.bottom = before.top + 1;
    else if (step == -sim->grid.columns)
        after.top = before.bottom - 1;
    else if (step > 0)
        after.left = before.right + 1;
    else
        after.right = before.left - 1;
    return after;
}
