// Clears the triangles in a span's way and fills the hole on each side of it again.
//
// Every point of such a hole can see the span, and in that kind of polygon each convex corner
// can be cut off as a triangle. Flips then restore the empty-circle rule.
#include "mesh/builder.h"

// One side of the hole's rim, parked in a spare slot past the last triangle.
typedef struct {
    uint32_t previous, next; // sides; MESH_NONE at the ends of the span
    size_t turn;             // its latest place in the queue
} Side;

typedef struct {
    Builder *builder;
    Side *sides;
    uint32_t first_slot;
    Indices queue, spare_triangles;
} Cavity;

static void enqueue(Cavity *cavity, uint32_t side) {
    cavity->sides[side].turn = cavity->queue.count;
    array_push(&cavity->queue, side);
}

// Cuts off the corner at the start of a side, if it is convex. The side before takes its place.
static void cut_corner(Cavity *cavity, uint32_t side) {
    Builder *builder = cavity->builder;
    Mesh *mesh = &builder->mesh;
    uint32_t before = cavity->sides[side].previous, after = cavity->sides[side].next;
    if (before == MESH_NONE || after == MESH_NONE)
        return;
    uint32_t in = cavity->first_slot + before, out = cavity->first_slot + side;
    uint32_t beyond = cavity->first_slot + after;
    if (orient(mesh_from(mesh, in), mesh_from(mesh, out), mesh_from(mesh, beyond)) <= 0)
        return;
    uint32_t first = 3 * array_pop(&cavity->spare_triangles);
    builder_move(builder, in, first);
    builder_move(builder, out, first + 1);
    mesh->edges[first + 2] = (HalfEdge){mesh->edges[beyond].origin, in, MESH_NONE};
    mesh->edges[in] = (HalfEdge){mesh->edges[first].origin, first + 2, MESH_NONE};
    array_push(&builder->suspects, first + 2);
    cavity->sides[before].next = after;
    cavity->sides[after].previous = before;
    enqueue(cavity, before);
    enqueue(cavity, after);
}

// Fills the hole whose rim is the sides from `first` up to `last`, which only marks the rim's
// end. Neighbours of a cut corner wait their turn, which avoids fans of needles that would take
// many flips. Returns the new half-edge along the span.
static uint32_t fill(Cavity *cavity, uint32_t first, uint32_t last) {
    cavity->queue.count = 0;
    for (uint32_t side = first; side <= last; side++) {
        cavity->sides[side].previous = side > first ? side - 1 : MESH_NONE;
        cavity->sides[side].next = side < last ? side + 1 : MESH_NONE;
        enqueue(cavity, side);
    }
    for (size_t turn = 0; turn < cavity->queue.count; turn++)
        if (cavity->sides[cavity->queue.items[turn]].turn == turn)
            cut_corner(cavity, cavity->queue.items[turn]);
    return mesh_twin(&cavity->builder->mesh, cavity->first_slot + first);
}

// Parks the right rim from the first side up, and the left rim from side `end` down, so that
// both run counter-clockwise. Returns the side that marks the end of the right one.
static uint32_t park_rims(Cavity *cavity, uint32_t end) {
    Builder *builder = cavity->builder;
    Mesh *mesh = &builder->mesh;
    const Indices *crossed = &builder->crossed;
    uint32_t right = cavity->first_slot, left = cavity->first_slot + end;
    mesh->edges[left].origin = mesh->edges[mesh_previous(crossed->items[0])].origin;
    builder_move(builder, mesh_previous(crossed->items[0]), right++);
    builder_move(builder, mesh_next(crossed->items[0]), --left);
    array_push(&cavity->spare_triangles, crossed->items[0] / 3);
    for (size_t i = 0; i < crossed->count; i++) {
        uint32_t entry = mesh_twin(mesh, crossed->items[i]);
        uint32_t exit = i + 1 < crossed->count ? crossed->items[i + 1] : MESH_NONE;
        if (mesh_next(entry) != exit)
            builder_move(builder, mesh_next(entry), right++);
        if (mesh_previous(entry) != exit)
            builder_move(builder, mesh_previous(entry), --left);
        array_push(&cavity->spare_triangles, entry / 3);
    }
    mesh->edges[right].origin = mesh->edges[left].origin;
    return right - cavity->first_slot;
}

void builder_cut_through(Builder *builder, uint32_t segment) {
    uint32_t side_count = (uint32_t)builder->crossed.count + 5; // the rim, and two end marks
    builder_reserve(builder, 0, side_count);
    Cavity cavity = {.builder = builder,
                     .sides = memory_new(side_count, sizeof(Side)),
                     .first_slot = 3 * builder->mesh.triangle_count};
    uint32_t middle = park_rims(&cavity, side_count - 1);
    uint32_t right = fill(&cavity, 0, middle), left = fill(&cavity, middle + 1, side_count - 1);
    builder_link(builder, right, left);
    builder_mark(builder, right, segment);
    builder_legalize(builder);
    free(cavity.sides);
    array_free(&cavity.queue);
    array_free(&cavity.spare_triangles);
}
