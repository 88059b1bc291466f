// The process ends after one run, so the spaces are not taken apart.
#include "peers/peers.h"

#if HAVE_CHIPMUNK
#include <chipmunk/chipmunk.h>
#include <stdio.h>

enum { STEPS_A_SECOND = 60 };

static cpVect vect(Vec v) {
    return cpv(v.x, v.y);
}

void chipmunk_disc(const Level *level, double bounces) {
    Room room = room_of(level);
    cpSpace *space = cpSpaceNew();
    // A point among thickened walls: the tree of boxes ignores the radius of a query.
    for (size_t i = 0; i < room.ends.count; i += 2)
        cpSpaceAddShape(space,
                        cpSegmentShapeNew(cpSpaceGetStaticBody(space), vect(room.ends.items[i]),
                                          vect(room.ends.items[i + 1]), room.radius));
    cpVect position = vect(room.start), reach = cpvmult(vect(room.direction), ROOM_DIAGONAL);
    long done = 0, escapes = 0;
    double start = cpu_seconds();
    for (; done < (long)bounces; done++) {
        cpSegmentQueryInfo hit;
        if (cpSpaceSegmentQueryFirst(space, position, cpvadd(position, reach), 0,
                                     CP_SHAPE_FILTER_ALL, &hit)) {
            position =
                cpvadd(cpvadd(position, cpvmult(reach, hit.alpha)), cpvmult(hit.normal, 1e-9));
            reach = cpvsub(reach, cpvmult(hit.normal, 2 * lesser(0, cpvdot(reach, hit.normal))));
        } else {
            position = vect(room.start);
            escapes++;
        }
    }
    print_bounces(done, cpu_seconds() - start, escapes);
    array_free(&room.ends);
}

// Chipmunk multiplies the coefficients of the two shapes that touch.
static void add_shape(cpSpace *space, cpShape *shape, const Level *level) {
    cpShapeSetElasticity(shape, sqrt(level->restitution));
    cpShapeSetFriction(shape, sqrt(level->grip));
    cpSpaceAddShape(space, shape);
}

// Blocks as thick as the room is wide, since the heap would press discs through thin walls.
static void add_box(cpSpace *space, const Level *level) {
    Box room = level_bounds(level);
    cpVect size = vect(vec_sub(room.high, room.low));
    cpBB inside = cpBBNew(room.low.x, room.low.y, room.high.x, room.high.y);
    cpVect offsets[] = {{size.x, 0}, {-size.x, 0}, {0, size.y}, {0, -size.y}};
    for (size_t i = 0; i < COUNT_OF(offsets); i++)
        add_shape(space,
                  cpBoxShapeNew2(cpSpaceGetStaticBody(space), cpBBOffset(inside, offsets[i]), 0),
                  level);
}

void chipmunk_heap(const Level *level, double seconds) {
    double start = cpu_seconds(), least_radius = INFINITY;
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, vect(level->gravity));
    add_box(space, level);
    for (size_t i = 0; i < level->balls.count; i++) {
        const Ball *ball = &level->balls.items[i];
        double moment = ball->inertia * ball->mass * ball->radius * ball->radius;
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(ball->mass, moment));
        cpBodySetPosition(body, vect(ball->position));
        cpBodySetVelocity(body, vect(ball->velocity));
        add_shape(space, cpCircleShapeNew(body, ball->radius, cpvzero), level);
        least_radius = lesser(least_radius, ball->radius);
    }
    // As in carom, discs may overlap by 2% of a radius, and what lies still costs nothing.
    cpSpaceSetCollisionSlop(space, 0.02 * least_radius);
    cpSpaceSetSleepTimeThreshold(space, 0.5);
    for (long step = 0; step < lround(seconds * STEPS_A_SECOND); step++)
        cpSpaceStep(space, 1.0 / STEPS_A_SECOND);
    printf("{\"seconds\": %g}\n", cpu_seconds() - start);
}
#endif
