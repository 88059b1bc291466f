#include "draw/trail.h"

#include <string.h>

#include "draw/scene.h"

// The chosen ball's track is long, so that there is still a trail after rewinding.
enum { MOST_TRACKS = 48, TRACK_POINTS = 512, OWN_POINTS = 4096 };
enum {
    OWN_STEPS = 6,
    OTHER_STEPS = 3,
    BEATS_TO_A_STEP = 4
}; // of fading, where the picture is smooth
// The ages at which the trail fades, as shares of its whole time.
static const double BRIGHT_SHARE = 0.3, DIM_SHARE = 0.65;
static const double SHORTEST_SECONDS = 0.25, LONGEST_SECONDS = 6;
// Slow motion would otherwise use up a track in a moment.
static const double CLOSEST_SAMPLES = 1.0 / 60;

static void add_point(Track *track, size_t most, TrailPoint point) {
    const TrailPoint *points = track->items;
    if (track->count >= 2 && point.mark != TRAIL_JUMP &&
        points[track->count - 1].mark == TRAIL_SAMPLE &&
        point.time - points[track->count - 2].time < CLOSEST_SAMPLES)
        track->count--;
    if (track->count == 2 * most) {
        memmove(track->items, track->items + most, most * sizeof point);
        track->count = most;
    }
    array_push(track, point);
}

static void sample_ball(Track *track, size_t most, const Sim *sim, int index) {
    BallView ball = sim_ball(sim, index);
    if (ball.state == BALL_REMOVED)
        track->count = 0;
    else
        add_point(track, most, (TrailPoint){sim_time(sim), ball.position, TRAIL_SAMPLE});
}

static void drop_tracks(Trail *trail) {
    for (size_t i = 0; i < trail->tracks.count; i++)
        array_free(&trail->tracks.items[i]);
    array_free(&trail->tracks);
}

void trail_sample(Trail *trail, const Sim *sim, int chosen) {
    int count = sim_ball_count(sim), stride = (count + MOST_TRACKS - 1) / MOST_TRACKS;
    if (stride != trail->stride) {
        drop_tracks(trail);
        trail->stride = stride;
    }
    if (chosen != trail->chosen) {
        trail->own.count = 0;
        trail->chosen = chosen;
    }
    while ((int)trail->tracks.count * stride < count)
        array_push(&trail->tracks, (Track){0});
    for (int i = 0; i * stride < count; i++)
        sample_ball(&trail->tracks.items[i], TRACK_POINTS, sim, i * stride);
    if (chosen >= 0 && chosen < count)
        sample_ball(&trail->own, OWN_POINTS, sim, chosen);
}

void trail_add_event(Trail *trail, const Event *event) {
    if (event->kind == EVENT_STEP || event->ball < 0 || !trail->stride)
        return;
    TrailPoint point = {event->time, event->position, TRAIL_TURN};
    size_t track = (size_t)(event->ball / trail->stride);
    if (event->ball % trail->stride == 0 && track < trail->tracks.count)
        add_point(&trail->tracks.items[track], TRACK_POINTS, point);
    if (event->ball == trail->chosen)
        add_point(&trail->own, OWN_POINTS, point);
}

static void cut_track(Track *track, double time) {
    while (track->count && track->items[track->count - 1].time > time)
        track->count--;
}

void trail_cut(Trail *trail, double time) {
    for (size_t i = 0; i < trail->tracks.count; i++)
        cut_track(&trail->tracks.items[i], time);
    cut_track(&trail->own, time);
}

bool trail_reaches(const Trail *trail, double time) {
    return trail->own.count && trail->own.items[0].time <= time;
}

static void jump_track(Track *track, size_t most, const Sim *sim, int ball) {
    if (!track->count || ball >= sim_ball_count(sim))
        return;
    Vec position = sim_ball_position(sim, ball);
    if (!vec_equal(position, track->items[track->count - 1].position))
        add_point(track, most, (TrailPoint){sim_time(sim), position, TRAIL_JUMP});
}

void trail_jump(Trail *trail, const Sim *sim) {
    for (size_t i = 0; i < trail->tracks.count; i++)
        jump_track(&trail->tracks.items[i], TRACK_POINTS, sim, (int)i * trail->stride);
    jump_track(&trail->own, OWN_POINTS, sim, trail->chosen);
}

