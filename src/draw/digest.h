// A quick hash, to tell whether something has changed since it was last drawn.
#pragma once

#include <stdint.h>
#include <string.h>

#include "geom/vec.h"

static inline uint64_t digest_bits(uint64_t digest, uint64_t bits) {
    digest = (digest ^ bits) * 0x9e3779b97f4a7c15U;
    return digest ^ digest >> 32;
}

static inline uint64_t digest_vec(uint64_t digest, Vec point) {
    uint64_t bits[2];
    memcpy(bits, &point, sizeof bits);
    return digest_bits(digest, digest_bits(1, bits[0]) + bits[1]);
}
