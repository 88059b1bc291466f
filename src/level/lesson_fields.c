#include "level/lesson_fields.h"

#include <string.h>

#include "base/ascii.h"
#include "level/reader.h"

const char *const quantity_names[] = {
    [QUANTITY_NONE] = "nothing",
    [QUANTITY_WALL_FROM] = "wall_from",
    [QUANTITY_WALL_TO] = "wall_to",
    [QUANTITY_WALL] = "wall",
    [QUANTITY_PERPENDICULAR] = "perpendicular",
    [QUANTITY_LENGTH] = "length",
    [QUANTITY_NORMAL] = "n",
    [QUANTITY_INCOMING] = "v",
    [QUANTITY_FLIPPED] = "flipped",
    [QUANTITY_DOT] = "dot",
    [QUANTITY_PROJECTION] = "a",
    [QUANTITY_STRETCHED] = "stretched",
    [QUANTITY_TURNED] = "d",
    [QUANTITY_OUTGOING] = "outgoing",
    [QUANTITY_RESTITUTION] = "e",
    [QUANTITY_ANGLE_IN] = "angle_in",
    [QUANTITY_ANGLE_OUT] = "angle_out",
    [QUANTITY_TURN] = "turn",
    [QUANTITY_SPEED_IN] = "speed_in",
    [QUANTITY_SPEED_OUT] = "speed_out",
    [QUANTITY_START] = "start",
    [QUANTITY_VELOCITY] = "velocity",
    [QUANTITY_AIM] = "aim",
    [QUANTITY_GRAVITY] = "gravity",
    [QUANTITY_GAP] = "gap",
    [QUANTITY_CLOSING] = "closing",
    [QUANTITY_TIME] = "time",
    [QUANTITY_MEAN] = "mean",
    [QUANTITY_DISPLACEMENT] = "displacement",
    [QUANTITY_HIT] = "hit",
    [QUANTITY_LEG] = "leg",
    [QUANTITY_PATH] = "path",
    [QUANTITY_DISTANCE] = "distance",
    [QUANTITY_LEFT] = "left",
    [QUANTITY_PEAK] = "peak",
    [QUANTITY_END] = "end",
    [QUANTITY_IMAGE] = "image",
    [QUANTITY_COUNT] = NULL,
};

const char *const show_names[] = {"level", "diagram", "hit", "unfold", "naive", "mesh", NULL};

static Quantity quantity_named(const char *name, size_t length) {
    for (Quantity quantity = QUANTITY_NONE + 1; quantity < QUANTITY_COUNT; quantity++)
        if (strlen(quantity_names[quantity]) == length &&
            ascii_same_start(quantity_names[quantity], name, length))
            return quantity;
    return QUANTITY_NONE;
}

bool lesson_find_blank(const char *text, Blank *blank) {
    const char *start = strchr(text, '{');
    while (start && start[1] == '{')
        start = strchr(start + 2, '{');
    if (!start)
        return false;

    const char *name = start + 1 + strspn(start + 1, " ");
    size_t length = strcspn(name, " }");
    char *after;
    long bounce = strtol(name + length, &after, 10);
    bool numbered = after > name + length;
    after += strspn(after, " ");
    bool good = *after == '}' && (!numbered || (bounce >= 1 && bounce <= LESSON_MAX_BOUNCE));
    *blank = (Blank){start, after + (*after == '}'),
                     good ? quantity_named(name, length) : QUANTITY_NONE, good ? (int)bounce : 0};
    return true;
}

static void check_blanks(Reader *reader, const char *key, const char *text) {
    for (Blank blank; text && lesson_find_blank(text, &blank); text = blank.end) {
        if (blank.quantity != QUANTITY_NONE)
            continue;
        char *found =
            text_format("%.*s", (int)lesser((double)(blank.end - blank.start), 40), blank.start);
        char *shown = text_safe(found);
        reader_error(reader, key,
                     "%s is no quantity; write one that \"ask\" takes, such as {dot}, or {dot 2} "
                     "for the second bounce, or {{ for a plain brace",
                     shown);
        free(shown);
        free(found);
        return;
    }
}