// Draws the part of a track between two times.
static void draw_track(const Track *track, Pen *pen, double from, double to, Ink ink,
                       Stroke stroke) {
    Vec run[64];
    size_t count = 0;
    for (size_t i = track->count; i-- > 1 && track->items[i].time > from;) {
        TrailPoint newer = track->items[i], older = track->items[i - 1];
        if (older.time >= to)
            continue;
        if (count == COUNT_OF(run) || newer.mark == TRAIL_JUMP) {
            pen_polyline(pen, run, count, false, ink, stroke);
            count = 0;
        }
        if (newer.mark == TRAIL_JUMP)
            continue;
        double span = newer.time - older.time;
        if (count == 0)
            run[count++] = newer.time > to
                               ? vec_lerp(older.position, newer.position, (to - older.time) / span)
                               : newer.position;
        run[count++] = older.time < from
                           ? vec_lerp(older.position, newer.position, (from - older.time) / span)
                           : older.position;
    }
    pen_polyline(pen, run, count, false, ink, stroke);
}

// It fades in a few steps, which move on only now and then, so that little of the picture changes
// from one frame to the next.
static void draw_fading(const Track *track, Pen *pen, double now, double seconds, int steps,
                        Ink ink) {
    double span = seconds / steps, beat = span / BEATS_TO_A_STEP;
    double newest = pen->cells ? now : beat * ceil(now / beat);
    for (int step = 0; step < steps; step++) {
        double from = newest - span * (steps - step);
        pen->opacity = pow((step + 1.0) / steps, 1.3);
        draw_track(track, pen, from, lesser(from + span, now), ink, STROKE_SOLID);
    }
    pen->opacity = 1;
}

// A level may say how long its trails are.
static double length_of(const Sim *sim, double usual) {
    double own = world_level(sim_world(sim))->trail;
    return own > 0 ? own : usual;
}

void trail_draw_own(const Trail *trail, Pen *pen, const Sim *sim, double seconds) {
    seconds = length_of(sim, seconds);
    if (!pen->cells) {
        draw_fading(&trail->own, pen, sim_time(sim), seconds, OWN_STEPS, INK_TRAIL);
        return;
    }
    double now = sim_time(sim), bright = now - BRIGHT_SHARE * seconds;
    double dim = now - DIM_SHARE * seconds;
    draw_track(&trail->own, pen, now - seconds, dim, INK_TRAIL_FAINT, STROKE_DOTTED);
    draw_track(&trail->own, pen, dim, bright, INK_TRAIL_DIM, STROKE_SOLID);
    draw_track(&trail->own, pen, bright, now, INK_TRAIL, STROKE_SOLID);
}

void trail_draw(const Trail *trail, Pen *pen, const Sim *sim, double seconds) {
    double now = sim_time(sim);
    int count = sim_ball_count(sim);
    // The more trails there are, the shorter each, or they would fill the field.
    double others = length_of(sim, seconds / sqrt(greater((double)trail->tracks.count - 1, 1)));
    for (int i = 0; i < (int)trail->tracks.count; i++) {
        int ball = i * trail->stride;
        // The trails of a crowd of discs would only hide the discs.
        if (ball != trail->chosen && ball < count &&
            (count <= MOST_TRACKS || sim_ball(sim, ball).radius == 0))
            draw_fading(&trail->tracks.items[i], pen, now, others, pen->cells ? 1 : OTHER_STEPS,
                        (Ink)(INK_TRAIL_HUE + scene_ball_hue(sim, ball)));
    }
    trail_draw_own(trail, pen, sim, seconds);
}

double trail_seconds(const World *world) {
    const Level *level = world_level(world);
    double size = box_diagonal(world_bounds(world));
    double speed = level->balls.count ? vec_length(level->balls.items[0].velocity) : 0;
    speed = greater(speed, sqrt(vec_length(level->gravity) * size));
    double twice = speed > 0 ? 2 * size / speed : INFINITY;
    // Long enough to be seen between frames, unless that would paint the whole room.
    return clamp(twice, lesser(SHORTEST_SECONDS, 4 * twice), LONGEST_SECONDS);
}

void trail_free(Trail *trail) {
    drop_tracks(trail);
    array_free(&trail->own);
    *trail = (Trail){0};
}
