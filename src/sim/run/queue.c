#include "sim/run/queue.h"

#include <math.h>

void queue_reset(Queue *queue, size_t count) {
    size_t leaves = 1;
    while (leaves < count)
        leaves *= 2;
    array_reserve(&queue->nodes, queue->nodes.count = 2 * leaves);
    array_reserve(&queue->times, queue->times.count = leaves);
    for (size_t node = 0; node < 2 * leaves; node++)
        queue->nodes.items[node] = queue_node(0, INFINITY);
    for (size_t index = 0; index < leaves; index++)
        queue->times.items[index] = INFINITY;
}

void queue_free(Queue *queue) {
    array_free(&queue->nodes);
    array_free(&queue->times);
}
