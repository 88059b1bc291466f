// What lies behind a carom_world.
#pragma once

#include <stdatomic.h>

#include "check/load.h"
#include "library/carom.h"

// Copies share their level, which never changes.
typedef struct {
    Loaded *loaded;
    atomic_int users;
} SharedLevel;

struct carom_world {
    SharedLevel *level;
    Sim *sim;
    World *walls; // alone, and a point among them, for rays; NULL until one is cast
    Sim *ray;
    bool broken; // memory ran out in the middle of a change
};

static inline Vec vec_in(carom_vec a) {
    return vec(a.x, a.y);
}

static inline carom_vec vec_out(Vec a) {
    return (carom_vec){a.x, a.y};
}

// As for any number in a level. NaN is not.
static inline bool is_in_range(double number) {
    return fabs(number) <= NUMBER_LIMIT;
}

static inline bool vec_is_in_range(carom_vec a) {
    return is_in_range(a.x) && is_in_range(a.y);
}

// A function's body, from here on, returns CAROM_NO_MEMORY if an allocation fails. It must end with
// `return leave(STATUS)`.
#define ENTER(world)                                                                               \
    jmp_buf escape;                                                                                \
    if ((world)->broken)                                                                           \
        return CAROM_NO_MEMORY;                                                                    \
    if (setjmp(escape)) {                                                                          \
        (world)->broken = true;                                                                    \
        return leave(CAROM_NO_MEMORY);                                                             \
    }                                                                                              \
    memory_escape_to(&escape)

static inline carom_status leave(carom_status status) {
    memory_escape_to(NULL);
    return status;
}
