#include "sim/run/queue.h"

#include <math.h>

void queue_reset(Queue *queue, size_t balls) {
    size_t leaves = 1;
    while (leaves < balls)
        leaves *= 2;
    array_reserve(queue, 2 * leaves);
    queue->count = 2 * leaves;
    for (size_t node = 0; node < queue->count; node++)
        queue->items[node] = (Due){INFINITY, 0};
}

void queue_set(Queue *queue, int ball, double time) {
    Due *nodes = queue->items;
    size_t node = queue->count / 2 + (size_t)ball;
    if (nodes[node].time == time)
        return;
    nodes[node] = (Due){time, ball};
    for (; node > 1; node /= 2) {
        size_t left = node & ~(size_t)1;
        nodes[node / 2] = nodes[left + (nodes[left + 1].time < nodes[left].time)];
    }
}
