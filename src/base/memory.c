#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

static const size_t HUGE_PAGE = (size_t)2 << 20;

static _Thread_local jmp_buf *way_out;

void memory_escape_to(jmp_buf *escape) {
    way_out = escape;
}

void memory_exhausted(void) {
    if (way_out)
        longjmp(*way_out, 1);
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
    void *copy =
        count > HUGE_PAGE / size ? memory_new_table(count, size) : memory_resize(NULL, count, size);
    if (count)
        memcpy(copy, items, count * size);
    return copy;
}

void *memory_new_table(size_t count, size_t size) {
    const size_t line = 64;
    if (count > SIZE_MAX / 2 / size)
        memory_exhausted();
    size_t unit = count * size < HUGE_PAGE / 8 ? line : HUGE_PAGE;
    size_t bytes = (count * size / unit + 1) * unit;
    void *table = checked(aligned_alloc(unit, bytes));
#ifdef MADV_HUGEPAGE
    if (unit == HUGE_PAGE)
        madvise(table, bytes, MADV_HUGEPAGE); // only a hint: fewer page faults and lookups
#endif
    return table;
}
