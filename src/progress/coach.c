#include "progress/coach.h"

enum { STREAK_TO_RISE = 3 };
// A topic that always goes badly comes five times as often as one that never does.
static const double TROUBLE_WEIGHT = 4;
// The share that the latest problem has in `trouble`, and where that starts.
static const double LATEST_SHARE = 0.4, UNTRIED_TROUBLE = 0.3;

void coach_record(Coach *coach, Topic topic, Outcome outcome) {
    Skill *skill = &coach->topics[topic];
    double badness = outcome == OUTCOME_FIRST ? 0 : outcome == OUTCOME_HELPED ? 0.7 : 1;
    skill->trouble += LATEST_SHARE * (badness - skill->trouble);
    skill->tried = true;
    skill->streak = outcome == OUTCOME_FIRST ? skill->streak + 1 : 0;
    if (skill->streak == STREAK_TO_RISE && skill->difficulty < DIFFICULTY_HARD) {
        skill->difficulty++;
        skill->streak = 0;
    } else if (outcome > OUTCOME_HELPED && skill->difficulty > DIFFICULTY_EASY) {
        skill->difficulty--;
    }
}

Coach coach_start(const Transcript *transcript) {
    Coach coach = {0};
    for (Topic topic = 0; topic < TOPICS; topic++) {
        const Subject *subject = transcript_find(transcript, SUBJECT_TOPIC, topic_names[topic]);
        coach.topics[topic].trouble = UNTRIED_TROUBLE;
        for (size_t i = 0; subject && i < subject->results.count; i++)
            coach_record(&coach, topic, subject->results.items[i].outcome);
    }
    return coach;
}

Topic coach_choose(const Coach *coach, Random *random) {
    Topic chosen = 0;
    double total = 0;
    for (Topic topic = 0; topic < TOPICS; topic++) {
        if (!coach->topics[topic].tried)
            return topic;
        double weight = 1 + TROUBLE_WEIGHT * coach->topics[topic].trouble;
        total += weight;
        if (random_between(random, 0, total) < weight)
            chosen = topic;
    }
    return chosen;
}
