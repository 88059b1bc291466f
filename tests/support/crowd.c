#include "support/crowd.h"

#include "base/random.h"
#include "base/text.h"

static const double RADIUS = 0.25;

char *crowd_level(int discs, double restitution, double gravity) {
    int side = (int)ceil(sqrt(discs));
    Random random = {(uint64_t)discs};
    Text text = {0};
    text_add(&text, "{\"gravity\":[0,%g],\"restitution\":%g,\"walls\":[{\"closed\":true,", -gravity,
             restitution);
    text_add(&text, "\"points\":[[0,0],[%d,0],[%d,%d],[0,%d]]}],\"balls\":[", side, side, side,
             side);
    for (int i = 0; i < discs; i++) {
        div_t place = div(i, side);
        Vec velocity = vec_scale(vec_from_degrees(random_between(&random, 0, 360)), 2);
        text_add(&text, "%s{\"position\":[%d.5,%d.5],\"radius\":%g,\"velocity\":[%g,%g]}",
                 i ? "," : "", place.rem, place.quot, RADIUS, velocity.x, velocity.y);
    }
    text_add(&text, "]}");
    return text_take(&text);
}

double crowd_overlap(const Sim *sim) {
    double nearest = 2 * RADIUS;
    for (int one = 0; one < sim_ball_count(sim); one++)
        for (int other = 0; other < one; other++)
            nearest = lesser(
                nearest, vec_distance(sim_ball_position(sim, one), sim_ball_position(sim, other)));
    return 2 - nearest / RADIUS;
}
