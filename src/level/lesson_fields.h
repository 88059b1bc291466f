// What a lesson adds to the level format.
#pragma once

#include "level/field.h"
#include "level/outline.h"

typedef struct {
    const char *text;
} LessonStep;

typedef struct {
    ARRAY(LessonStep) steps;
} Lesson;

extern const Table lesson_table;
