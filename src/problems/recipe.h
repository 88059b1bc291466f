// The kinds of problem that there are: for each topic and difficulty, what is given and what asked.
#pragma once

#include "level/quantity.h"

typedef enum {
    TOPIC_VECTORS,
    TOPIC_NORMAL,
    TOPIC_REFLECT,
    TOPIC_RESTITUTION,
    TOPIC_HIT,
    TOPIC_DISTANCE,
    TOPIC_GRAVITY,
    TOPIC_COLLIDE,
    TOPICS,
} Topic;

typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD, DIFFICULTIES } Difficulty;

// By Topic and by Difficulty.
extern const char *const topic_names[TOPICS], *const difficulty_names[DIFFICULTIES];
// TOPICS if there is none of that name.
Topic topic_named(const char *name);

// What a problem's level has, besides a ball that flies at a slanted wall.
enum {
    SETTING_TIDY_WALL = 1, // 3-4-5, as every easy one is
    SETTING_TIDY_SPEED = 2,
    SETTING_ANY_HIT = 4, // the hit need not be at a round time or place
    SETTING_SOFT = 8,    // restitution
    SETTING_DISTANCE = 16,
    SETTING_GRAVITY = 32,
    SETTING_FLOOR = 64,
    SETTING_DISCS = 128, // and no wall
    SETTING_HEAD_ON = 256,
};

typedef struct {
    Topic topic;
    Difficulty difficulty;
    unsigned setting;
    Quantity ask;
    const char *text; // as a lesson's; what it quotes is what is given
} Recipe;

// Consecutive numbers cycle through all recipes of the topic and difficulty.
const Recipe *recipe_for(Topic topic, Difficulty difficulty, uint64_t number);
