#include "game/feedback.h"

static const double joining_seconds = 0.3;

Feedback feedback_none(void) {
    Feedback feedback = {.banner.time = -INFINITY, .count.time = -INFINITY};
    for (int i = 0; i < FEEDBACK_FLOATERS; i++)
        feedback.floaters[i].time = -INFINITY;
    return feedback;
}

void feedback_add_floater(Feedback *feedback, Floater floater, double near) {
    Floater *oldest = feedback->floaters;
    for (Floater *it = feedback->floaters; it < feedback->floaters + FEEDBACK_FLOATERS; it++) {
        if (floater.time < it->time + joining_seconds && it->bad == floater.bad &&
            vec_distance(it->at, floater.at) <= near) {
            it->points += floater.points;
            return;
        }
        oldest = it->time < oldest->time ? it : oldest;
    }
    *oldest = floater;
}

double feedback_count_ends(const Feedback *feedback) {
    const Count *count = &feedback->count;
    return count->time + COUNT_STEP_SECONDS * count->length + COUNT_LINGER_SECONDS;
}

double feedback_ends(const Feedback *feedback) {
    double end = greater(feedback->banner.time + BANNER_SECONDS, feedback_count_ends(feedback));
    for (int i = 0; i < FEEDBACK_FLOATERS; i++)
        end = greater(end, feedback->floaters[i].time + FLOATER_SECONDS);
    return end;
}
