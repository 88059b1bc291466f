#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

void memory_exhausted(void) {
    fputs("carom: error: out of memory\n", stderr);
    exit(1);
}

static void *checked(void *memory) {
    if (!memory)
        memory_exhausted();
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
    if (count > SIZE_MAX / size)
        memory_exhausted();
    return checked(realloc(items, (count ? count : 1) * size));
}

void *memory_copy(const void *items, size_t count, size_t size) {
    void *copy = memory_resize(NULL, count, size);
    if (count)
        memcpy(copy, items, count * size);
    return copy;
}
