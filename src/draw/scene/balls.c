// Balls, at their starts and in play.
#include "draw/decorations.h"
#include "draw/scene.h"

// Past this many balls, points are single dots; past the other, their starts get no arrows.
enum { FEW_BALLS = 24, FEW_STARTS = 64 };
// Sizes on the screen, in dots.
static const double CHOSEN_RADIUS = 1.8, POINT_RADIUS = 1, START_ARROW = 12;

int scene_hue(int ball, int count) {
    return count <= INK_HUES ? (4 + 3 * ball) % INK_HUES : (int)((int64_t)ball * INK_HUES / count);
}

int scene_ball_hue(const Sim *sim, int ball) {
    return scene_hue(ball, world_def(sim_world(sim))->balls.count ? sim_ball_count(sim) : 0);
}

void scene_body(Pen *pen, Vec position, double radius, const Points *shape, Ink ink) {
    if (!shape || !shape->count) {
        pen_disc(pen, position, radius, ink);
        return;
    }
    Points placed = *shape;
    array_unshare(&placed);
    for (size_t i = 0; i < placed.count; i++)
        placed.items[i] = vec_add(placed.items[i], position);
    pen_fill(pen, placed.items, placed.count, ink);
    if (box_diagonal(box_include_all(box_empty(), shape->items, shape->count)) < pen_dots(pen, 3) ||
        pen->ascii)
        pen_disc(pen, position, 0, ink); // so that the smallest shape shows
    array_free(&placed);
}

// The radius at which to draw a ball that must be easy to find.
static double standing_out(const Pen *pen, double radius) {
    return greater(radius, pen_dots(pen, radius > 0 ? CHOSEN_RADIUS * 0.75 : CHOSEN_RADIUS));
}

void scene_starts(Pen *pen, const Level *level) {
    bool few = level->balls.count <= FEW_STARTS;
    for (size_t i = 0; i < level->balls.count; i++) {
        const Ball *ball = &level->balls.items[i];
        double radius = few ? standing_out(pen, ball->radius) : ball->radius;
        scene_body(pen, ball->position, radius, &ball->shape,
                   ink_tinted(decorations_ball_ink(level), ball->color));
        Vec tip = vec_along(ball->position, vec_unit(ball->velocity),
                            radius + pen_dots(pen, START_ARROW));
        if (few && !vec_is_zero(ball->velocity))
            pen_arrow(pen, ball->position, tip, INK_AIM, STROKE_SOLID);
    }
}

static void draw_ball(Pen *pen, const Sim *sim, int index, Ink ink, bool chosen) {
    BallView ball = sim_ball(sim, index);
    if (ball.state == BALL_REMOVED)
        return;
    double radius = chosen ? standing_out(pen, ball.radius) : ball.radius;
    bool crowded = sim_ball_count(sim) > FEW_BALLS;
    if (ball.radius > 0 && (ball.spin != 0 || ball.angle != 0))
        pen_spinning_disc(pen, ball.position, radius, ball.angle, ink);
    else if (!ball.shape && radius < pen_dots(pen, 0.4) && crowded)
        pen_dot(pen, ball.position, ink);
    else
        scene_body(pen, ball.position, radius > 0 ? radius : pen_dots(pen, POINT_RADIUS),
                   ball.shape, ink);
}

void scene_balls(Pen *pen, const Sim *sim, int chosen) {
    const Level *level = world_level(sim_world(sim));
    int count = sim_ball_count(sim);
    size_t source = 0; // the level's ball that this one is a copy of
    uint32_t copy = 0;
    Ink chosen_ink = INK_NONE;
    for (int i = 0; i < count; i++) {
        const Ball *own = source < level->balls.count ? &level->balls.items[source] : NULL;
        Ink ink = i == chosen || level->kind == LEVEL_PINBALL
                      ? decorations_ball_ink(level)
                      : (Ink)(INK_BALL_HUE + scene_ball_hue(sim, i));
        ink = ink_tinted(ink, own ? own->color : TINT_DEFAULT);
        if (i == chosen)
            chosen_ink = ink;
        else
            draw_ball(pen, sim, i, ink, false);
        if (own && ++copy == own->copies) {
            source++;
            copy = 0;
        }
    }
    if (chosen_ink != INK_NONE) // last, so that no other hides it
        draw_ball(pen, sim, chosen, chosen_ink, true);
}
