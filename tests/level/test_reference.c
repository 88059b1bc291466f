// The schema and the manual page, as they were built, describe every key.
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "level/field.h"
#include "level/json.h"
#include "support/check.h"

static char *read_built(const char *name) {
    size_t size;
    char *text = file_read(name, SIZE_MAX, &size);
    check(text, "cannot read %s", name);
    return text;
}

static void check_object(const Schema *schema, const cJSON *json, const char *page) {
    const cJSON *properties = json_get(json, "properties");
    assert_int_equal(cJSON_GetArraySize(properties), schema->count + 1);
    char *heading = text_format("of a %s\n.Bl", schema->noun);
    const char *section = strstr(page, heading);
    check(section, "the manual has no section on a %s", schema->noun);
    for (const Field *field = schema->fields; field < schema->fields + schema->count; field++) {
        const cJSON *property = json_get(properties, field->key);
        const char *entry = strstr(section, field->key);
        check(strstr(json_text(property, "description", ""), field->help), "the schema lacks '%s'",
              field->key);
        check(entry && entry < strstr(section, "\n.El"), "the manual lacks '%s'", field->key);
        if (field->schema)
            check_object(field->schema,
                         field->type == FIELD_LIST ? json_get(property, "items") : property, page);
    }
    free(heading);
}

TEST(schema_and_manual_have_every_key) {
    char *text = read_built("carom-level.schema.json"), *page = read_built("carom-level.5");
    cJSON *json = json_parse(text);
    check_object(&level_schema, json, page);
    cJSON_Delete(json);
    free(page);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(schema_and_manual_have_every_key)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
