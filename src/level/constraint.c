#include "level/constraint.h"

#include <assert.h>
#include <string.h>

#include "base/ascii.h"
#include "base/text.h"
#include "level/json.h"
#include "level/value.h"

static Given parse_given(const Schema *schema, const char *start, size_t length) {
    char *key = text_format("%.*s", (int)length, start), *value = strchr(key, '=');
    if (value)
        *value++ = 0;
    Given given = {schema_field(schema, key), NULL};
    assert(given.field);
    if (value)
        given.value = given.field->choices && strcmp(value, "null") != 0 ? cJSON_CreateString(value)
                                                                         : json_parse(value);
    if (value && !given.value)
        memory_exhausted();
    free(key);
    return given;
}

Terms constraint_terms(const Schema *schema, const Constraint *constraint) {
    Terms terms = {0};
    for (const char *at = constraint->fault; *at; at += *at == ' ') {
        Term term = {.none = *at == '!', .several = *at == '+'};
        for (at += term.none || term.several; *at && *at != ' '; at += *at == '|') {
            size_t length = strcspn(at, "| ");
            array_push(&term.options, parse_given(schema, at, length));
            at += length;
        }
        array_push(&terms, term);
    }
    return terms;
}

void terms_free(Terms *terms) {
    for (size_t i = 0; i < terms->count; i++) {
        for (size_t k = 0; k < terms->items[i].options.count; k++)
            cJSON_Delete(terms->items[i].options.items[k].value);
        array_free(&terms->items[i].options);
    }
    array_free(terms);
}

// Whether it is given that very value.
static bool is_given(const Given *given, const cJSON *value) {
    if (!value || cJSON_IsNull(given->value))
        return !value && cJSON_IsNull(given->value);
    if (cJSON_IsString(value) && cJSON_IsString(given->value))
        return ascii_same(value->valuestring, given->value->valuestring);
    if (cJSON_IsNumber(value) && cJSON_IsNumber(given->value))
        return value_number(value) == given->value->valuedouble;
    if (!cJSON_IsArray(value) || !cJSON_IsArray(given->value))
        return cJSON_Compare(value, given->value, true);
    Given item = {given->field, given->value->child};
    for (value = value->child; value && item.value && is_given(&item, value); value = value->next)
        item.value = item.value->next;
    return !value && !item.value;
}

const char *terms_blame(const Terms *terms, const Schema *schema, const cJSON *const *values) {
    const char *key = NULL;
    for (size_t i = 0; i < terms->count; i++) {
        const Term *term = &terms->items[i];
        int given = 0, needed = term->several ? 2 : 1;
        key = term->options.items[0].field->key;
        for (size_t k = 0; k < term->options.count && given < needed; k++) {
            const Given *option = &term->options.items[k];
            const cJSON *value = values[option->field - schema->fields];
            if (option->value ? is_given(option, value) : value != NULL) {
                given++;
                key = option->field->key;
            }
        }
        if ((given < needed) != term->none)
            return NULL;
    }
    return key;
}

char *constraint_message(const Constraint *constraint, const char *key) {
    const char *message = constraint->message, *blank = strstr(message, "%s");
    return blank ? text_format("%.*s%s%s", (int)(blank - message), message, key, blank + 2)
                 : text_copy(message);
}
