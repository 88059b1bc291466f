// What practice chooses next.
#include "progress/coach.h"
#include "support/check.h"

TEST(a_topic_that_goes_badly_comes_back_more_often) {
    Coach coach = coach_start(&(Transcript){0});
    for (int round = 0; round < 6; round++)
        for (Topic topic = 0; topic < TOPICS; topic++)
            coach_record(&coach, topic, topic == TOPIC_HIT ? OUTCOME_MISSED : OUTCOME_FIRST);
    int chosen[TOPICS] = {0};
    Random random = {1};
    for (int i = 0; i < 12000; i++)
        chosen[coach_choose(&coach, &random)]++;
    for (Topic topic = 0; topic < TOPICS; topic++) // five to one against each of the seven others
        assert_near(chosen[topic], topic == TOPIC_HIT ? 5000 : 1000, 250);
    assert_int_equal(coach.topics[TOPIC_HIT].difficulty, DIFFICULTY_EASY);
    assert_int_equal(coach.topics[TOPIC_NORMAL].difficulty, DIFFICULTY_HARD);
    coach_record(&coach, TOPIC_NORMAL, OUTCOME_MISSED);
    assert_int_equal(coach.topics[TOPIC_NORMAL].difficulty, DIFFICULTY_MEDIUM);
}

TEST(a_beginner_meets_the_topics_in_order) {
    Coach coach = coach_start(&(Transcript){0});
    Random random = {1};
    for (Topic topic = 0; topic < TOPICS; topic++) {
        assert_int_equal(coach_choose(&coach, &random), topic);
        coach_record(&coach, topic, OUTCOME_MISSED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_topic_that_goes_badly_comes_back_more_often),
        cmocka_unit_test(a_beginner_meets_the_topics_in_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
