#include "level/reference.h"

#include <string.h>

#include "base/text.h"
#include "level/field.h"
#include "level/json.h"
#include "level/writer.h"

// The help, and then the default; to free().
static char *describe(const Field *field) {
    char *absent = field_default(field);
    char *text = absent ? text_format("%s Default: %s.", field->help, absent)
                        : text_format("%s%s", field->help, field->required ? " Required." : "");
    free(absent);
    return text;
}

// ---- The schema ----

static cJSON *typed(const char *type) {
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "type", type);
    return schema;
}

static cJSON *list_of(cJSON *item) {
    cJSON *schema = typed("array");
    json_set(schema, "items", item);
    return schema;
}

static cJSON *pair_of(cJSON *item) {
    cJSON *schema = list_of(item);
    cJSON_AddNumberToObject(schema, "minItems", 2);
    cJSON_AddNumberToObject(schema, "maxItems", 2);
    return schema;
}

static cJSON *number_schema(const Field *field) {
    bool ranged = field_has_range(field);
    cJSON *schema = typed(field->type == FIELD_WHOLE ? "integer" : "number");
    cJSON_AddNumberToObject(schema, field->above ? "exclusiveMinimum" : "minimum",
                            ranged ? field->low : -NUMBER_LIMIT);
    cJSON_AddNumberToObject(schema, "maximum", ranged ? field->high : NUMBER_LIMIT);
    return schema;
}

static cJSON *choice_schema(const Field *field) {
    cJSON *schema = cJSON_CreateObject(), *choices = cJSON_AddArrayToObject(schema, "enum");
    for (const char *const *choice = field->choices; *choice; choice++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(*choice));
    cJSON_AddItemToArray(choices, cJSON_CreateNull());
    if (!field->aliases)
        return schema;
    cJSON *either = cJSON_CreateObject(), *forms = cJSON_AddArrayToObject(either, "anyOf");
    cJSON *alias = typed("string");
    char *pattern = field->aliases->pattern();
    cJSON_AddStringToObject(alias, "pattern", pattern);
    free(pattern);
    cJSON_AddItemToArray(forms, schema);
    cJSON_AddItemToArray(forms, alias);
    return either;
}

static void add_table(cJSON *schema, const Table *table);

static cJSON *value_schema(const Field *field) {
    cJSON *schema = NULL;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_WHOLE:
        return number_schema(field);
    case FIELD_FLAG:
        return typed("boolean");
    case FIELD_TEXT:
    case FIELD_PROSE:
        return typed("string");
    case FIELD_TEXTS:
        return list_of(typed("string"));
    case FIELD_CHOICE:
        return choice_schema(field);
    case FIELD_POINT:
        return pair_of(number_schema(field));
    case FIELD_POINTS:
        return list_of(pair_of(number_schema(field)));
    case FIELD_RADII: // the bounds hold only for a number, and the items only for a list
        schema = pair_of(number_schema(field));
        json_set(schema, "type", json_parse("[\"number\", \"array\"]"));
        cJSON_AddNumberToObject(schema, "exclusiveMinimum", field->low);
        cJSON_AddNumberToObject(schema, "maximum", field->high);
        return schema;
    case FIELD_OBJECT:
    case FIELD_LIST:
        add_table(schema = typed("object"), field->table);
        return field->type == FIELD_LIST ? list_of(schema) : schema;
    case FIELD_ANY:
        break;
    }
    return cJSON_CreateObject();
}

static void allow_null(cJSON *schema) {
    cJSON *type = json_get(schema, "type");
    if (cJSON_IsString(type))
        type = json_set(schema, "type",
                        cJSON_CreateStringArray((const char *[]){type->valuestring}, 1));
    if (type)
        cJSON_AddItemToArray(type, cJSON_CreateString("null"));
}

static void add_table(cJSON *schema, const Table *table) {
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    cJSON *required = cJSON_AddArrayToObject(schema, "required");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    for (size_t i = 0; i <= table->count; i++) {
        const Field *field = i < table->count ? &table->fields[i] : &note_field;
        cJSON *property = json_set(properties, field->key, value_schema(field));
        char *description = describe(field);
        cJSON_AddStringToObject(property, "description", description);
        free(description);
        if (field->required)
            cJSON_AddItemToArray(required, cJSON_CreateString(field->key));
        else
            allow_null(property);
    }
}

char *reference_schema(void) {
    cJSON *schema = json_parse("{\"$schema\": \"http://json-schema.org/draft-07/schema#\","
                               "\"title\": \"carom level\", \"type\": \"object\","
                               "\"description\": \"A level for carom. See carom-level(5).\"}");
    add_table(schema, &level_table);
    char *text = writer_text(schema);
    cJSON_Delete(schema);
    return text;
}

// ---- The manual ----

// mdoc wants each sentence on a line of its own, and no long lines.
static void add_prose(Text *page, const char *prose) {
    enum { WIDTH = 72 };
    size_t column = 0;
    while (*prose) {
        size_t length = strcspn(prose, " \n");
        bool wraps = column > 0 && column + length > WIDTH;
        text_add(page, "%s", wraps ? "\n" : column ? " " : "");
        column = wraps ? 0 : column;
        text_add(page, "%s", !column && strchr(".'", *prose) ? "\\&" : "");
        for (const char *end = prose + length; prose < end;) {
            uint32_t character = text_next(&prose);
            if (character == '\\')
                text_add(page, "\\e");
            else
                text_add(page, character < 0x80 ? "%c" : "\\[u%04X]", character);
        }
        column += length && strchr(".?!", prose[-1]) ? WIDTH : length + 1;
        prose += strspn(prose, " \n");
    }
    text_add(page, "\n");
}

static void add_entry(Text *page, const Field *field) {
    char *form = field_expectation(field), *description = describe(field);
    char *prose =
        field->choices ? text_format("%s It is %s.", description, form) : text_copy(description);
    text_add(page, ".It Cm \\&%s Pq \"%s\"\n", field->key, field->choices ? "a word" : form);
    add_prose(page, prose);
    free(prose);
    free(description);
    free(form);
}

// Keys that an earlier table describes in the same words are only named.
static bool repeats_wall(const Table *table, const Field *field) {
    const Field *own = table_field(&wall_table, field->key);
    return table != &wall_table && own && own->choices == field->choices &&
           strcmp(own->help, field->help) == 0;
}

static void add_section(Text *page, const Table *table) {
    text_add(page, ".Ss Keys of a %s\n.Bl -tag -width Ds\n", table->noun);
    Text same = {0};
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        if (repeats_wall(table, field))
            text_add(&same, "%s%s", same.count ? " , " : "", field->key);
        else
            add_entry(page, field);
    if (same.count)
        text_add(page, ".It Cm %s\nAs for a wall.\n", same.items);
    text_add(page, ".El\n");
    array_free(&same);
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        if (field->table)
            add_section(page, field->table);
}

char *reference_manual(void) {
    Text page = {0};
    add_section(&page, &level_table);
    return page.items;
}
