#include "level/lazy_json.h"

#include "level/field.h"
#include "level/json_parse.h"

enum { MOST_AT_ONCE = 1000, MOST_MEMBERS = MAX_FIELDS + 2 * MAX_FINDINGS };

// A lazy node owns this as its `valuestring`, and its items have their index as `valueint`.
typedef struct {
    const char *text;
    const Place *place;
} Lazy;

static const Lazy *lazy_of(const cJSON *node) {
    return node->type & (cJSON_Array | cJSON_Object) ? (void *)node->valuestring : NULL;
}

// The places of the whole text end with one for its end.
static cJSON *parse_at(const char *text, uint32_t start, const Place *place) {
    return json_parse_start(text + start, place_after(place)->key - start);
}

cJSON *lazy_parse(const char *text, const Place *place) {
    if (place->values <= MOST_AT_ONCE)
        return parse_at(text, place->value, place);
    cJSON *node = json_parse(text[place->value] == '[' ? "[]" : "{}");
    // cJSON frees it, and a program that uses the library may have given cJSON its own allocator.
    Lazy *lazy = cJSON_malloc(sizeof *lazy);
    if (!lazy)
        memory_exhausted();
    *lazy = (Lazy){text, place};
    node->valuestring = (char *)lazy;
    return node;
}

cJSON *lazy_members(const cJSON *object) {
    const Lazy *lazy = lazy_of(object);
    if (!lazy || object->child)
        return object->child;
    const Place *place = lazy->place + 1, *end = place_after(lazy->place);
    for (int i = 0; i < MOST_MEMBERS && place < end; i++, place = place_after(place)) {
        cJSON *key = parse_at(lazy->text, place->key, place);
        if (!cJSON_AddItemToObject((cJSON *)object, key->valuestring,
                                   lazy_parse(lazy->text, place)))
            memory_exhausted();
        cJSON_Delete(key);
    }
    return object->child;
}

size_t lazy_count(const cJSON *list) {
    const Lazy *lazy = lazy_of(list);
    if (!lazy)
        return (size_t)cJSON_GetArraySize(list);
    size_t count = 0;
    for (const Place *at = lazy->place + 1; at < place_after(lazy->place); at = place_after(at))
        count++;
    return count;
}

// NULL if the place is past the list's end.
static cJSON *parse_item(cJSON *list, const Place *place, size_t index) {
    const Lazy *lazy = lazy_of(list);
    if (place == place_after(lazy->place))
        return NULL;
    cJSON *item = lazy_parse(lazy->text, place);
    item->valueint = (int)index;
    cJSON_AddItemToArray(list, item);
    return item;
}

cJSON *lazy_item(const cJSON *list, size_t index) {
    const Lazy *lazy = lazy_of(list);
    if (!lazy)
        return cJSON_GetArrayItem(list, (int)index);
    for (cJSON *item = list->child; item; item = item->next)
        if ((size_t)item->valueint == index)
            return item;
    const Place *place = lazy->place + 1;
    for (size_t i = 0; i < index && place < place_after(lazy->place); i++)
        place = place_after(place);
    return parse_item((cJSON *)list, place, index);
}

size_t lazy_index(const cJSON *parent, const cJSON *child, size_t position) {
    return lazy_of(parent) && cJSON_IsArray(parent) ? (size_t)child->valueint : position;
}

Pass pass_start(const cJSON *list, const Findings *findings) {
    if (!cJSON_IsArray(list))
        return (Pass){0};
    Pass pass = {(cJSON *)list, list->child, NULL, findings, 0, findings->list.count};
    if (lazy_of(list)) {
        pass.place = lazy_of(list)->place + 1;
        pass.item = parse_item(pass.list, pass.place, 0);
    }
    return pass;
}

void pass_next(Pass *pass) {
    pass->index++;
    if (!pass->place) {
        pass->item = pass->item->next;
        return;
    }
    if (pass->findings->list.count == pass->findings_before)
        cJSON_Delete(cJSON_DetachItemViaPointer(pass->list, pass->item));
    pass->findings_before = pass->findings->list.count;
    pass->place = place_after(pass->place);
    pass->item = parse_item(pass->list, pass->place, pass->index);
}
