// Which keys of an object go together. The reader and the JSON Schema both follow these.
#pragma once

#include <cJSON.h>

#include "level/field.h"

// A key that is given, or that is given a certain value.
typedef struct {
    const Field *field;
    cJSON *value; // NULL for any
} Given;

// It holds if any of its options is given; with `none` if none is, and with `several` if two are.
typedef struct {
    ARRAY(Given) options;
    bool none, several;
} Term;

typedef ARRAY(Term) Terms;

// The parts of a constraint's `fault`.
Terms constraint_terms(const Schema *schema, const Constraint *constraint);
void terms_free(Terms *terms);

// If all the terms hold for an object's values, which are in the order of its schema, this is the
// key that the last one names. Otherwise it is NULL.
const char *terms_blame(const Terms *terms, const Schema *schema, const cJSON *const *values);
// The constraint's message about a key, to free().
char *constraint_message(const Constraint *constraint, const char *key);
