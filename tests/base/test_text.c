#include <stdio.h>

#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

TEST(safe_text_cannot_command_a_terminal) {
    static const char *const cases[][2] = {
        {"\x1b]0;x\a", "?]0;x?"}, {"a\r\nb\tc\rd", "a b c d"}, {"\xc2\x9b[2J", "?[2J"},
        {"caf\xe9!", "caf?!"},    {"\xc0\x9b", "??"},          {"\xed\xa0\x80", "???"},
        {"日本 é 🎱", "日本 é 🎱"}, {"cut \xe2\x82", "cut ??"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *safe = text_safe(cases[i][0]);
        assert_string_equal(safe, cases[i][1]);
        free(safe);
    }
}

TEST(every_character_survives_encoding) {
    for (uint32_t character = 1; character < TEXT_INVALID; character += 1 + character / 500) {
        Text text = {0};
        text_add_character(&text, character);
        const char *at = text.items;
        bool surrogate = character >= 0xd800 && character <= 0xdfff;
        assert_int_equal(text_next(&at), surrogate ? TEXT_INVALID : character);
        array_free(&text);
    }
}

TEST(numbers_are_short_and_exact) {
    assert_string_equal(text_number(0.1).text, "0.1");
    assert_string_equal(text_number(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(text_number(-1e12).text, "-1000000000000");
    assert_string_equal(text_count(2000050).text, "2,000,050");
    assert_near(text_round(1234.5678, 2), 1234.57, 0);
    assert_near(text_round(1234.5678, -2), 1200, 0);
}

TEST(numbers_agree_with_the_c_library) {
    Random random = {1};
    for (int i = 0; i < 50000; i++) {
        double number = random_between(&random, -1, 1) * pow(10, random_between(&random, -6, 17));
        int decimals = (int)random_below(&random, 18);
        number = i % 3 ? number : round(number * 200) / 200; // near ties
        char digits[64];
        snprintf(digits, sizeof digits, "%.*f", decimals, number);
        double rounded = strtod(digits, NULL);
        assert_near(text_round(number, decimals), rounded, 0);
        snprintf(digits, sizeof digits, "%.15g", rounded);
        if (strtod(digits, NULL) == rounded)
            assert_string_equal(text_number(rounded).text, digits);
        assert_near(strtod(text_number(number).text, NULL), number, 0);
    }
}

TEST(distance_counts_edits) {
    assert_int_equal(text_distance("kitten", "sitting"), 3);
    assert_int_equal(text_distance("Pionts", "points"), 1);
    assert_int_equal(text_distance("", "abc"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(safe_text_cannot_command_a_terminal),
        cmocka_unit_test(every_character_survives_encoding),
        cmocka_unit_test(numbers_are_short_and_exact),
        cmocka_unit_test(numbers_agree_with_the_c_library),
        cmocka_unit_test(distance_counts_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
