#include "edit/repeat.h"

Repeat repeat_read(const cJSON *object) {
    Repeat repeat = {0};
    const cJSON *item;
    cJSON_ArrayForEach (item, json_get(object, "repeat")) {
        const cJSON *line = json_get(item, "mirror");
        RepeatStep step = {(int)json_number(item, "count", 2), .turn = json_number(item, "turn", 0),
                           .mirrors = line != NULL};
        json_to_point(json_get(item, "offset"), &step.offset);
        json_to_point(json_get(item, "about"), &step.about);
        for (int end = 0; end < 2 && line; end++)
            json_to_point(cJSON_GetArrayItem(line, end), &step.mirror[end]);
        array_push(&repeat, step);
    }
    return repeat;
}

void repeat_add(cJSON *object, RepeatStep step) {
    cJSON *steps = json_get(object, "repeat"), *item = cJSON_CreateObject();
    cJSON_AddItemToArray(steps ? steps : json_set(object, "repeat", cJSON_CreateArray()), item);
    if (step.mirrors) {
        cJSON *line = cJSON_AddArrayToObject(item, "mirror");
        for (int end = 0; end < 2; end++)
            cJSON_AddItemToArray(line, json_from_point(step.mirror[end]));
        return;
    }
    cJSON_AddNumberToObject(item, "count", step.count);
    if (step.turn != 0)
        cJSON_AddNumberToObject(item, "turn", step.turn);
    json_set(item, step.turn != 0 ? "about" : "offset",
             json_from_point(step.turn != 0 ? step.about : step.offset));
}

void repeat_set_count(cJSON *object, int step, int count) {
    cJSON *item = cJSON_GetArrayItem(json_get(object, "repeat"), step);
    double turn = json_number(item, "turn", 0);
    if (fabs(fabs(turn) * json_number(item, "count", 0) - 360) < 1e-6)
        json_set(item, "turn", cJSON_CreateNumber(copysign(360.0 / count, turn)));
    json_set(item, "count", cJSON_CreateNumber(count));
}
