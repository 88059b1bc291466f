#include "level/lesson.h"

#include <string.h>

#include "base/ascii.h"
#include "level/reader.h"
#include "level/settings.h"
#include "level/value.h"

enum { LAST_STAGE = 13, QUOTED_BYTES = 40 };

const char *const show_names[] = {"level", "diagram", "hit", "unfold", "naive", "mesh", NULL};

// The name that a slip most resembles, or NULL.
static const char *quantity_meant(Name name) {
    char *typed = text_format("%.*s", (int)name.length, name.start);
    const char *meant = NULL;
    size_t best = SIZE_MAX;
    for (Quantity quantity = QUANTITY_NONE + 1; quantity < QUANTITY_COUNT; quantity++)
        if (value_resembles(typed, quantity_name(quantity), &best))
            meant = quantity_name(quantity);
    free(typed);
    return meant;
}

// `quoted` is how the file has it.
static Value check_expression(Reader *reader, const char *key, const char *expression,
                              const char *quoted) {
    Evaluation read = expression_evaluate(expression, &quantity_scope);
    if (!read.problem)
        return read.value;
    const char *meant = read.unknown.start ? quantity_meant(read.unknown) : NULL;
    char *cure =
        !read.unknown.start ? text_copy(read.problem)
        : read.unknown.index
            ? text_format("a name may be followed by a bounce, from 1 to %d", LESSON_MAX_BOUNCE)
        : meant ? text_format("did you mean %s?", meant)
                : text_copy("the guide, lessons.md, lists the quantities");
    char *cut = text_format("%.*s", QUOTED_BYTES, quoted), *shown = text_safe(cut);
    reader_error(reader, key, "%s is no quantity or formula; %s%s", shown, cure,
                 *quoted == '{' && !meant ? "; {{ is a plain brace" : "");
    free(shown);
    free(cut);
    free(cure);
    return read.value;
}

static void check_blanks(Reader *reader, const char *key, const char *text) {
    for (Blank blank; text && blank_find(text, &blank); text = blank.end) {
        char *quoted = text_format("%.*s", (int)(blank.end - blank.start), blank.start);
        check_expression(reader, key, blank.expression, quoted);
        free(quoted);
    }
}

static void check_pair(Reader *reader, const char *key, const char *expression) {
    if (expression && !value_is_pair(check_expression(reader, key, expression, expression)) &&
        !expression_evaluate(expression, &quantity_scope).problem)
        reader_error(reader, key,
                     "\"%s\" is a number here; write a pair, such as \"2 n\" or \"(3, 4)\"", key);
}

static void finish_mark(Reader *reader, void *object) {
    const LessonMark *mark = object;
    check_pair(reader, "at", mark->at);
    check_pair(reader, "arrow", mark->arrow);
    check_blanks(reader, "label", mark->label);
}

static const Field mark_fields[] = {
    {FIELD(LessonMark, at, FIELD_TEXT), .absent = "the hit",
     .help = "Where it stands. A formula for a point, such as \"start\", or for a vector from the "
             "hit, such as \"2 n\". On the level's picture, plain numbers are a point."},
    {FIELD(LessonMark, arrow, FIELD_TEXT), .help = "A formula for the arrow drawn from there."},
    {FIELD(LessonMark, label, FIELD_TEXT), .help = "Its text, which may have formulas in braces."},
    {FIELD(LessonMark, color, FIELD_CHOICE), .choices = tint_names, .aliases = &tint_aliases,
     .help = "Its colour."},
    {FIELD(LessonMark, bold, FIELD_FLAG), .help = "Whether the arrow is as heavy as an answer's."},
    {FIELD(LessonMark, after, FIELD_FLAG),
     .help = "Whether it waits for the question to be answered."},
};
static const Constraint mark_constraints[] = {
    {"!arrow|label", "a mark needs an \"arrow\" or a \"label\""}};
static const Schema mark_schema = {SCHEMA("mark", LessonMark, mark_fields),
                                   CONSTRAINTS(mark_constraints), .finish = finish_mark};

static void finish_step(Reader *reader, void *object) {
    LessonStep *step = object;
    if (!reader_has(reader, "stage"))
        step->stage = STAGE_UNSET;
    if (!reader_has(reader, "reveal"))
        step->reveal = STAGE_UNSET;
    if (step->ask && ascii_same(step->ask, "nothing")) {
        free((char *)step->ask);
        step->ask = NULL;
    }
    if (step->ask)
        check_expression(reader, "ask", step->ask, step->ask);
    check_blanks(reader, "text", step->text);
    check_blanks(reader, "hint", step->hint);
    check_blanks(reader, "explain", step->explain);
    for (size_t i = 0; i < step->choices.count; i++)
        check_blanks(reader, "choices", step->choices.items[i]);

    size_t choices = step->choices.count;
    if (choices == 1 || choices > LESSON_MAX_CHOICES)
        reader_error(reader, "choices", "give from 2 to %d choices", LESSON_MAX_CHOICES);
    else if ((size_t)step->answer > choices)
        reader_error(reader, "answer", "\"answer\" must number the right choice, from 1 to %zu",
                     choices);
}

#define ASKS "ask !ask=\"nothing\" "
#define HAS_CHOICES "choices !choices=[] "
#define NO_CHOICES "choices=null|choices=[] "
#define NO_QUESTION "ask=null|ask=\"nothing\" " NO_CHOICES

