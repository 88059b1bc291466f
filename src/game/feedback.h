// What a game shows on the field as it happens: points that float up, a banner and a count. It is
// part of the game's state, so it rewinds with it. ui/play/feedback.c draws it.
#pragma once

#include <stdbool.h>

#include "geom/vec.h"

enum { FEEDBACK_FLOATERS = 8, FEEDBACK_COUNT_LINES = 7 };

// How long each shows. A count takes a step for each line, and then lingers.
static const double FLOATER_SECONDS = 0.9, BANNER_SECONDS = 1.5;
static const double COUNT_STEP_SECONDS = 0.3, COUNT_LINGER_SECONDS = 1.4;

typedef struct {
    double time;
    Vec at;
    double points;
    bool bad; // for the player
} Floater;

typedef struct {
    double time;
    char text[40];
} Banner;

typedef struct {
    char name[24];
    double points;
} CountLine;

// A sum that is added up line by line, as at the end of a ball.
typedef struct {
    double time;
    char title[24];
    CountLine lines[FEEDBACK_COUNT_LINES];
    int length;
} Count;

// What has never been shown has the time -INFINITY.
typedef struct {
    Floater floaters[FEEDBACK_FLOATERS];
    Banner banner;
    Count count;
} Feedback;

Feedback feedback_none(void);
// It takes the place of the oldest, or joins one that has just risen within `near` of it.
void feedback_add_floater(Feedback *feedback, Floater floater, double near);
// When the count will have gone, and when everything will.
double feedback_count_ends(const Feedback *feedback);
double feedback_ends(const Feedback *feedback);
