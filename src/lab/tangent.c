#include "lab/tangent.h"

#include "base/random.h"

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
                               .time = sim_time(sim)});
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

// Of the line on which the ball's centre turns round; above 0 where it scatters.
static double curvature(const Event *hit) {
    if (hit->touch == TOUCH_BALL)
        return 1 / (hit->own.radius + hit->their.radius);
    if (hit->touch == TOUCH_TIP && hit->radius > 0)
        return 1 / hit->radius;
    if (hit->touch != TOUCH_CURVE)
        return 0;
    const Ellipse *curve = &hit->curve;
    double radius = curve->radii.x;
    if (!ellipse_is_circle(curve)) {
        Vec unit = ellipse_unit(curve, hit->contact);
        double pace = vec_length(vec(curve->radii.x * unit.y, curve->radii.y * unit.x));
        radius = pace * pace * pace / (curve->radii.x * curve->radii.y);
    }
    bool outside =
        vec_dot(hit->reflection.surface.normal, vec_sub(hit->contact, curve->center)) > 0;
    return 1 / (hit->radius + (outside ? radius : -radius));
}

// What a hit adds to a deviation. The neighbouring path arrives a little later, at a point a
// little further along, where the normal has turned.
static Deviation jump(Deviation before, Vec velocity, Vec gravity, const Event *hit) {
    Vec normal = hit->reflection.surface.normal;
    double closing = vec_dot(velocity, normal);
    if (closing == 0)
        return (Deviation){0};
    double delay = -vec_dot(before.position, normal) / closing;
    Vec turn = vec_scale(vec_along(before.position, velocity, delay), curvature(hit));
    double harder =
        vec_dot(vec_along(before.velocity, gravity, delay), normal) + vec_dot(velocity, turn);
    return (Deviation){.position = vec_scale(normal, 2 * closing * delay),
                       .velocity = vec_along(vec_scale(normal, -2 * harder), turn, -2 * closing)};
}

static void add(Deviation *deviation, Deviation change, double share) {
    deviation->position = vec_along(deviation->position, change.position, share);
    deviation->velocity = vec_along(deviation->velocity, change.velocity, share);
}

void tangent_follow(Tangent *tangent, const Event *hit) {
    Deviation *own = &tangent->balls.items[hit->ball];
    fly(own, hit->time);
    if (hit->kind == EVENT_COLLISION) {
        Deviation *their = &tangent->balls.items[hit->other], relative = *own;
        fly(their, hit->time);
        add(&relative, *their, -1);
        Deviation change =
            jump(relative, vec_sub(hit->own.incoming, hit->their.incoming), vec(0, 0), hit);
        double share = hit->their.mass / (hit->own.mass + hit->their.mass);
        add(own, change, share);
        add(their, change, share - 1);
    } else {
        add(own, jump(*own, hit->reflection.incoming, tangent->gravity, hit), 1);
    }
    if (vec_square(own->position) > LARGE)
        normalize(tangent, tangent->coupled ? 0 : (size_t)hit->ball,
                  tangent->coupled ? tangent->balls.count : 1, hit->time);
}

void tangent_free(Tangent *tangent) {
    array_free(&tangent->balls);
}
