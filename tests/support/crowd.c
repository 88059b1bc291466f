#include "support/crowd.h"

#include "base/random.h"
#include "base/text.h"

static const double RADIUS = 0.25;

char *crowd_json(Crowd crowd) {
    int side = (int)ceil(sqrt(crowd.discs));
    double room = side * greater(crowd.room, 1);
    Random random = {(uint64_t)crowd.discs + crowd.seed};
    Text text = {0};
    text_add(&text, "{\"gravity\":[0,%g],\"restitution\":%g,", -crowd.gravity, crowd.restitution);
    if (crowd.grip > 0)
        text_add(&text, "\"grip\":%g,", crowd.grip);
    text_add(&text, "\"walls\":[{\"closed\":true,\"points\":[[0,0],[%g,0],[%g,%g],[0,%g]]}%s],",
             room, room, room, room, crowd.walls ? crowd.walls : "");
    text_add(&text, "\"balls\":[");
    for (int i = 0; i < crowd.discs; i++) {
        div_t place = div(i, side);
        Vec velocity = vec_scale(vec_from_degrees(random_between(&random, 0, 360)), 2);
        text_add(&text, "%s{\"position\":[%d.5,%d.5],\"velocity\":[%g,%g]", i ? "," : "", place.rem,
                 place.quot, velocity.x, velocity.y);
        if (crowd.mass_ratio > 1)
            text_add(&text, ",\"mass\":%g", pow(crowd.mass_ratio, random_between(&random, 0, 1)));
        text_add(&text, ",\"radius\":%g}",
                 crowd.radius_ratio > 1
                     ? random_between(&random, RADIUS / crowd.radius_ratio, RADIUS)
                     : RADIUS);
    }
    text_add(&text, "]}");
    return text_take(&text);
}

char *crowd_level(int discs, double restitution, double gravity) {
    return crowd_json((Crowd){.discs = discs, .restitution = restitution, .gravity = gravity});
}

double crowd_overlap(const Sim *sim) {
    int count = sim_ball_count(sim);
    BallView *balls = memory_new((size_t)count, sizeof *balls);
    double deepest = 0;
    for (int one = 0; one < count; one++) {
        balls[one] = sim_ball(sim, one);
        for (const BallView *a = &balls[one], *b = balls; b < a; b++)
            deepest =
                greater(deepest, (a->radius + b->radius - vec_distance(a->position, b->position)) /
                                     lesser(a->radius, b->radius));
    }
    free(balls);
    return deepest;
}
