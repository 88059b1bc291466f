// Reads the plain values of a level: everything but objects and lists of them.
#pragma once

#include "level/field.h"
#include "level/finding.h"

// Stores a value in the slot of its field, or else adds the reasons why not and returns false.
bool value_read(const Field *field, const cJSON *value, void *slot, Findings *findings);
// The same, but it keeps nothing.
bool value_check(const Field *field, const cJSON *value, Findings *findings);
// Whether a list has as many items as its field allows.
bool value_check_count(const Field *field, const cJSON *list, Findings *findings);
void value_set_default(const Field *field, void *slot);

// Sizes too small for the engine's arithmetic read as 0.
double value_number(const cJSON *number);

// Adds the error "SUBJECT must be EXPECTED, not ...", and returns false.
bool value_mismatch(const cJSON *value, const char *subject, const char *expected,
                    Findings *findings);

// Whether `word` may be a slip for `known`, and a likelier one than the best so far. Start `best`
// at SIZE_MAX.
bool value_resembles(const char *word, const char *known, size_t *best);
