// Seeded levels in round numbers, in which many things touch from the start.
#pragma once

#include <stdint.h>

// As JSON, to free(). It is enclosed by its first wall. Its balls may start in a wall.
char *arrange_level(uint64_t seed);
