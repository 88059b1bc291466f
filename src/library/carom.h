/* libcarom: balls among walls in the plane, with every hit at its exact time. See carom(3). */
#ifndef CAROM_H
#define CAROM_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_world carom_world;

typedef enum {
    CAROM_OK,
    CAROM_NONE,     /* no event by that time, or no wall in that direction */
    CAROM_INVALID,  /* an argument or a level is wrong */
    CAROM_BLOCKED,  /* the ball would overlap something */
    CAROM_NO_MEMORY /* the world can then only be freed */
} carom_status;

typedef struct {
    double x, y;
} carom_vec;

typedef struct {
    carom_vec gravity;
    double friction, restitution, grip;
} carom_physics;

/* A line through points or, with a radius above 0, a circle round the first. */
typedef struct {
    const carom_vec *points;
    size_t count;
    int closed;
    double radius;
} carom_wall;

typedef struct {
    carom_vec position, velocity;
    double radius; /* 0 for a point */
    double mass;
} carom_ball;

typedef enum {
    CAROM_BOUNCE,
    CAROM_CORNER,
    CAROM_COLLISION,
    CAROM_ZONE,
    CAROM_SLIDE,
    CAROM_REST,
    CAROM_EXIT
} carom_kind;

typedef struct {
    carom_kind kind;
    double time;
    int ball, other, wall, mover, zone; /* -1 where they do not apply */
    carom_vec position, incoming, normal, outgoing;
} carom_event;

typedef struct {
    int wall;
    double distance;
    carom_vec point, normal;
} carom_hit;

typedef struct {
    char text[256];
} carom_message;

/* `physics` and `why` may be NULL. On failure, *world is NULL. */
carom_status carom_from_walls(carom_world **world, const carom_wall *walls, size_t count,
                              const carom_physics *physics, carom_message *why);
carom_status carom_from_json(carom_world **world, const char *json, carom_message *why);
carom_status carom_copy(carom_world **copy, const carom_world *world);
void carom_free(carom_world *world);

/* `number` may be NULL. */
carom_status carom_add_ball(carom_world *world, carom_ball ball, int *number);
carom_status carom_move_ball(carom_world *world, int number, carom_vec position,
                             carom_vec velocity);
carom_status carom_remove_ball(carom_world *world, int number);
carom_status carom_get_ball(const carom_world *world, int number, carom_ball *ball);
int carom_ball_count(const carom_world *world);

double carom_time(const carom_world *world);
carom_status carom_advance(carom_world *world, double seconds);
carom_status carom_next_event(carom_world *world, double until, carom_event *event);
carom_status carom_cast_ray(carom_world *world, carom_vec from, carom_vec direction,
                            carom_hit *hit);

const char *carom_status_text(carom_status status);

#ifdef __cplusplus
}
#endif

#endif
