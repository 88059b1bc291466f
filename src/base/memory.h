// Allocation that cannot fail: without memory, carom says so and exits with status 1.
// In libcarom it jumps back to the public call instead, which then fails.
// Everything returned here is released with free().
#pragma once

#include <setjmp.h>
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
// Where that jumps to on this thread; NULL for it to exit.
void memory_escape_to(jmp_buf *escape);

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
