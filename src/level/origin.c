// The way back from an object of a level to the entry of the file that made it.
#include <string.h>

#include "level/level.h"

static const Field *list_named(const Level *level, const char *key, List *list) {
    const Field *field = schema_field(&level_schema, key);
    memcpy(list, (const char *)level + field->offset, sizeof *list);
    return field;
}

Origin *origin_of(const Schema *schema, void *object) {
    return (Origin *)(void *)((char *)object + schema->origin);
}

static Origin *origin_at(const Field *field, const List *list, size_t index) {
    return origin_of(field->schema, list->items + index * field->schema->size);
}

Origin level_origin(const Level *level, const char *list, int index) {
    List items;
    const Field *field = list_named(level, list, &items);
    return *origin_at(field, &items, (size_t)index);
}

int level_first(const Level *level, const char *list, int entry) {
    List items;
    const Field *field = list_named(level, list, &items);
    size_t low = 0, high = items.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (origin_at(field, &items, middle)->entry < entry)
            low = middle + 1;
        else
            high = middle;
    }
    return (int)low;
}

OriginText origin_text(Origin origin) {
    OriginText words = {""};
    if (origin.copies > 1)
        snprintf(words.text, sizeof words.text, "%s %d of %d", origin.noun, origin.copy + 1,
                 origin.copies);
    return words;
}

char *level_item_name(const Level *level, const char *list, int index) {
    Origin origin = level_origin(level, list, index);
    if (origin.copies == 1)
        return text_format("%s[%d]", list, origin.entry);
    if (!origin.line)
        return text_format("%s[%d] (%s)", list, origin.entry, origin_text(origin).text);
    return text_format("%s[%d] (line %d, %s)", list, origin.entry, origin.line,
                       origin_text(origin).text);
}

void level_mark(const Level *level, const Findings *findings, Finding *finding, const char *list,
                int index, Vec spot) {
    Origin origin = level_origin(level, list, index);
    finding_mark(findings, finding, list, origin.entry, spot);
    if (origin.copies == 1 || !finding->message)
        return;
    char *message = text_format("%s: %s", origin_text(origin).text, finding->message);
    free(finding->message);
    finding->message = message;
}

// Only what makes several objects needs a line, so a level without short forms pays nothing.
static void find_lines(const Field *field, const List *list, const char *text, const Place *place) {
    const char *at = text;
    int entry = 0, line = 1;
    place++;
    for (size_t i = 0; i < list->count; i++) {
        Origin *origin = origin_at(field, list, i);
        if (origin->copies == 1)
            continue;
        for (; entry < origin->entry; entry++)
            place = place_after(place);
        for (; at < text + place->value; at++)
            line += syntax_ends_line(at);
        origin->line = line;
    }
}

void level_find_lines(Level *level, const Document *document) {
    if (!document->text || !document->places.count || !cJSON_IsObject(document->root))
        return;
    const Place *place = document->places.items + 1;
    for (const cJSON *member = document->root->child; member; member = member->next) {
        const Field *field = schema_field(&level_schema, member->string);
        List list;
        if (field && field->schema && field->schema->origin &&
            member == json_member(document->root, field->key))
            find_lines(list_named(level, field->key, &list), &list, document->text, place);
        place = place_after(place);
    }
}