static const Constraint step_constraints[] = {
    {HAS_CHOICES ASKS, "a step has \"ask\" or \"choices\", not both; make two steps"},
    {HAS_CHOICES "!answer", "\"answer\" must number the right choice, from 1"},
    {NO_CHOICES "answer", "\"answer\" goes with \"choices\"; the engine answers \"ask\""},
    {NO_QUESTION "explain|reveal",
     "this follows an answer, so the step needs \"ask\" or \"choices\""},
    {NO_QUESTION "hint", "a hint is for a question, so the step needs \"ask\" or \"choices\""},
};

static const Field step_fields[] = {
    {FIELD(LessonStep, text, FIELD_PROSE), .required = true,
     .help = "What the student reads. A quantity or formula in braces, such as {dot}, is filled in "
             "by the "
             "engine; {dot 2} is that of the second bounce. The quantities are those of ask."},
    {FIELD(LessonStep, show, FIELD_CHOICE), .choices = show_names,
     .help = "The picture. It is the level with the balls' paths, the reflection diagram, the "
             "three edges of the ball's triangle, the unfolded room, the naive method beside the "
             "walk, or the mesh with its empty circles."},
    {FIELD(LessonStep, bounce, FIELD_WHOLE), BETWEEN(1, LESSON_MAX_BOUNCE), .initial = 1,
     .help = "The bounce that the step is about. Bounces count from 1, over all balls."},
    {FIELD(LessonStep, stage, FIELD_WHOLE), BETWEEN(0, LAST_STAGE),
     .absent = "the last, or 0 for a question",
     .help = "How far the picture is built. Stage 0 shows only what is given."},
    {FIELD(LessonStep, reveal, FIELD_WHOLE), BETWEEN(0, LAST_STAGE), .absent = "the last",
     .help = "The stage shown once the question is answered."},
    {FIELD(LessonStep, time, FIELD_NUMBER), ABOVE(0), .absent = "until the next bounce",
     .help = "The seconds for which the level's picture runs."},
    {FIELD(LessonStep, working, FIELD_FLAG), .initial = 1,
     .help = "Whether the picture's formulas and numbers stand below the text."},
    {FIELD(LessonStep, ask, FIELD_TEXT),
     .help = "What the student must predict. It is a quantity, or a formula of them such as "
             "\"v - 2 (v*n) n\", and the engine works out the answer. The quantities are listed in "
             "the guide, lessons.md."},
    {FIELD(LessonStep, hint, FIELD_PROSE), .absent = "the quantity's own",
     .help = "What the student reads after two wrong answers, or on asking."},
    {FIELD(LessonStep, marks, FIELD_LIST), .schema = &mark_schema,
     .help = "Arrows and labels to add to the picture."},
    {FIELD(LessonStep, choices, FIELD_TEXTS), .most = LESSON_MAX_CHOICES,
     .help = "Answers to choose from, instead of ask."},
    {FIELD(LessonStep, answer, FIELD_WHOLE), BETWEEN(1, LESSON_MAX_CHOICES), .absent = "none",
     .help = "The number of the right choice."},
    {FIELD(LessonStep, explain, FIELD_PROSE), .help = "What the student reads after answering."},
};
static const Schema step_schema = {SCHEMA("step", LessonStep, step_fields),
                                   CONSTRAINTS(step_constraints),
                                   .ensures = "{\"properties\": {\"choices\": {\"not\": {\"type\": "
                                              "\"array\", \"minItems\": 1, \"maxItems\": 1}}}}",
                                   .finish = finish_step};

static void finish_number(Reader *reader, void *object) {
    const LessonNumber *number = object;
    char *setting = text_format("%s=0", number->set), *fault = setting_fault(setting);
    if (fault)
        reader_error(reader, "set",
                     "this is no path to a value; write one such as balls[0].velocity[1]");
    else if (reader_has(reader, "among") && !reader_has(reader, "among[0]"))
        reader_error(reader, "among", "\"among\" must list some values, such as [3, 4, 12]");
    else if (number->to < number->from)
        reader_error(reader, "to", "\"to\" must be at least \"from\"");
    free(fault);
    free(setting);
}

static const Field number_fields[] = {
    {FIELD(LessonNumber, set, FIELD_TEXT), .required = true,
     .help = "The value to replace. It is a path as for --set, such as balls[0].velocity[1]."},
    {FIELD(LessonNumber, from, FIELD_NUMBER), .absent = "none", .help = "The least number."},
    {FIELD(LessonNumber, to, FIELD_NUMBER), .absent = "none", .help = "The greatest number."},
    {FIELD(LessonNumber, step, FIELD_NUMBER), ABOVE(0), .initial = 1,
     .help = "The distance between the numbers that may be drawn."},
    {FIELD_UNSTORED("among", FIELD_ANY),
     .help = "A list of values to draw from, instead of a range."},
};
static const Constraint number_constraints[] = {
    {"among from|to", "give \"from\" and \"to\", or \"among\", but not both"},
    {"!among !from", "give \"from\" and \"to\", or \"among\""},
    {"!among !to", "give \"from\" and \"to\", or \"among\""},
};
static const Schema number_schema = {SCHEMA("drawn number", LessonNumber, number_fields),
                                     CONSTRAINTS(number_constraints), .finish = finish_number};

static const Field lesson_fields[] = {
    {FIELD(Lesson, steps, FIELD_LIST), .schema = &step_schema, .required = true, .least = 1,
     .help = "The steps, in order."},
    {FIELD(Lesson, numbers, FIELD_LIST), .schema = &number_schema,
     .help = "Values of the level that are drawn afresh each time the lesson begins."},
};
const Schema lesson_schema = {SCHEMA("lesson section", Lesson, lesson_fields)};
const Kind lesson_kind = {.keeps_balls = true};
