// Which ball is due first: a tournament, where ties go to the lower number.
#pragma once

#include "base/array.h"

typedef struct {
    double time;
    int ball;
} Due;

// Node i is the winner of nodes 2i and 2i + 1. The second half are the balls themselves.
typedef ARRAY(Due) Queue;

// Makes room for `balls`, none of them due.
void queue_reset(Queue *queue, size_t balls);
void queue_set(Queue *queue, int ball, double time);

static inline Due queue_first(const Queue *queue) {
    return queue->items[1];
}
