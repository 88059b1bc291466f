// What all parts of a Tiled map have in common: numbers, a class and properties.
#pragma once

#include "import/traits.h"
#include "level/json.h"

// Whether it is an object whose sizes and places are all numbers. If not, it says so.
bool tiled_check_numbers(Sketch *sketch, const cJSON *object);
// Those that are absent are 0.
Vec tiled_pair(const cJSON *object, const char *x, const char *y);

typedef enum { SOLID_UNSAID, SOLID_YES, SOLID_NO } Solidity;

// What a property such as `solid` or `collides` says, or else `inherited`.
Solidity tiled_solidity(const cJSON *holder, Solidity inherited);
// The class of an object or tile, which before and after Tiled 1.9 is called its type; or NULL.
const cJSON *tiled_class(const cJSON *holder);
// Adds a holder's class, which may be NULL, and its properties. Warnings point at `node`, or if
// that is NULL at each of them.
void tiled_add_traits(Traits *traits, const cJSON *holder, const cJSON *class, const cJSON *node);
// A copy, whose properties are to be freed.
Traits tiled_inherit(const Traits *traits);
