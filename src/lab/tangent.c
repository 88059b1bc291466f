#include "lab/tangent.h"

#include "base/random.h"
#include "geom/curve.h"

// A deviation is scaled back at this square, long before it could overflow.
static const double LARGE = 1e100;

static void fly(Deviation *deviation, double time) {
    deviation->position =
        vec_along(deviation->position, deviation->velocity, time - deviation->time);
    deviation->time = time;
}

// Scales some balls' deviations to length 1 together.
static void normalize(Tangent *tangent, size_t first, size_t count, double time) {
    Deviation *balls = array_from(&tangent->balls, first);
    double square = 0;
    for (size_t i = 0; i < count; i++) {
        fly(&balls[i], time);
        square += vec_square(balls[i].position) +
                  vec_square(vec_scale(balls[i].velocity, tangent->seconds));
    }
    double length = sqrt(square);
    for (size_t i = 0; i < count; i++) {
        balls[i].position = vec_scale(balls[i].position, 1 / length);
        balls[i].velocity = vec_scale(balls[i].velocity, 1 / length);
    }
    tangent->growth += log(length) * (double)count / (double)tangent->balls.count;
}

double tangent_growth(Tangent *tangent, double time) {
    size_t count = tangent->coupled ? tangent->balls.count : 1;
    for (size_t first = 0; first < tangent->balls.count; first += count)
        normalize(tangent, first, count, time);
    return tangent->growth;
}

Tangent tangent_start(const Sim *sim) {
    const WorldDef *def = world_def(sim_world(sim));
    double size = box_diagonal(world_bounds(sim_world(sim))), speed = 0;
    Tangent tangent = {.gravity = sim_physics(sim).gravity};
    Random random = {1};
    for (int i = 0; i < sim_ball_count(sim); i++) {
        speed = greater(speed, vec_length(sim_ball(sim, i).velocity));
        array_push(&tangent.balls,
                   (Deviation){.position = vec_from_degrees(random_between(&random, 0, 360)),
                               .time = sim_time(sim),
                               .mass = sim_ball(sim, i).mass});
    }
    speed += sqrt(vec_length(tangent.gravity) * size);
    tangent.seconds = speed > 0 ? size / speed : 1;
    int discs = 0;
    for (size_t i = 0; i < def->balls.count; i++)
        discs += def->balls.items[i].radius > 0 && def->balls.items[i].copies == 1;
    tangent.coupled = discs > 1;
    tangent_growth(&tangent, sim_time(sim));
    tangent.growth = 0;
    return tangent;
}

// See Rebound.
static double curvature(const Event *hit) {
    if (hit->touch == TOUCH_BALL)
        return 1 / (hit->own.radius + hit->their.radius);
    if (hit->touch == TOUCH_TIP && hit->radius > 0)
        return 1 / hit->radius;
    if (hit->touch != TOUCH_CURVE)
        return 0;
    const Ellipse *curve = &hit->curve;
    double radius = ellipse_radius(curve, ellipse_unit(curve, hit->contact));
    bool outside =
        vec_dot(hit->reflection.surface.normal, vec_sub(hit->contact, curve->center)) > 0;
    return 1 / (hit->radius + (outside ? radius : -radius));
}

// What a hit adds to a deviation. The neighbouring path arrives a little later, at a point a
// little further along, where the normal has turned.
static ALWAYS_INLINE Deviation jump(Deviation before, Vec gravity, const Rebound *hit) {
    Vec normal = hit->normal, velocity = hit->incoming;
    double closing = vec_dot(velocity, normal);
    if (closing == 0)
        return (Deviation){0};
    double delay = -vec_dot(before.position, normal) / closing;
    Vec turn = vec_scale(vec_along(before.position, velocity, delay), hit->curvature);
    double harder =
        vec_dot(vec_along(before.velocity, gravity, delay), normal) + vec_dot(velocity, turn);
    return (Deviation){.position = vec_scale(normal, 2 * closing * delay),
                       .velocity = vec_along(vec_scale(normal, -2 * harder), turn, -2 * closing)};
}

static void add(Deviation *deviation, Deviation change, double share) {
    deviation->position = vec_along(deviation->position, change.position, share);
    deviation->velocity = vec_along(deviation->velocity, change.velocity, share);
}

static void keep_in_range(Tangent *tangent, const Rebound *hit) {
    if (vec_square(tangent->balls.items[hit->ball].position) > LARGE)
        normalize(tangent, tangent->coupled ? 0 : (size_t)hit->ball,
                  tangent->coupled ? tangent->balls.count : 1, hit->time);
}

void tangent_rebound(Tangent *tangent, const Rebound *hit) {
    Deviation *own = &tangent->balls.items[hit->ball];
    fly(own, hit->time);
    add(own, jump(*own, tangent->gravity, hit), 1);
    keep_in_range(tangent, hit);
}

// As seen from the other disc, it is a bounce off a circle, and gravity plays no part.
void tangent_collide(Tangent *tangent, const Rebound *hit, int other) {
    Deviation *own = &tangent->balls.items[hit->ball], *their = &tangent->balls.items[other];
    fly(own, hit->time);
    fly(their, hit->time);
    Deviation relative = *own;
    add(&relative, *their, -1);
    Deviation change = jump(relative, vec(0, 0), hit);
    double share = their->mass / (own->mass + their->mass);
    add(own, change, share);
    add(their, change, share - 1);
    keep_in_range(tangent, hit);
}

void tangent_follow(Tangent *tangent, const Event *hit) {
    Rebound rebound = {hit->ball,
                       hit->time,
                       hit->position,
                       hit->reflection.incoming,
                       hit->reflection.surface.normal,
                       curvature(hit)};
    if (hit->kind == EVENT_COLLISION) {
        rebound.incoming = vec_sub(hit->own.incoming, hit->their.incoming);
        tangent_collide(tangent, &rebound, hit->other);
    } else {
        tangent_rebound(tangent, &rebound);
    }
}

void tangent_free(Tangent *tangent) {
    array_free(&tangent->balls);
}
