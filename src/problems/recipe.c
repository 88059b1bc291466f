#include "problems/recipe.h"

#include "base/ascii.h"

const char *const topic_names[TOPICS] = {"vectors", "normal",   "reflect", "restitution",
                                         "hit",     "distance", "gravity", "collide"};
const char *const difficulty_names[DIFFICULTIES] = {"easy", "medium", "hard"};

Topic topic_named(const char *name) {
    Topic topic = 0;
    while (topic < TOPICS && !ascii_same(topic_names[topic], name))
        topic++;
    return topic;
}

#define WALL "A wall runs from P = {wall_from} to Q = {wall_to}. "
#define SIDE WALL "A ball is at S = {start}. "
#define ARRIVES WALL "A ball hits it with velocity v = {v}. "
#define SOFTLY WALL "A ball hits it with velocity v = {v}, and the restitution is e = {e}. "
#define FLIES "A ball leaves S = {start} with velocity v = {v}. "
#define MOVES "A ball goes straight from S = {start} to H = {hit}. "
#define FACES                                                                                      \
    "A ball hits a wall at H = {hit} with velocity v = {v}. The wall's unit normal is n = {n}. "
#define ROLLS                                                                                      \
    WALL "A ball leaves S = {start} with velocity v = {v}, and goes a distance of {distance} in "  \
         "all. "
#define THROWN                                                                                     \
    "A ball leaves S = {start} with velocity v0 = {velocity}, under gravity g = {gravity}. "
#define FALLS THROWN "A level floor passes through P = {wall_from}, with normal n = {n}. "
#define DISCS                                                                                      \
    "A disc at C = {hit}, with mass m = {mass} and velocity v = {v}, touches another at C2 = "     \
    "{other_position}, with m2 = {other_mass} and v2 = {other_incoming}. "
#define ELASTIC DISCS "The restitution is e = {e}. "

#define FIND_NORMAL "Find the wall's unit normal n that faces the ball."
#define FIND_BOUNCE "Find its velocity d after the bounce."
#define FIND_PERFECT "Find its velocity d after a perfect bounce."
#define FIND_TIME "After what time t does it hit the wall?"
#define FIND_HIT "At what point H does it hit the wall?"
#define FIND_LEFT "How much of that is left when it hits the wall?"
#define FIND_END "It bounces perfectly. Where does it stop?"
#define FIND_FIRST "Find the first disc's velocity afterwards."
#define FIND_SECOND "Find the second disc's velocity afterwards."

#define EASY DIFFICULTY_EASY
#define MEDIUM DIFFICULTY_MEDIUM
#define HARD DIFFICULTY_HARD
enum {
    FLOOR = SETTING_GRAVITY | SETTING_FLOOR,
    RAMP = SETTING_GRAVITY | SETTING_TIDY_WALL | SETTING_ANY_HIT,
    ROW = SETTING_DISCS | SETTING_HEAD_ON,
};

