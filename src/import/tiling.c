#include "import/tiling.h"

Tiling tiling_of_parallelograms(Vec origin, Vec across, Vec down) {
    Vec right = vec_add(origin, across);
    return (Tiling){4,
                    {origin, right, vec_add(right, down), vec_add(origin, down)},
                    across,
                    down,
                    .shifts_columns = false};
}

static Vec transposed(Vec point) {
    return vec(point.y, point.x);
}

// Tiled keeps corners on whole pixels, so an odd size loses one.
Tiling tiling_of_hexagons(Vec size, double side, bool shifts_columns, bool shifts_even) {
    size = shifts_columns ? transposed(size) : size;
    double half = floor(size.x / 2), slope = floor((size.y - side) / 2), rise = slope + side;
    Tiling tiling = {6,
                     {{half, 0},
                      {2 * half, slope},
                      {2 * half, rise},
                      {half, rise + slope},
                      {0, rise},
                      {0, slope}},
                     shifts_columns ? vec(rise, 0) : vec(2 * half, 0),
                     shifts_columns ? vec(0, 2 * half) : vec(0, rise),
                     shifts_columns,
                     shifts_even};
    for (int i = 0; i < 6 && shifts_columns; i++)
        tiling.corners[i] = transposed(tiling.corners[i]);
    return tiling;
}

static bool is_shifted(const Tiling *tiling, int column, int row) {
    return tiling->sides == 6 &&
           ((tiling->shifts_columns ? column : row) & 1) != tiling->shifts_even;
}

Vec tiling_corner(const Tiling *tiling, int column, int row, int corner) {
    double shift = is_shifted(tiling, column, row) ? 0.5 : 0;
    Vec point = vec_along(tiling->corners[corner], tiling->across,
                          column + (tiling->shifts_columns ? 0 : shift));
    return vec_along(point, tiling->down, row + (tiling->shifts_columns ? shift : 0));
}

Box tiling_cell_bounds(const Tiling *tiling, int column, int row) {
    Box box = box_empty();
    for (int corner = 0; corner < tiling->sides; corner++)
        box = box_include(box, tiling_corner(tiling, column, row, corner));
    return box;
}

// One side of a cell of a patch.
typedef struct {
    int x, y, side;
} Side;

// The same side, as the neighbouring cell has it.
static Side twin_of(const Tiling *tiling, const Patch *patch, Side at) {
    static const int square[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static const int hexagon[6][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    const int *step = tiling->sides == 4 ? square[at.side] : hexagon[at.side];
    int along = step[0] + (step[1] && is_shifted(tiling, patch->column + at.x, patch->row + at.y));
    int half = tiling->sides / 2, side = at.side + (at.side < half ? half : -half);
    return tiling->shifts_columns ? (Side){at.x + step[1], at.y + along, side}
                                  : (Side){at.x + along, at.y + step[1], side};
}

static size_t index_of(const Patch *patch, Side at) {
    return (size_t)at.y * (size_t)patch->width + (size_t)at.x;
}

static int material_at(const Patch *patch, Side at) {
    bool within = at.x >= 0 && at.y >= 0 && at.x < patch->width && at.y < patch->height;
    return within ? patch->cells[index_of(patch, at)] : 0;
}

// Turns about the corner where a side ends, through the region, to the next side of its outline.
static Side next_side(const Tiling *tiling, const Patch *patch, Side at) {
    for (;;) {
        at.side = at.side + 1 < tiling->sides ? at.side + 1 : 0;
        Side twin = twin_of(tiling, patch, at);
        if (material_at(patch, twin) != material_at(patch, at))
            return at;
        at = twin;
    }
}

static bool is_in_line(Vec a, Vec b, Vec c) {
    return vec_cross(vec_sub(b, a), vec_sub(c, b)) == 0;
}

// `walked` has a bit for each side of each cell.
static Points walk_ring(const Tiling *tiling, const Patch *patch, Side at, uint8_t *walked) {
    Points ring = {0};
    for (; !(walked[index_of(patch, at)] >> at.side & 1); at = next_side(tiling, patch, at)) {
        walked[index_of(patch, at)] |= 1 << at.side;
        Vec corner = tiling_corner(tiling, patch->column + at.x, patch->row + at.y, at.side);
        if (ring.count > 1 &&
            is_in_line(ring.items[ring.count - 2], ring.items[ring.count - 1], corner))
            ring.count--;
        array_push(&ring, corner);
    }
    Vec *p = ring.items;
    if (ring.count > 3 && is_in_line(p[ring.count - 2], p[ring.count - 1], p[0]))
        ring.count--;
    if (ring.count > 3 && is_in_line(p[ring.count - 1], p[0], p[1]))
        p[0] = array_pop(&ring);
    return ring;
}

bool tiling_trace(const Tiling *tiling, const Patch *patch, Contours *rings, size_t *allowance) {
    bool backwards = ring_area(&(Points){(Vec *)tiling->corners, (size_t)tiling->sides, 6}) < 0;
    uint8_t *walked = memory_new((size_t)patch->width * (size_t)patch->height, 1);
    for (Side at = {0}; at.y < patch->height && *allowance; at.y++)
        for (at.x = 0; at.x < patch->width; at.x++) {
            int material = material_at(patch, at);
            for (at.side = 0; material && at.side < tiling->sides; at.side++) {
                if (walked[index_of(patch, at)] >> at.side & 1 ||
                    material_at(patch, twin_of(tiling, patch, at)) == material)
                    continue;
                Points ring = walk_ring(tiling, patch, at, walked);
                if (backwards)
                    points_reverse(&ring);
                *allowance -= ring.count < *allowance ? ring.count : *allowance;
                array_push(&rings[material], contour_of_points(ring, true));
            }
        }
    free(walked);
    return *allowance > 0;
}
