#include "verify/exhibit.h"

#include <string.h>

#include "algebra/notation.h"
#include "level/json.h"
#include "level/writer.h"
#include "verify/trial.h"

static const char NOTE[] =
    "Written by carom verify, which replaces this file when it next finds a fault.";

static cJSON *add_to(cJSON *object, const char *list) {
    cJSON *item = cJSON_CreateObject(), *items = json_get(object, list);
    cJSON_AddItemToArray(items ? items : cJSON_AddArrayToObject(object, list), item);
    return item;
}

// Frees the text.
static void set_text(cJSON *object, const char *key, char *text) {
    cJSON_AddStringToObject(object, key, text);
    free(text);
}

static char *pair_formula(Vec pair) {
    return text_format("(%.9g, %.9g)", pair.x, pair.y);
}

void exhibit_wall(cJSON *level, const double *coordinates, int corners) {
    cJSON *wall = add_to(level, "walls"), *points = cJSON_AddArrayToObject(wall, "points");
    for (int i = 0; i < corners; i++)
        cJSON_AddItemToArray(points, cJSON_CreateDoubleArray(coordinates + 2 * i, 2));
    if (corners > 2)
        cJSON_AddTrueToObject(wall, "closed");
}

cJSON *exhibit_ball(cJSON *level, Vec position, Vec velocity) {
    cJSON *ball = add_to(level, "balls");
    json_set(ball, "position", json_from_point(position));
    json_set(ball, "velocity", json_from_point(velocity));
    return ball;
}

void exhibit_arrow(cJSON *step, const char *at, Vec from, Vec arrow, bool right) {
    if (!value_is_known(value_vector(arrow)))
        return;
    cJSON *mark = add_to(step, "marks");
    set_text(mark, "at", at ? text_copy(at) : pair_formula(from));
    set_text(mark, "arrow", pair_formula(arrow));
    cJSON_AddStringToObject(mark, "label", right ? "right" : "yours");
    cJSON_AddBoolToObject(mark, "bold", right);
}

void exhibit_point(cJSON *step, Vec point, const char *label, bool right) {
    if (!value_is_known(value_vector(point)))
        return;
    cJSON *mark = add_to(step, "marks");
    set_text(mark, "at", pair_formula(point));
    set_text(mark, "label", text_format("%s %s", right ? "right:" : "yours:", label));
    cJSON_AddBoolToObject(mark, "bold", right);
}

char *exhibit_level(const Task *task, const Case *failed, const Numbers *theirs, Fault fault) {
    cJSON *level = cJSON_CreateObject(), *lesson = cJSON_CreateObject(),
          *step = add_to(lesson, "steps");
    set_text(level, "name", text_format("Your %s: %s", task->name, failed->title));
    cJSON_AddStringToObject(level, "note", NOTE);
    Numbers right = task->solve(&failed->given, (Flaw){0}), silent = NUMBERS(NAN, NAN, NAN, NAN);
    char *words = task->describe(&failed->given), *expected = trial_line(&right, 4);
    char *said = theirs ? trial_line(theirs, 4) : text_copy("no answer");
    Text text = {0};
    text_add(&text, "%s\n\nRight: %s\nYours: %s", words, expected, said);
    if (fault_name(fault))
        text_add(&text, "\n\nIt looks like %s. %s", fault_name(fault), fault_cure(fault));
    set_text(step, "text", text_take(&text));
    cJSON_AddFalseToObject(step, "working");
    task->stage(&failed->given, &right, theirs ? theirs : &silent, level, step);
    json_set(level, "lesson", lesson);
    char *json = writer_text(level);
    cJSON_Delete(level);
    free(words);
    free(expected);
    free(said);
    return json;
}

bool exhibit_is_one(const char *text) {
    return strstr(text, NOTE) != NULL;
}
