// The level format as a JSON Schema. It refuses what the reader does, as far as a schema can: it
// cannot do arithmetic or geometry.
#include "base/text.h"
#include "level/constraint.h"
#include "level/json.h"
#include "level/reference.h"
#include "level/writer.h"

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

static cJSON *counted(cJSON *list, int least, int most) {
    if (least)
        cJSON_AddNumberToObject(list, "minItems", least);
    if (most)
        cJSON_AddNumberToObject(list, "maxItems", most);
    return list;
}

static cJSON *pair_of(cJSON *item) {
    return counted(list_of(item), 2, 2);
}

static cJSON *object_with(const char *key, cJSON *value) {
    cJSON *object = cJSON_CreateObject();
    json_set(object, key, value);
    return object;
}

// The grammar of path data, written so that each text matches in only one way and quickly.
#define GAP "[ ,\\t-\\r]*"
#define NUMBER GAP "[-+]?(?:\\d+\\.\\d*|\\.\\d+|\\d+(?!\\.))(?!\\d)(?:[eE][-+]?\\d+(?!\\d))?"
#define NUMBERS(count) "(?:" NUMBER "){" #count "}"
#define PATH_PATTERN                                                                               \
    "^(?=" GAP "[Mm])(?:" GAP "(?:[Zz]|[HhVv](?:" NUMBER ")+|[MmLlTt](?:" NUMBERS(                 \
        2) ")+|[QqSs](?:" NUMBERS(4) ")+|[Cc](?:" NUMBERS(6) ")+|[Aa](?:" NUMBERS(3) GAP           \
        "[01]" GAP "[01]" NUMBERS(2) ")+))+" GAP "$"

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
    if (!field->required)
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
        return counted(list_of(typed("string")), field->least, field->most);
    case FIELD_CHOICE:
        return choice_schema(field);
    case FIELD_POINT:
        return pair_of(number_schema(field));
    case FIELD_POINTS:
        return counted(list_of(pair_of(number_schema(field))), field->least, field->most);
    case FIELD_PATH:
        cJSON_AddStringToObject(schema = typed("string"), "pattern", PATH_PATTERN);
        return schema;
    case FIELD_RADII: // the bounds hold only for a number, and the items only for a list
        schema = pair_of(number_schema(field));
        json_set(schema, "type", json_parse("[\"number\", \"array\"]"));
        cJSON_AddNumberToObject(schema, "exclusiveMinimum", field->low);
        cJSON_AddNumberToObject(schema, "maximum", field->high);
        return schema;
    case FIELD_OBJECT:
    case FIELD_LIST:
        add_table(schema = typed("object"), field->table);
        return field->type == FIELD_LIST ? counted(list_of(schema), field->least, field->most)
                                         : schema;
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

// A key whose value is null is not given.
static cJSON *given_schema(const Given *given) {
    const char *key = given->field->key;
    cJSON *schema = cJSON_CreateObject();
    if (!cJSON_IsNull(given->value))
        json_set(schema, "required", cJSON_CreateStringArray(&key, 1));
    cJSON *value = given->value ? object_with("const", cJSON_Duplicate(given->value, true))
                                : object_with("not", typed("null"));
    json_set(schema, "properties", object_with(key, value));
    return schema;
}

static cJSON *term_schema(const Term *term) {
    cJSON *options = cJSON_CreateArray();
    for (size_t i = 0; i < term->options.count; i++)
        cJSON_AddItemToArray(options, given_schema(&term->options.items[i]));
    cJSON *any = object_with("anyOf", options);
    if (term->several)
        json_set(any, "not", object_with("oneOf", cJSON_Duplicate(options, true)));
    return term->none ? object_with("not", any) : any;
}

static cJSON *constraint_schema(const Table *table, const Constraint *constraint) {
    Terms terms = constraint_terms(table, constraint);
    cJSON *fault = typed("object"), *all = cJSON_AddArrayToObject(fault, "allOf");
    for (size_t i = 0; i < terms.count; i++)
        cJSON_AddItemToArray(all, term_schema(&terms.items[i]));
    const Term *last = &terms.items[terms.count - 1];
    bool is_one_key = last->options.count == 1;
    char *message =
        constraint_message(constraint, is_one_key ? last->options.items[0].field->key : "...");
    cJSON *schema = object_with("$comment", cJSON_CreateString(message));
    json_set(schema, "not", fault);
    free(message);
    terms_free(&terms);
    return schema;
}

static void add_constraints(cJSON *schema, const Table *table) {
    cJSON *all = cJSON_CreateArray();
    for (size_t i = 0; i < table->constraint_count; i++)
        cJSON_AddItemToArray(all, constraint_schema(table, &table->constraints[i]));
    if (table->ensures)
        cJSON_AddItemToArray(all, json_parse(table->ensures));
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        if (field->table && field->table->demands) {
            cJSON *rule = object_with("if", given_schema(&(Given){field, NULL}));
            json_set(rule, "then", json_parse(field->table->demands));
            cJSON_AddItemToArray(all, rule);
        }
    if (all->child)
        json_set(schema, "allOf", all);
    else
        cJSON_Delete(all);
}

static void add_table(cJSON *schema, const Table *table) {
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    cJSON *required = cJSON_AddArrayToObject(schema, "required");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    for (size_t i = 0; i <= table->count; i++) {
        const Field *field = i < table->count ? &table->fields[i] : &note_field;
        cJSON *property = json_set(properties, field->key, value_schema(field));
        char *description = field_description(field);
        cJSON_AddStringToObject(property, "description", description);
        free(description);
        if (field->required)
            cJSON_AddItemToArray(required, cJSON_CreateString(field->key));
        else
            allow_null(property);
    }
    add_constraints(schema, table);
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
