#include "lab/speeds.h"

enum { CURVE_POINTS = 80, FEWEST_BARS = 8, MOST_BARS = 40 };
// The axis ends at this many times the root mean square speed, or else at the quickest ball.
static const double WIDTH = 3;

typedef struct {
    double mass, count;
} Species;

typedef ARRAY(Species) Mixture;

// In the plane, the mean energy of a ball is kT.
static double maxwell(const Mixture *mixture, double temperature, double speed) {
    double density = 0;
    for (size_t i = 0; i < mixture->count; i++) {
        double ratio = mixture->items[i].mass / temperature;
        density += mixture->items[i].count * ratio * speed * exp(-ratio * speed * speed / 2);
    }
    return density;
}

Chart speeds_chart(const Sim *sim) {
    ARRAY(double) speeds = {0};
    Mixture mixture = {0};
    double energy = 0, squares = 0, top = 0;
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView ball = sim_ball(sim, i);
        if (ball.state == BALL_REMOVED)
            continue;
        if (!mixture.count || mixture.items[mixture.count - 1].mass != ball.mass)
            array_push(&mixture, (Species){ball.mass, 0});
        mixture.items[mixture.count - 1].count++;
        array_push(&speeds, vec_length(ball.velocity));
        energy += ball.mass * vec_square(ball.velocity) / 2;
        squares += vec_square(ball.velocity);
        top = greater(top, vec_length(ball.velocity));
    }
    double count = (double)speeds.count;
    double end = top > 0 ? greater(top, WIDTH * sqrt(squares / count)) : 1;
    size_t bars = (size_t)clamp(sqrt(count), FEWEST_BARS, MOST_BARS);
    double width = end / (double)bars;
    Chart chart = {"Speeds", "speed", "balls", .range.high.x = end, .counts = true};
    Points *tops = &chart_add(&chart, "now", STYLE_BARS)->points;
    for (size_t i = 0; i < bars; i++)
        array_push(tops, vec(((double)i + 0.5) * width, 0));
    for (size_t i = 0; i < speeds.count; i++)
        tops->items[(size_t)lesser(speeds.items[i] / width, (double)bars - 1)].y++;
    Points *curve = &chart_add(&chart, "Maxwell", STYLE_LINE)->points;
    for (int i = 0; i <= CURVE_POINTS && energy > 0; i++) {
        double speed = end * i / CURVE_POINTS;
        array_push(curve, vec(speed, width * maxwell(&mixture, energy / count, speed)));
    }
    chart_fit(&chart, 0);
    // Heights go in doublings of the curve's, so that the axis holds still as the bars jump.
    double peak = 0.7 * count * width * WIDTH / end;
    if (peak > 0)
        chart.range.high.y = 1.7 * peak * exp2(ceil(log2(chart.range.high.y / (1.7 * peak))));
    array_free(&speeds);
    array_free(&mixture);
    return chart;
}
