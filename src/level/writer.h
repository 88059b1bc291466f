// Writes JSON as a person would lay it out. Every value and the order of keys are kept, and the
// layout never depends on a number's digits, so that moving a point changes one line.
#pragma once

#include <cJSON.h>

// A whole file, to free().
char *writer_text(const cJSON *root);
// One value on one line, to free().
char *writer_line(const cJSON *value);
