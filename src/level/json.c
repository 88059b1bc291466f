#include "level/json.h"

#include <string.h>

#include "base/ascii.h"
#include "base/text.h"
#include "level/lazy_json.h"

cJSON *json_member(const cJSON *object, const char *key) {
    cJSON *member = cJSON_IsObject(object) ? lazy_members(object) : NULL;
    while (member && !ascii_same(member->string, key))
        member = member->next;
    return member;
}

cJSON *json_get(const cJSON *object, const char *key) {
    cJSON *value = json_member(object, key);
    return cJSON_IsNull(value) ? NULL : value;
}

// Takes the path's first step, and moves the path past it.
static cJSON *step(const cJSON *from, const char **path) {
    const char *start = *path + (**path == '.' || **path == '[');
    size_t length = strcspn(start, ".[]");
    bool indexed = **path == '[';
    *path = start + length + (start[length] == ']');
    if (indexed)
        return cJSON_IsArray(from) ? lazy_item(from, strtoul(start, NULL, 10)) : NULL;
    char *key = text_format("%.*s", (int)length, start);
    cJSON *value = json_get(from, key);
    free(key);
    return value;
}

cJSON *json_find(const cJSON *from, const char *path) {
    while (from && *path)
        from = step(from, &path);
    return (cJSON *)from;
}

cJSON *json_find_nearest(const cJSON *from, const char *path) {
    for (const cJSON *next; *path && (next = step(from, &path));)
        from = next;
    return (cJSON *)from;
}

double json_number(const cJSON *object, const char *key, double absent) {
    const cJSON *value = json_get(object, key);
    return value && cJSON_IsNumber(value) ? value->valuedouble : absent;
}

const char *json_text(const cJSON *object, const char *key, const char *absent) {
    const char *text = cJSON_GetStringValue(json_get(object, key));
    return text ? text : absent;
}

bool json_to_point(const cJSON *list, Vec *point) {
    const cJSON *x = list && cJSON_IsArray(list) ? list->child : NULL, *y = x ? x->next : NULL;
    if (!y || !cJSON_IsNumber(x) || !cJSON_IsNumber(y))
        return false;
    *point = vec(x->valuedouble, y->valuedouble);
    return true;
}

cJSON *json_from_point(Vec point) {
    return cJSON_CreateDoubleArray((double[]){point.x, point.y}, 2);
}

cJSON *json_set(cJSON *object, const char *key, cJSON *value) {
    cJSON *old = json_member(object, key);
    if (!value) {
        cJSON_Delete(cJSON_DetachItemViaPointer(object, old));
    } else if (old) {
        value->string = old->string;
        old->string = NULL;
        cJSON_ReplaceItemViaPointer(object, old, value);
    } else {
        cJSON_AddItemToObject(object, key, value);
    }
    return value;
}
