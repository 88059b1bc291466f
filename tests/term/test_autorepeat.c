// Held keys and taps, on a terminal that reports neither repeats nor releases.
#include "support/check.h"
#include "ui/autorepeat.h"

// How many of the presses, at these times, count as taps.
static int count_taps(const char *keys, const double *times) {
    Autorepeat state = {0};
    int taps = 0;
    for (size_t i = 0; keys[i]; i++) {
        Input press = {.key = keys[i]};
        if (autorepeat_deadline(&state) <= times[i])
            taps += autorepeat_taps(&state, NULL, autorepeat_deadline(&state));
        taps += autorepeat_taps(&state, &press, times[i]);
        taps += autorepeat_judge(&state, &press, times[i], true) == AUTOREPEAT_PRESS;
    }
    return taps + autorepeat_taps(&state, NULL, INFINITY);
}

TEST(a_held_key_is_one_tap_at_the_usual_rates) {
    static const double delays[] = {0.25, 0.5, 0.66}, rates[] = {11, 25, 50};
    for (size_t i = 0; i < 9; i++) {
        double times[12] = {10};
        for (int repeat = 0; repeat < 10; repeat++)
            times[1 + repeat] = 10 + delays[i / 3] + repeat / rates[i % 3];
        assert_int_equal(count_taps("mmmmmmmmmmm", times), 1);
        times[11] = times[10] + 0.3; // let go, and tapped
        assert_int_equal(count_taps("mmmmmmmmmmmm", times), 2);
    }
}

TEST(no_tap_is_lost) {
    assert_int_equal(count_taps("mmmmm", (double[]){1, 1.3, 1.6, 1.9, 2.2}), 5);
    assert_int_equal(count_taps("mmmmm", (double[]){1, 1.5, 1.63, 1.76, 1.89}), 5);
    assert_int_equal(count_taps("mmmmm", (double[]){1, 1.5, 1.5, 1.5, 1.5}), 5);
    assert_int_equal(count_taps("mmtmm", (double[]){1, 1.5, 1.53, 1.56, 1.59}), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_is_one_tap_at_the_usual_rates),
        cmocka_unit_test(no_tap_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
