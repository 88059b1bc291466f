#include "level/field.h"

#include <math.h>
#include <string.h>

#include "base/ascii.h"
#include "base/text.h"
#include "level/path/path_data.h"

const Field note_field = {FIELD_UNSTORED("note", FIELD_ANY),
                          .help =
                              "A remark of your own. It is kept on save, and otherwise ignored."};

const Field *schema_field(const Schema *schema, const char *key) {
    for (size_t i = 0; i < schema->count; i++)
        if (ascii_same(schema->fields[i].key, key))
            return &schema->fields[i];
    return ascii_same(note_field.key, key) ? &note_field : NULL;
}

void field_free(const Field *field, void *slot) {
    if (field->type == FIELD_TEXT || field->type == FIELD_PROSE) {
        free((void *)*(const char **)slot);
    } else if (field->type == FIELD_POINTS) {
        array_free((Points *)slot);
    } else if (field->type == FIELD_PATH) {
        array_free((PathData *)slot);
    } else if (field->type == FIELD_TEXTS) {
        Texts *texts = slot;
        for (size_t i = 0; i < texts->count; i++)
            free((void *)texts->items[i]);
        array_free(texts);
    } else if (field->type == FIELD_OBJECT) {
        schema_free(field->schema, slot);
    } else if (field->type == FIELD_LIST) {
        List list;
        memcpy(&list, slot, sizeof list);
        for (size_t i = 0; i < list.count; i++)
            schema_free(field->schema, list.items + i * field->schema->size);
        array_free(&list);
    }
}

void schema_free(const Schema *schema, void *object) {
    if (schema->release)
        schema->release(object);
    for (size_t i = 0; i < schema->count; i++)
        if (schema->fields[i].offset != UNSTORED)
            field_free(&schema->fields[i], (char *)object + schema->fields[i].offset);
    memset(object, 0, schema->size);
}

void schema_unshare(const Schema *schema, void *object) {
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        void *slot = field->offset == UNSTORED ? NULL : (char *)object + field->offset;
        if (slot && field->type == FIELD_TEXT && *(const char **)slot)
            *(const char **)slot = text_copy(*(const char **)slot);
        if (slot && field->type == FIELD_POINTS && ((Points *)slot)->items)
            array_unshare((Points *)slot);
    }
}

bool field_has_range(const Field *field) {
    return field->low != 0 || field->high != 0;
}

static void add_range(Text *text, const Field *field) {
    NumberText low = text_number(field->low), high = text_number(field->high);
    if (!field_has_range(field))
        return;
    if (field->low == field->high)
        text_add(text, ", so far only %s", low.text);
    else if (field->high == NUMBER_LIMIT)
        text_add(text, field->above ? " above %s" : " of %s or more", low.text);
    else
        text_add(text, field->above ? " above %s and up to %s" : " from %s to %s", low.text,
                 high.text);
}

char *field_expectation(const Field *field) {
    static const char *const forms[] = {
        [FIELD_NUMBER] = "a number",     [FIELD_WHOLE] = "a whole number",
        [FIELD_FLAG] = "true or false",  [FIELD_TEXT] = "text",
        [FIELD_PROSE] = "text",          [FIELD_TEXTS] = "a list of texts",
        [FIELD_CHOICE] = "one of",       [FIELD_POINT] = "[x, y]",
        [FIELD_RADII] = "r or [rx, ry]", [FIELD_POINTS] = "a list of [x, y] points",
        [FIELD_OBJECT] = "an object",    [FIELD_LIST] = "a list of objects",
        [FIELD_ANY] = "anything",        [FIELD_PATH] = "SVG path data",
    };
    Text text = {0};
    text_add(&text, "%s", forms[field->type]);
    add_range(&text, field);
    if (field->least && field->most != field->least)
        text_add(&text, field->most ? ", from %d to %d" : ", %d or more", field->least,
                 field->most);
    for (size_t i = 0; field->choices && field->choices[i]; i++)
        text_add(&text, "%s %s", i ? "," : "", field->choices[i]);
    return text.items;
}

char *field_default(const Field *field) {
    if (field->required || field->absent)
        return field->required ? NULL : text_copy(field->absent);
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_WHOLE:
        return text_copy(text_number(field->initial).text);
    case FIELD_FLAG:
        return text_copy(field->initial != 0 ? "true" : "false");
    case FIELD_CHOICE:
        return text_copy(field->choices[(int)field->initial]);
    default:
        return NULL;
    }
}

char *field_description(const Field *field) {
    char *absent = field_default(field);
    char *more = field->more_help ? field->more_help(field->choices) : text_copy("");
    char *text =
        absent ? text_format("%s%s Default: %s.", field->help, more, absent)
               : text_format("%s%s%s", field->help, more, field->required ? " Required." : "");
    free(more);
    free(absent);
    return text;
}
