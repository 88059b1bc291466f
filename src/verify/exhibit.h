// A failed case as a level, which opens with the program's answer beside the right one.
#pragma once

#include "verify/task.h"

// The level's text, to free(). `theirs` is NULL if the program gave no answer.
char *exhibit_level(const Task *task, const Case *failed, const Numbers *theirs, Fault fault);
// Whether a text is such a level, and so may be replaced by another.
bool exhibit_is_one(const char *text);

// For a task's `stage`. `right` says whose answer a mark is; one that is not finite is left out.
void exhibit_wall(cJSON *level, const double *coordinates, int corners);
cJSON *exhibit_ball(cJSON *level, Vec position, Vec velocity);
// `at` is a lesson's formula, or NULL for the place `from`.
void exhibit_arrow(cJSON *step, const char *at, Vec from, Vec arrow, bool right);
void exhibit_point(cJSON *step, Vec point, const char *label, bool right);
