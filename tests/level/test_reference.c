// The schema and the manual page, as they were built, agree with the reader.
#include <regex.h>
#include <string.h>

#include "base/file.h"
#include "level/bundled.h"
#include "level/value.h"
#include "support/check.h"

static char *read_built(const char *name) {
    size_t size;
    char *text = file_read(name, SIZE_MAX, &size);
    check(text, "cannot read %s", name);
    return text;
}

static bool has_type(const char *type, const cJSON *value) {
    bool whole = cJSON_IsNumber(value) && value->valuedouble == floor(value->valuedouble);
    const char *own = cJSON_IsNumber(value)   ? "number"
                      : cJSON_IsString(value) ? "string"
                      : cJSON_IsBool(value)   ? "boolean"
                      : cJSON_IsArray(value)  ? "array"
                      : cJSON_IsObject(value) ? "object"
                                              : "null";
    return strcmp(type, own) == 0 || (whole && strcmp(type, "integer") == 0);
}

static bool matches(const char *pattern, const char *text) {
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

// The part of JSON Schema that carom's schema uses.
static bool is_valid(const cJSON *schema, const cJSON *value) {
    const cJSON *type = json_get(schema, "type"), *item;
    bool typed = !type || (cJSON_IsString(type) && has_type(type->valuestring, value));
    cJSON_ArrayForEach (item, type)
        typed |= has_type(item->valuestring, value);
    bool listed = !json_get(schema, "enum");
    cJSON_ArrayForEach (item, json_get(schema, "enum"))
        listed |= cJSON_Compare(item, value, true);
    bool any = !json_get(schema, "anyOf");
    cJSON_ArrayForEach (item, json_get(schema, "anyOf"))
        any |= is_valid(item, value);
    bool valid = typed && listed && any;
    if (cJSON_IsString(value) && json_get(schema, "pattern"))
        valid &= matches(json_text(schema, "pattern", ""), value->valuestring);
    if (cJSON_IsNumber(value))
        valid &= value->valuedouble >= json_number(schema, "minimum", -INFINITY) &&
                 value->valuedouble > json_number(schema, "exclusiveMinimum", -INFINITY) &&
                 value->valuedouble <= json_number(schema, "maximum", INFINITY);
    if (cJSON_IsArray(value))
        valid &= cJSON_GetArraySize(value) >= json_number(schema, "minItems", 0) &&
                 cJSON_GetArraySize(value) <= json_number(schema, "maxItems", INFINITY);
    cJSON_ArrayForEach (item, json_get(schema, "required"))
        valid &= !cJSON_IsObject(value) || json_get(value, item->valuestring);
    cJSON_ArrayForEach (item, value) {
        const cJSON *inner = item->string ? json_get(json_get(schema, "properties"), item->string)
                                          : json_get(schema, "items");
        valid &= inner ? is_valid(inner, item)
                       : !cJSON_IsFalse(json_get(schema, "additionalProperties"));
    }
    return valid;
}

static void check_values(const Field *field, const cJSON *schema) {
    cJSON *samples =
        json_parse("[-1, 0, 0.5, 1, 2, 99, 1e6, 1e12, 2e12, true, \"red\", \"cup\", \"x\", {}, [],"
                   "\"purple\", \"#f80\", \"#FF8800\", \"#ff88\","
                   "[1], [1, 2], [0, -1], [1, 2, 3], [\"a\"], [[1, 2]], [[1]], [[1, 2e12]]]");
    const cJSON *sample;
    cJSON_ArrayForEach (sample, samples) {
        Findings findings = {0};

        check(value_check(field, sample, &findings) == is_valid(schema, sample),
              "they differ on '%s': %s", field->key, cJSON_PrintUnformatted(sample));

        findings_free(&findings);
    }
    cJSON_Delete(samples);
}

static void check_table(const Table *table, const cJSON *schema, const char *page) {
    const cJSON *properties = json_get(schema, "properties");
    assert_int_equal(cJSON_GetArraySize(properties), table->count + 1);
    char *heading = text_format("%s\n.Bl", table->noun);
    const char *section = strstr(page, heading);
    check(section, "the manual has no section on a %s", table->noun);
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        const cJSON *property = json_get(properties, field->key);
        const char *entry = strstr(section, field->key);
        check(strstr(json_text(property, "description", ""), field->help), "the schema lacks '%s'",
              field->key);
        check(entry && entry < strstr(section, "\n.El"), "the manual lacks '%s'", field->key);
        if (field->table)
            check_table(field->table,
                        field->type == FIELD_LIST ? json_get(property, "items") : property, page);
        else
            check_values(field, property);
    }
    free(heading);
}

TEST(reader_schema_and_manual_agree) {
    char *text = read_built("carom-level.schema.json"), *page = read_built("carom-level.5");
    cJSON *schema = json_parse(text);
    check_table(&level_table, schema, page);
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        cJSON *level = json_parse(bundled->text);
        check(is_valid(schema, level), "the schema refuses %s", bundled->name);
        cJSON_AddNumberToObject(level, "restitusion", 1);
        assert_false(is_valid(schema, level));
        cJSON_Delete(level);
    }
    cJSON_Delete(schema);
    free(page);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(reader_schema_and_manual_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