static const Recipe recipes[] = {
    {TOPIC_VECTORS, EASY, 0, QUANTITY_WALL, WALL "Find the vector w that leads from P to Q."},
    {TOPIC_VECTORS, EASY, SETTING_TIDY_SPEED, QUANTITY_SPEED_IN, FLIES "Find its speed."},
    {TOPIC_VECTORS, EASY, SETTING_TIDY_SPEED, QUANTITY_LEG, MOVES "How far is that?"},
    {TOPIC_VECTORS, MEDIUM, 0, QUANTITY_SPEED_IN, FLIES "Find its speed."},
    {TOPIC_VECTORS, MEDIUM, 0, QUANTITY_LEG, MOVES "How far is that?"},
    {TOPIC_VECTORS, MEDIUM, SETTING_TIDY_WALL, QUANTITY_CLOSING, FACES "Find the dot product n·v."},
    {TOPIC_VECTORS, HARD, SETTING_TIDY_WALL, QUANTITY_PROJECTION,
     FACES "Find a, the projection of v' = -v on n."},
    {TOPIC_VECTORS, HARD, SETTING_TIDY_WALL, QUANTITY_ANGLE_IN,
     FACES "Find the angle between v' = -v and n."},

    {TOPIC_NORMAL, EASY, 0, QUANTITY_NORMAL, SIDE FIND_NORMAL},
    {TOPIC_NORMAL, MEDIUM, 0, QUANTITY_NORMAL, SIDE FIND_NORMAL},
    {TOPIC_NORMAL, HARD, 0, QUANTITY_NORMAL, SIDE FIND_NORMAL},
    {TOPIC_NORMAL, HARD, 0, QUANTITY_ANGLE_IN,
     ARRIVES "At what angle to the normal does it come in?"},

    {TOPIC_REFLECT, EASY, 0, QUANTITY_TURNED, ARRIVES FIND_PERFECT},
    {TOPIC_REFLECT, MEDIUM, 0, QUANTITY_TURNED, ARRIVES FIND_PERFECT},
    {TOPIC_REFLECT, HARD, 0, QUANTITY_TURNED, ARRIVES FIND_PERFECT},
    {TOPIC_REFLECT, HARD, 0, QUANTITY_TURN,
     ARRIVES "By how many degrees does a perfect bounce turn it?"},

    {TOPIC_RESTITUTION, EASY, SETTING_SOFT, QUANTITY_TURNED, SOFTLY FIND_BOUNCE},
    {TOPIC_RESTITUTION, MEDIUM, SETTING_SOFT, QUANTITY_TURNED, SOFTLY FIND_BOUNCE},
    {TOPIC_RESTITUTION, HARD, SETTING_SOFT, QUANTITY_SPEED_OUT,
     SOFTLY "Find its speed after the bounce."},
    {TOPIC_RESTITUTION, HARD, SETTING_SOFT, QUANTITY_ANGLE_OUT,
     SOFTLY "At what angle to the normal does it leave?"},

    {TOPIC_HIT, EASY, 0, QUANTITY_TIME, WALL FLIES FIND_TIME},
    {TOPIC_HIT, EASY, 0, QUANTITY_HIT, WALL FLIES FIND_HIT},
    {TOPIC_HIT, MEDIUM, SETTING_ANY_HIT, QUANTITY_TIME, WALL FLIES FIND_TIME},
    {TOPIC_HIT, MEDIUM, SETTING_ANY_HIT | SETTING_TIDY_WALL, QUANTITY_HIT, WALL FLIES FIND_HIT},
    {TOPIC_HIT, HARD, SETTING_ANY_HIT, QUANTITY_HIT, WALL FLIES FIND_HIT},
    {TOPIC_HIT, HARD, SETTING_ANY_HIT, QUANTITY_LEG,
     WALL FLIES "How far does it go before it hits the wall?"},

    {TOPIC_DISTANCE, EASY, SETTING_DISTANCE | SETTING_TIDY_SPEED, QUANTITY_LEFT, ROLLS FIND_LEFT},
    {TOPIC_DISTANCE, MEDIUM, SETTING_DISTANCE | SETTING_ANY_HIT, QUANTITY_LEFT, ROLLS FIND_LEFT},
    {TOPIC_DISTANCE, MEDIUM, SETTING_DISTANCE | SETTING_TIDY_SPEED | SETTING_TIDY_WALL,
     QUANTITY_END, ROLLS FIND_END},
    {TOPIC_DISTANCE, HARD, SETTING_DISTANCE | SETTING_ANY_HIT, QUANTITY_END, ROLLS FIND_END},

    {TOPIC_GRAVITY, EASY, FLOOR, QUANTITY_TIME, FALLS "After what time t does it land?"},
    {TOPIC_GRAVITY, EASY, FLOOR, QUANTITY_INCOMING, FALLS "Find its velocity v as it lands."},
    {TOPIC_GRAVITY, EASY, FLOOR, QUANTITY_HIT, FALLS "At what point H does it land?"},
    {TOPIC_GRAVITY, MEDIUM, FLOOR, QUANTITY_TIME, FALLS "After what time t does it land?"},
    {TOPIC_GRAVITY, MEDIUM, FLOOR, QUANTITY_HIT, FALLS "At what point H does it land?"},
    {TOPIC_GRAVITY, HARD, FLOOR | SETTING_SOFT, QUANTITY_PEAK,
     FALLS "With restitution e = {e}, how far does it rise after the bounce?"},
    {TOPIC_GRAVITY, HARD, RAMP, QUANTITY_HIT, WALL THROWN FIND_HIT},

    {TOPIC_COLLIDE, EASY, ROW, QUANTITY_OUTGOING, ELASTIC FIND_FIRST},
    {TOPIC_COLLIDE, EASY, ROW, QUANTITY_OTHER_OUTGOING, ELASTIC FIND_SECOND},
    {TOPIC_COLLIDE, MEDIUM, ROW | SETTING_SOFT, QUANTITY_OTHER_OUTGOING, ELASTIC FIND_SECOND},
    {TOPIC_COLLIDE, MEDIUM, SETTING_DISCS | SETTING_TIDY_WALL, QUANTITY_OUTGOING,
     ELASTIC FIND_FIRST},
    {TOPIC_COLLIDE, HARD, SETTING_DISCS | SETTING_SOFT, QUANTITY_OUTGOING, ELASTIC FIND_FIRST},
    {TOPIC_COLLIDE, HARD, SETTING_DISCS | SETTING_SOFT, QUANTITY_OTHER_OUTGOING,
     ELASTIC FIND_SECOND},
};

const Recipe *recipe_for(Topic topic, Difficulty difficulty, uint64_t number) {
    const Recipe *first = recipes;
    while (first->topic != topic || first->difficulty != difficulty)
        first++;
    size_t count = 1;
    while (first + count < recipes + COUNT_OF(recipes) && first[count].difficulty == difficulty)
        count++;
    return first + number % count;
}
