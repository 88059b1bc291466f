// Arithmetic on several numbers at once. Each lane rounds as a plain double or float does, so the
// bits do not depend on the processor.
#pragma once

#include <stdint.h>

#include "base/memory.h"

// NOLINTBEGIN(bugprone-macro-parentheses): types and a storage class
// Defines `name`, which runs an inlined `body` with the widest instructions that there are.
#ifdef __x86_64__
#define WIDE_FUNCTION(linkage, name, body, Argument)                                               \
    __attribute__((target("avx2,bmi,bmi2"))) static void name##_avx2(Argument argument) {          \
        body(argument);                                                                            \
    }                                                                                              \
    linkage void name(Argument argument) {                                                         \
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))                      \
            name##_avx2(argument);                                                                 \
        else                                                                                       \
            body(argument);                                                                        \
    }
#else
#define WIDE_FUNCTION(linkage, name, body, Argument)                                               \
    linkage void name(Argument argument) {                                                         \
        body(argument);                                                                            \
    }
#endif
// NOLINTEND(bugprone-macro-parentheses)

enum { DOUBLE_LANES = 4, FLOAT_LANES = 8 };

// Aligned no further than malloc aligns.
typedef double Doubles __attribute__((vector_size(32), aligned(16), may_alias));

typedef float Floats __attribute__((vector_size(32)));
typedef int32_t FloatMask __attribute__((vector_size(32)));

// The low byte of each lane, the first lowest.
static ALWAYS_INLINE uint64_t float_mask_bytes(FloatMask mask) {
    typedef uint32_t Words __attribute__((vector_size(32)));
    Words words = (Words)mask << (Words){0, 8, 16, 24, 0, 8, 16, 24};
    words |= __builtin_shufflevector(words, words, 1, 0, 3, 2, 5, 4, 7, 6);
    words |= __builtin_shufflevector(words, words, 2, 3, 0, 1, 6, 7, 4, 5);
    return words[0] | (uint64_t)words[4] << 32;
}

// Compilers make one instruction of each of these loops.

static ALWAYS_INLINE Doubles doubles_greater(Doubles a, Doubles b) {
#pragma GCC unroll 1
    for (int lane = 0; lane < DOUBLE_LANES; lane++)
        a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    return a;
}

static ALWAYS_INLINE Doubles doubles_lesser(Doubles a, Doubles b) {
#pragma GCC unroll 1
    for (int lane = 0; lane < DOUBLE_LANES; lane++)
        a[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
    return a;
}
