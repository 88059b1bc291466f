// Allocation that cannot fail: without memory, carom says so and exits with status 1.
// Everything returned here is released with free().
#pragma once

#include <stddef.h>
#include <stdlib.h>

// Zeroed room for `count` items.
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
// Like realloc; the added room is not zeroed.
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *items, size_t count, size_t size) __attribute__((returns_nonnull));
// Room, not zeroed, for a table that is read at random. A large one asks for large pages.
void *memory_new_table(size_t count, size_t size) __attribute__((returns_nonnull));
_Noreturn void memory_exhausted(void);

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
