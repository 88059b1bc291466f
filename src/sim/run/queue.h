// Which ball is due first: a tournament, where ties go to the lower number.
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/array.h"

typedef struct {
    double time;
    int ball;
} Due;

typedef struct {
    uint64_t bits; // of the time
    size_t ball;
} QueueNode;

// Node i is the winner of nodes 2i and 2i + 1. The second half are the balls themselves.
typedef ARRAY(QueueNode) Queue;

// Makes room for `balls`, none of them due.
void queue_reset(Queue *queue, size_t balls);

// Times are never below zero, so their bits are in the same order. Comparing those needs no branch.
static inline void queue_set(Queue *queue, int ball, double time) {
    QueueNode *nodes = queue->items;
    size_t node = queue->count / 2 + (size_t)ball;
    QueueNode winner = {.ball = (size_t)ball};
    time += 0.0; // no negative zero
    memcpy(&winner.bits, &time, sizeof time);
    if (nodes[node].bits == winner.bits)
        return;
    for (nodes[node] = winner; node > 1; nodes[node /= 2] = winner) {
        QueueNode rival = nodes[node ^ 1];
        size_t loses = -(size_t)(rival.bits < winner.bits + (node & 1));
        winner.bits = rival.bits < winner.bits ? rival.bits : winner.bits;
        winner.ball ^= (winner.ball ^ rival.ball) & loses;
    }
}

static inline Due queue_first(const Queue *queue) {
    Due due = {.ball = (int)queue->items[1].ball};
    memcpy(&due.time, &queue->items[1].bits, sizeof due.time);
    return due;
}
