// An entry's `repeat`, as JSON.
#pragma once

#include "level/expand/motion.h"
#include "level/json.h"

// One step for each in the list. Free it with array_free.
Repeat repeat_read(const cJSON *object);

// These change an object that is not in a draft.

void repeat_add(cJSON *object, RepeatStep step);
// Sets how many a step makes. A ring that went all the way round still does.
void repeat_set_count(cJSON *object, int step, int count);
