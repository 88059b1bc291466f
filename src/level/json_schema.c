// The level format as a JSON Schema. It refuses what the reader does, as far as a schema can: it
// cannot do arithmetic or geometry.
#include "base/text.h"
#include "level/constraint.h"
#include "level/json.h"
#include "level/reference.h"
#include "level/writer.h"

static cJSON *typed(const char *type) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "type", type);
    return json;
}

static cJSON *list_of(cJSON *item) {
    cJSON *json = typed("array");
    json_set(json, "items", item);
    return json;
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
    cJSON *json = typed(field->type == FIELD_WHOLE ? "integer" : "number");
    cJSON_AddNumberToObject(json, field->above ? "exclusiveMinimum" : "minimum",
                            ranged ? field->low : -NUMBER_LIMIT);
    cJSON_AddNumberToObject(json, "maximum", ranged ? field->high : NUMBER_LIMIT);
    return json;
}

static cJSON *choice_schema(const Field *field) {
    cJSON *json = cJSON_CreateObject(), *choices = cJSON_AddArrayToObject(json, "enum");
    for (const char *const *choice = field->choices; *choice; choice++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(*choice));
    if (!field->required)
        cJSON_AddItemToArray(choices, cJSON_CreateNull());
    if (!field->aliases)
        return json;
    cJSON *either = cJSON_CreateObject(), *forms = cJSON_AddArrayToObject(either, "anyOf");
    cJSON *alias = typed("string");
    char *pattern = field->aliases->pattern();
    cJSON_AddStringToObject(alias, "pattern", pattern);
    free(pattern);
    cJSON_AddItemToArray(forms, json);
    cJSON_AddItemToArray(forms, alias);
    return either;
}

static void add_object(cJSON *json, const Schema *schema);

static cJSON *value_schema(const Field *field) {
    cJSON *json = NULL;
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
        cJSON_AddStringToObject(json = typed("string"), "pattern", PATH_PATTERN);
        return json;
    case FIELD_RADII: // the bounds hold only for a number, and the items only for a list
        json = pair_of(number_schema(field));
        json_set(json, "type", json_parse("[\"number\", \"array\"]"));
        cJSON_AddNumberToObject(json, "exclusiveMinimum", field->low);
        cJSON_AddNumberToObject(json, "maximum", field->high);
        return json;
    case FIELD_OBJECT:
    case FIELD_LIST:
        add_object(json = typed("object"), field->schema);
        return field->type == FIELD_LIST ? counted(list_of(json), field->least, field->most) : json;
    case FIELD_ANY:
        break;
    }
    return cJSON_CreateObject();
}

static void allow_null(cJSON *json) {
    cJSON *type = json_get(json, "type");
    if (cJSON_IsString(type))
        type =
            json_set(json, "type", cJSON_CreateStringArray((const char *[]){type->valuestring}, 1));
    if (type)
        cJSON_AddItemToArray(type, cJSON_CreateString("null"));
}

// A key whose value is null is not given.
static cJSON *given_schema(const Given *given) {
    const char *key = given->field->key;
    cJSON *json = cJSON_CreateObject();
    if (!cJSON_IsNull(given->value))
        json_set(json, "required", cJSON_CreateStringArray(&key, 1));
    cJSON *value = given->value ? object_with("const", cJSON_Duplicate(given->value, true))
                                : object_with("not", typed("null"));
    json_set(json, "properties", object_with(key, value));
    return json;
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

static cJSON *constraint_schema(const Schema *schema, const Constraint *constraint) {
    Terms terms = constraint_terms(schema, constraint);
    cJSON *fault = typed("object"), *all = cJSON_AddArrayToObject(fault, "allOf");
    for (size_t i = 0; i < terms.count; i++)
        cJSON_AddItemToArray(all, term_schema(&terms.items[i]));
    const Term *last = &terms.items[terms.count - 1];
    bool is_one_key = last->options.count == 1;
    char *message =
        constraint_message(constraint, is_one_key ? last->options.items[0].field->key : "...");
    cJSON *json = object_with("$comment", cJSON_CreateString(message));
    json_set(json, "not", fault);
    free(message);
    terms_free(&terms);
    return json;
}

static void add_constraints(cJSON *json, const Schema *schema) {
    cJSON *all = cJSON_CreateArray();
    for (size_t i = 0; i < schema->constraint_count; i++)
        cJSON_AddItemToArray(all, constraint_schema(schema, &schema->constraints[i]));
    if (schema->ensures)
        cJSON_AddItemToArray(all, json_parse(schema->ensures));
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++)
        if (field->schema && field->schema->demands) {
            cJSON *rule = object_with("if", given_schema(&(Given){field, NULL}));
            json_set(rule, "then", json_parse(field->schema->demands));
            cJSON_AddItemToArray(all, rule);
        }
    if (all->child)
        json_set(json, "allOf", all);
    else
        cJSON_Delete(all);
}

static void add_object(cJSON *json, const Schema *schema) {
    cJSON *properties = cJSON_AddObjectToObject(json, "properties");
    cJSON *required = cJSON_AddArrayToObject(json, "required");
    cJSON_AddFalseToObject(json, "additionalProperties");
    for (size_t i = 0; i <= schema->count; i++) {
        const Field *field = i < schema->count ? &schema->fields[i] : &note_field;
        cJSON *property = json_set(properties, field->key, value_schema(field));
        char *description = field_description(field);
        cJSON_AddStringToObject(property, "description", description);
        free(description);
        if (field->required)
            cJSON_AddItemToArray(required, cJSON_CreateString(field->key));
        else
            allow_null(property);
    }
    add_constraints(json, schema);
}

char *reference_schema(void) {
    cJSON *json = json_parse("{\"$schema\": \"http://json-schema.org/draft-07/schema#\","
                             "\"title\": \"carom level\", \"type\": \"object\","
                             "\"description\": \"A level for carom. See carom-level(5).\"}");
    add_object(json, &level_schema);
    char *text = writer_text(json);
    cJSON_Delete(json);
    return text;
}
