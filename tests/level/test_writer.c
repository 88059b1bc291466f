#include "base/random.h"
#include "level/bundled.h"
#include "level/writer.h"
#include "support/check.h"
#include "support/quoted.h"

static void check_unchanged(const char *name, const char *text) {
    cJSON *root = json_parse(text);
    char *written = writer_text(root);
    check(strcmp(written, text) == 0, "%s is not tidy; run 'carom check --tidy' on it", name);
    free(written);
    cJSON_Delete(root);
}

TEST(saving_a_bundled_level_changes_no_byte) {
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++)
        check_unchanged(bundled->name, bundled->text);
}

TEST(values_notes_and_the_order_of_keys_are_kept) {
    char *text =
        quoted("{\n"
               "  'Walls': [\n"
               "    {'closed': true, 'points': [[0, 0], [1, 0.1], [-0, 1e-07]], 'name': null},\n"
               "    {\n"
               "      'points': [\n"
               "        [0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0],\n"
               "        [6, 0]\n"
               "      ]\n"
               "    }\n"
               "  ],\n"
               "  'note': {'a\\'b': ['日本\\n\\u001b', 1e999, false], 'empty': {}},\n"
               "  'balls': []\n"
               "}\n");
    check_unchanged("the example", text);
    free(text);
}

TEST(any_double_survives) {
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        uint64_t bits = random_bits(&random);
        double number;
        memcpy(&number, &bits, sizeof number);
        if (!isfinite(number))
            continue;
        cJSON *point = json_from_point(vec(number, 0));
        char *text = writer_line(point);
        cJSON *again = json_parse(text);
        assert_near(again->child->valuedouble, number, 0);
        cJSON_Delete(again);
        cJSON_Delete(point);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_a_bundled_level_changes_no_byte),
        cmocka_unit_test(values_notes_and_the_order_of_keys_are_kept),
        cmocka_unit_test(any_double_survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