static void finish_step(Reader *reader, void *object) {
    LessonStep *step = object;
    if (!reader_has(reader, "stage"))
        step->stage = STAGE_UNSET;
    if (!reader_has(reader, "reveal"))
        step->reveal = STAGE_UNSET;
    check_blanks(reader, "text", step->text);
    check_blanks(reader, "explain", step->explain);
    for (size_t i = 0; i < step->choices.count; i++)
        check_blanks(reader, "choices", step->choices.items[i]);

    size_t choices = step->choices.count;
    if (choices > 0 && step->ask != QUANTITY_NONE)
        reader_error(reader, "ask", "a step has \"ask\" or \"choices\", not both; make two steps");
    else if (choices == 1 || choices > LESSON_MAX_CHOICES)
        reader_error(reader, "choices", "give from 2 to %d choices", LESSON_MAX_CHOICES);
    else if (choices > 0 && (step->answer < 1 || (size_t)step->answer > choices))
        reader_error(reader, "answer", "\"answer\" must number the right choice, from 1 to %zu",
                     choices);
    else if (choices == 0 && reader_has(reader, "answer"))
        reader_error(reader, "answer",
                     "\"answer\" goes with \"choices\"; the engine answers \"ask\"");
    else if (!lesson_step_asks(step) && (step->explain || step->reveal != STAGE_UNSET))
        reader_error(reader, step->explain ? "explain" : "reveal",
                     "this follows an answer, so the step needs \"ask\" or \"choices\"");
}

static const Field step_fields[] = {
    {FIELD(LessonStep, text, FIELD_PROSE), .required = true,
     .help = "What the student reads. A quantity in braces, such as {dot}, is filled in by the "
             "engine; {dot 2} is that of the second bounce. The quantities are those of ask."},
    {FIELD(LessonStep, show, FIELD_CHOICE), .choices = show_names,
     .help = "The picture. It is the level with the balls' paths, the reflection diagram, the "
             "three edges of the ball's triangle, the unfolded room, the naive method beside the "
             "walk, or the mesh with its empty circles."},
    {FIELD(LessonStep, bounce, FIELD_WHOLE), BETWEEN(1, LESSON_MAX_BOUNCE), .initial = 1,
     .help = "The bounce that the step is about. Bounces count from 1, over all balls."},
    {FIELD(LessonStep, stage, FIELD_WHOLE), BETWEEN(0, 10),
     .absent = "the last, or 0 for a question",
     .help = "How far the picture is built. Stage 0 shows only what is given."},
    {FIELD(LessonStep, reveal, FIELD_WHOLE), BETWEEN(0, 10), .absent = "the last",
     .help = "The stage shown once the question is answered."},
    {FIELD(LessonStep, time, FIELD_NUMBER), ABOVE(0), .absent = "until the next bounce",
     .help = "The seconds for which the level's picture runs."},
    {FIELD(LessonStep, working, FIELD_FLAG), .initial = 1,
     .help = "Whether the picture's formulas and numbers stand below the text."},
    {FIELD(LessonStep, ask, FIELD_CHOICE), .choices = quantity_names,
     .help = "The quantity that the student must predict. The engine works out the answer."},
    {FIELD(LessonStep, choices, FIELD_TEXTS), .help = "Answers to choose from, instead of ask."},
    {FIELD(LessonStep, answer, FIELD_WHOLE), BETWEEN(1, LESSON_MAX_CHOICES), .absent = "none",
     .help = "The number of the right choice."},
    {FIELD(LessonStep, explain, FIELD_PROSE), .help = "What the student reads after answering."},
};
static const Table step_table = {TABLE("step", LessonStep, step_fields), .finish = finish_step};

static void finish_lesson(Reader *reader, void *object) {
    const Lesson *lesson = object;
    if (lesson->steps.count == 0)
        reader_error(reader, "steps", "a lesson needs a step, such as {\"text\": \"Watch.\"}");
}

static const Field lesson_fields[] = {
    {FIELD(Lesson, steps, FIELD_LIST), .table = &step_table, .required = true,
     .help = "The steps, in order."},
};
const Table lesson_table = {TABLE("lesson section", Lesson, lesson_fields),
                            .finish = finish_lesson};
