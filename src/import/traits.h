// The name, class and properties that a source gives a thing, turned into the keys of a level.
#pragma once

#include "import/sketch.h"

// A class is a property without a key.
typedef struct {
    const char *key;
    const cJSON *value;
    const cJSON *node; // where a warning points
    bool argb;         // a colour whose opacity comes first
} Property;

// It borrows all that it points to. Of two properties with one key, the later counts.
typedef struct {
    const char *name; // may be NULL
    ARRAY(Property) properties;
} Traits;

// The table of a wall, zone or ball, as its class or role says.
const Schema *traits_table(const Traits *traits);
// Whether a class or role says that it is a wall or a zone.
bool traits_name_role(const Traits *traits);
// Sets those that are keys of the table, and lists the others as left out. Returns `object`.
cJSON *traits_apply(Sketch *sketch, const Traits *traits, const Schema *schema, cJSON *object);
// A wall or zone with these traits, for sketch_begin.
Feature traits_feature(Sketch *sketch, const Traits *traits, Inside inside);
