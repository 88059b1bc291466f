// Which ball or mover is due first: a tournament, where ties go to the lower number.
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/array.h"

enum { QUEUE_INDEX_BITS = 20 };

typedef struct {
    double time;
    int index;
} Due;

// Node i is the winner of nodes 2i and 2i + 1, and the second half are the entrants themselves.
// A node is the bits of a time, with the entrant's number in place of the last few. Times are never
// below zero, so their bits are in the same order.
typedef struct {
    ARRAY(uint64_t) nodes;
    ARRAY(double) times;
} Queue;

// Makes room for `count`, none of them due.
void queue_reset(Queue *queue, size_t count);
void queue_free(Queue *queue);

static ALWAYS_INLINE int queue_index(uint64_t node) {
    return (int)(node & ((1U << QUEUE_INDEX_BITS) - 1));
}

static ALWAYS_INLINE uint64_t queue_node(int index, double time) {
    uint64_t bits;
    memcpy(&bits, &time, sizeof bits);
    return (bits << 1 >> (QUEUE_INDEX_BITS + 1) << QUEUE_INDEX_BITS) | (uint64_t)index;
}

static ALWAYS_INLINE void queue_set(Queue *queue, int index, double time) {
    uint64_t *nodes = queue->nodes.items, winner = queue_node(index, time);
    double *times = queue->times.items;
    if (times[index] == time)
        return;
    times[index] = time;
    size_t node = queue->times.count + (size_t)index;
    for (nodes[node] = winner; node > 1; nodes[node /= 2] = winner) {
        uint64_t rival = nodes[node ^ 1];
        // Only times that are all but equal need their last bits.
        if (__builtin_expect((rival ^ winner) >> QUEUE_INDEX_BITS == 0, 0) &&
            times[queue_index(rival)] != times[queue_index(winner)])
            winner = times[queue_index(rival)] < times[queue_index(winner)] ? rival : winner;
        else
            winner = rival < winner ? rival : winner;
    }
}

static inline Due queue_first(const Queue *queue) {
    int index = queue_index(queue->nodes.items[1]);
    return (Due){queue->times.items[index], index};
}

// The first among the part of the entrants that holds `index`, of 2^depth such parts. There must be
// as many entrants.
static inline int queue_first_near(const Queue *queue, int index, int depth) {
    size_t leaves = queue->times.count;
    return queue_index(
        queue->nodes.items[(leaves + (size_t)index) >> (__builtin_ctzll(leaves) - depth)]);
}
