#include "term/input.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"

static const struct {
    const char *bytes;
    Input input;
} cases[] = {
    {"n", {.key = 'n'}},
    {"\r", {.key = INPUT_ENTER}},
    {"\n", {.key = INPUT_ENTER}},
    {"\b", {.key = INPUT_BACKSPACE}},
    {"\x13", {.key = INPUT_CONTROL('s')}},
    {"é", {.key = 0xe9}},
    {"球", {.key = 0x7403}},
    {"\xff\x80\x80\x80", {0}},
    {"\033[A", {.key = INPUT_UP}},
    {"\033OD", {.key = INPUT_LEFT}},
    {"\033[1;2C", {INPUT_RIGHT, .shift = true}},
    {"\033[1;5B", {INPUT_DOWN, .control = true}},
    {"\033[d", {INPUT_LEFT, .shift = true}},
    {"\033[Z", {.key = INPUT_BACK_TAB}},
    {"\033[3~", {.key = INPUT_DELETE}},
    {"\033[1~", {.key = INPUT_HOME}},
    {"\033[6~", {.key = INPUT_PAGE_DOWN}},
    {"\033[15~", {0}},
    {"\033[[A", {0}},
    {"\033[99999999999999999999~", {0}},
    {"\033[<0;300;90M", {INPUT_MOUSE_LEFT, .column = 299, .row = 89}},
    {"\033[<34;2;3M", {INPUT_MOUSE_RIGHT, INPUT_REPEAT, .column = 1, .row = 2}},
    {"\033[<4;2;3m", {INPUT_MOUSE_LEFT, INPUT_RELEASE, true, .column = 1, .row = 2}},
    {"\033[<35;1;1M", {INPUT_MOUSE_MOVE, .phase = INPUT_REPEAT}},
    {"\033[<65;1;1M", {.key = INPUT_WHEEL_DOWN}},
    {"\033[M *+", {INPUT_MOUSE_LEFT, .column = 9, .row = 10}},
    {"\033[M#!!", {INPUT_MOUSE_LEFT, .phase = INPUT_RELEASE}},
    {"\033[122;1:3u", {'z', .phase = INPUT_RELEASE}},
    {"\033[122;1:2;122u", {'z', .phase = INPUT_REPEAT}},
    {"\033[47:63;2;63u", {.key = '?'}},
    {"\033[47:63;2:3u", {'?', .phase = INPUT_RELEASE}},
    {"\033[99;5u", {INPUT_CONTROL('c'), .control = true}},
    {"\033[1089::99;5u", {INPUT_CONTROL('c'), .control = true}},
    {"\033q", {0}},
    {"\033й", {0}},
    {"\033[113;3u", {INPUT_NONE, .control = true}},
    {"\033[113;9u", {0}},
    {"\033[27u", {.key = INPUT_ESCAPE}},
    {"\033[9;2u", {INPUT_BACK_TAB, .shift = true}},
    {"\033[1;129:3D", {INPUT_LEFT, .phase = INPUT_RELEASE}},
    {"\033[57413u", {.key = '+'}},
    {"\033[57414u", {.key = INPUT_ENTER}},
    {"\033[57419u", {.key = INPUT_UP}},
    {"\033[57447;2u", {INPUT_RIGHT_SHIFT, .shift = true}},
    {"\033[57442;5u", {INPUT_NONE, .control = true}},
    {"\033[?0u", {.key = INPUT_REPLY_RELEASES}},
    {"\033[0n", {.key = INPUT_REPLY_READY}},
};

static size_t decode(const char *bytes, size_t count, bool ended, Input *input) {
    return input_decode((const unsigned char *)bytes, count, ended, input);
}

TEST(each_sequence_gives_its_input_and_no_more) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char bytes[64];
        size_t length = (size_t)snprintf(bytes, sizeof bytes, "%sq", cases[i].bytes) - 1;
        Input got, wanted = cases[i].input;
        check(decode(bytes, length + 1, false, &got) == length, "case %zu: wrong length", i);
        check(got.key == wanted.key && got.phase == wanted.phase && got.shift == wanted.shift &&
                  got.control == wanted.control && got.column == wanted.column &&
                  got.row == wanted.row,
              "case %zu gave key %#x", i, (unsigned)got.key);
    }
}

TEST(a_sequence_cut_anywhere_waits_for_its_rest) {
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t cut = 1; cut < strlen(cases[i].bytes); cut++) {
            Input input;
            check(decode(cases[i].bytes, cut, false, &input) == 0, "case %zu at %zu", i, cut);
            assert_int_equal(decode(cases[i].bytes, cut, true, &input), cut);
            bool lone_escape = cut == 1 && cases[i].bytes[0] == '\033';
            assert_int_equal(input.key, lone_escape ? INPUT_ESCAPE : INPUT_NONE);
        }
    }
}

TEST(what_follows_a_broken_sequence_is_kept) {
    Input input;
    assert_int_equal(decode("\033[1;\033[A", 7, false, &input), 4);
    assert_int_equal(input.key, INPUT_NONE);
    assert_int_equal(decode("\xe7q", 2, false, &input), 1);
    assert_int_equal(input.key, INPUT_NONE);
    assert_int_equal(decode("\033O\033[0n", 6, false, &input), 2);
    assert_int_equal(input.key, INPUT_NONE);
}

TEST(escape_before_a_sequence_is_the_key_unless_that_is_an_arrow) {
    Input input;
    assert_int_equal(decode("\033\033[0n", 5, false, &input), 1);
    assert_int_equal(input.key, INPUT_ESCAPE);
    assert_int_equal(decode("\033\033", 2, true, &input), 1);
    assert_int_equal(input.key, INPUT_ESCAPE);
    assert_int_equal(decode("\033\033[C", 4, false, &input), 4);
    assert_true(input.key == INPUT_RIGHT && input.control);
}

TEST(caps_lock_and_the_layout_change_the_text_but_not_the_command) {
    static const struct {
        const char *bytes;
        int text, command;
    } keys[] = {{"\033[122;65;90u", 'Z', 'z'},
                {"\033[115:83;66;115u", 's', 'S'},
                {"\033[1103::122;1;1103u", 0x44f, 'z'},
                {"\033[1093::91;1;1093u", 0x445, '['},
                {"\033[97::113;1;97u", 'a', 'a'}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Input input;
        decode(keys[i].bytes, strlen(keys[i].bytes), false, &input);
        assert_int_equal(input.key, keys[i].text);
        assert_int_equal(input_command(&input), keys[i].command);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sequence_gives_its_input_and_no_more),
        cmocka_unit_test(a_sequence_cut_anywhere_waits_for_its_rest),
        cmocka_unit_test(what_follows_a_broken_sequence_is_kept),
        cmocka_unit_test(escape_before_a_sequence_is_the_key_unless_that_is_an_arrow),
        cmocka_unit_test(caps_lock_and_the_layout_change_the_text_but_not_the_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
