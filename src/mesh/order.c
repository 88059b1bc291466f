// Points go in by rounds, each a random sample sixteen times the size of the one before, so that
// no input is slow. Within a round they follow a Hilbert curve, so that each lands near the last.
#include "base/random.h"
#include "mesh/builder.h"

enum {
    AXIS_BITS = 15,
    CURVE_BITS = 2 * AXIS_BITS,
    ROUNDS = 8,
    GROWTH_BITS = 4,
    DIGIT_BITS = 11,
    KEY_BITS = 33
};
enum { INDEX_BITS = 64 - KEY_BITS, STEP_BITS = 3, STEP_CELLS = 1 << 2 * STEP_BITS };

// For each of the curve's four orientations and each cell of a small grid: the cell's place
// along the curve, times four, plus the orientation within that cell.
typedef struct {
    uint8_t steps[4][STEP_CELLS];
} Curve;

static Curve curve_new(void) {
    Curve curve;
    for (unsigned start = 0; start < 4; start++) {
        for (unsigned cell = 0; cell < STEP_CELLS; cell++) {
            unsigned swapped = start & 1, mirrored = start >> 1, place = 0;
            for (int bit = STEP_BITS - 1; bit >= 0; bit--) {
                unsigned x = (cell >> STEP_BITS >> bit & 1) ^ mirrored;
                unsigned y = (cell >> bit & 1) ^ mirrored;
                unsigned right = swapped ? y : x, up = swapped ? x : y;
                place = place << 2 | (3 * right ^ up);
                swapped ^= !up;
                mirrored ^= right & !up;
            }
            curve.steps[start][cell] = (uint8_t)(place << 2 | mirrored << 1 | swapped);
        }
    }
    return curve;
}

static uint64_t curve_place(const Curve *curve, uint32_t x, uint32_t y) {
    const uint32_t mask = (1 << STEP_BITS) - 1;
    uint32_t place = 0, step = 0;
    for (int shift = AXIS_BITS - STEP_BITS; shift >= 0; shift -= STEP_BITS) {
        step = curve->steps[step & 3][(x >> shift & mask) << STEP_BITS | (y >> shift & mask)];
        place = place << 2 * STEP_BITS | step >> 2;
    }
    return place;
}

static void sort_by_digit(const uint64_t *keys, uint64_t *sorted, uint32_t count, int shift) {
    const uint64_t mask = (1 << DIGIT_BITS) - 1;
    uint32_t starts[(1 << DIGIT_BITS) + 1] = {0};
    for (uint32_t i = 0; i < count; i++)
        starts[(keys[i] >> shift & mask) + 1]++;
    for (uint32_t digit = 1; digit <= mask; digit++)
        starts[digit] += starts[digit - 1];
    for (uint32_t i = 0; i < count; i++)
        sorted[starts[keys[i] >> shift & mask]++] = keys[i];
}

uint32_t *builder_order(const Vec *points, uint32_t count) {
    Box box = box_include_all(box_empty(), points, count);
    double width = greater(greater(box_size(box).x, box_size(box).y), PREDICATE_FLOOR);
    double scale = ((1 << AXIS_BITS) - 1) / width;

    Curve curve = curve_new();
    Random random = {0};
    uint64_t *room = memory_new_table(2 * (size_t)count, sizeof *room);
    uint64_t *keys = room, *spare = room + count;
    for (uint32_t i = 0; i < count; i++) {
        Vec cell = vec_scale(vec_sub(points[i], box.low), scale);
        int rarity =
            __builtin_ctzll(random_bits(&random) | 1U << GROWTH_BITS * (ROUNDS - 1)) / GROWTH_BITS;
        uint64_t round = (uint64_t)(ROUNDS - 1 - rarity);
        uint64_t place = curve_place(&curve, (uint32_t)cell.x, (uint32_t)cell.y);
        keys[i] = (round << CURVE_BITS | place) << INDEX_BITS | i;
    }
    for (int shift = INDEX_BITS; shift < 64; shift += DIGIT_BITS) {
        uint64_t *sorted = spare;
        sort_by_digit(keys, sorted, count, shift);
        spare = keys;
        keys = sorted;
    }
    uint32_t *order = memory_new_table(count, sizeof *order);
    for (uint32_t i = 0; i < count; i++)
        order[i] = (uint32_t)(keys[i] & ((1U << INDEX_BITS) - 1));
    free(room);
    return order;
}
