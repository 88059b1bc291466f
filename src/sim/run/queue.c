#include "sim/run/queue.h"

#include <math.h>

void queue_reset(Queue *queue, size_t balls) {
    size_t leaves = 1;
    while (leaves < balls)
        leaves *= 2;
    array_reserve(queue, 2 * leaves);
    queue->count = 2 * leaves;
    QueueNode never = {0};
    memcpy(&never.bits, &(double){INFINITY}, sizeof never.bits);
    for (size_t node = 0; node < queue->count; node++)
        queue->items[node] = never;
}
