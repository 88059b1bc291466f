#include "level/lesson_fields.h"

static const Field step_fields[] = {
    {FIELD(LessonStep, text, FIELD_PROSE), .required = true, .help = "What the student reads."},
};
static const Table step_table = {TABLE("step", LessonStep, step_fields)};

static const Field lesson_fields[] = {
    {FIELD(Lesson, steps, FIELD_LIST), .table = &step_table, .help = "The steps, in order."},
};
const Table lesson_table = {TABLE("lesson section", Lesson, lesson_fields)};
