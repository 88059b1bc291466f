// Growing arrays. A zeroed array is empty. The macros evaluate `array` more than once.
#pragma once

#include "base/memory.h"

#define ARRAY(Item)                                                                                \
    struct {                                                                                       \
        Item *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

static inline void *array_grown(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    *capacity = needed > 2 * *capacity + 8 ? needed : 2 * *capacity + 8;
    return memory_resize(items, *capacity, size);
}

#define array_reserve(array, needed)                                                               \
    ((array)->items =                                                                              \
         array_grown((array)->items, &(array)->capacity, (needed), sizeof *(array)->items))

// The item must not be read from the same array, which may move.
#define array_push(array, ...)                                                                     \
    (array_reserve(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),     \
     (void)(array)->count++)

// An empty array may have no items, and even adding 0 to NULL is undefined.
#define array_from(array, index) ((index) ? (array)->items + (index) : (array)->items)
#define array_end(array) array_from(array, (array)->count)

#define array_pop(array) ((array)->items[--(array)->count])

// Gives a struct-copied array items of its own.
#define array_unshare(array)                                                                       \
    ((array)->items = memory_copy((array)->items, (array)->count, sizeof *(array)->items),         \
     (array)->capacity = (array)->count)

#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)
