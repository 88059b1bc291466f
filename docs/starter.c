// A start on your own bounce code. The reading and printing are done; the physics is yours.
// Copy this file, write reflect(), and test it. Then go on to hit, step and collide.
//
//     cc starter.c -o starter -lm
//     carom verify reflect -- ./starter reflect
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    Vec position, velocity;
    double mass;
} Ball;

// The velocity after v bounces off the wall from `start` to `end`, with restitution e.
static Vec reflect(Vec v, Vec start, Vec end, double e) {
    (void)start, (void)end, (void)e;
    return v;
}

// The time at which the ball meets that wall; INFINITY if it never does.
static double hit(Ball ball, Vec start, Vec end) {
    (void)ball, (void)start, (void)end;
    return INFINITY;
}

// The ball after dt, in a closed room with these corners and e = 1.
static Ball step(Ball ball, double dt, const Vec *room, int corners) {
    (void)room, (void)corners;
    ball.position.x += ball.velocity.x * dt;
    ball.position.y += ball.velocity.y * dt;
    return ball;
}

// Changes the velocities of two discs that touch.
static void collide(Ball *first, Ball *second, double e) {
    (void)first, (void)second, (void)e;
}

// ---- Reading and printing ----

enum { MAX_NUMBERS = 64 };

static Vec pair(const double *x, int first) {
    return (Vec){x[first], x[first + 1]};
}

static void answer(const char *task, const double *x) {
    Ball ball = {pair(x, 0), pair(x, 2), 1};
    if (strcmp(task, "reflect") == 0) {
        Vec d = reflect(pair(x, 0), pair(x, 2), pair(x, 4), x[6]);
        printf("%.9g %.9g\n", d.x, d.y);
    } else if (strcmp(task, "hit") == 0) {
        double time = hit(ball, pair(x, 4), pair(x, 6));
        if (isinf(time))
            puts("none");
        else
            printf("%.9g\n", time);
    } else if (strcmp(task, "step") == 0) {
        Vec room[MAX_NUMBERS / 2];
        for (int i = 0; i < x[5]; i++)
            room[i] = pair(x, 6 + 2 * i);
        ball = step(ball, x[4], room, (int)x[5]);
        printf("%.9g %.9g %.9g %.9g\n", ball.position.x, ball.position.y, ball.velocity.x,
               ball.velocity.y);
    } else {
        Ball other = {pair(x, 5), pair(x, 7), x[9]};
        ball.mass = x[4];
        collide(&ball, &other, x[10]);
        printf("%.9g %.9g %.9g %.9g\n", ball.velocity.x, ball.velocity.y, other.velocity.x,
               other.velocity.y);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s reflect|hit|step|collide\n", argv[0]);
        return 2;
    }
    for (char line[1024]; fgets(line, sizeof line, stdin);) {
        double x[MAX_NUMBERS] = {0};
        char *rest = line;
        for (int i = 0; i < MAX_NUMBERS; i++)
            x[i] = strtod(rest, &rest);
        answer(argv[1], x);
    }
    return 0;
}
