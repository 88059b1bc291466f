// The numbers of the followed ball, and of its last bounce.
#include <stdio.h>

#include "draw/figure.h"
#include "ui/play/parts.h"

enum { ALL_VECTOR_ROWS = 6, BOUNCE_ROWS = 8, BALL_ROWS = 7, NAME_BYTES = 200 };

// One of several that an entry made is known by that entry's line in the file.
static void name_thing(char *text, const char *name, const char *kind, int index, Origin origin) {
    if (origin.line)
        snprintf(text, NAME_BYTES, "%s%s%s %d, line %d", name ? name : "", name ? " " : "",
                 origin.noun, origin.copy + 1, origin.line);
    else if (name)
        snprintf(text, NAME_BYTES, "%s", name);
    else
        snprintf(text, NAME_BYTES, "%s %d", kind, index);
}

static void write_bounce_heading(const Play *play, Panel *panel, const Event *bounce) {
    const Level *level = world_level(sim_world(play_sim(play)));
    char thing[NAME_BYTES] = "a wall", heading[2 * NAME_BYTES];
    if (bounce->kind == EVENT_COLLISION)
        snprintf(thing, sizeof thing, "ball %d", bounce->other);
    else if (bounce->mover != NO_INDEX)
        name_thing(thing, level->movers.items[bounce->mover].name, "mover", bounce->mover,
                   level->movers.items[bounce->mover].origin);
    else if (bounce->wall != NO_INDEX)
        name_thing(thing, level->walls.items[bounce->wall].name, "wall", bounce->wall,
                   level->walls.items[bounce->wall].origin);
    if (bounce->contacts > 1)
        snprintf(heading, sizeof heading, "Impact at %d contacts", bounce->contacts);
    else if (bounce->kind == EVENT_COLLISION)
        snprintf(heading, sizeof heading, "Ball %d hits %s", bounce->ball, thing);
    else
        snprintf(heading, sizeof heading, "%s %s",
                 bounce->kind == EVENT_CORNER ? "Corner of" : "Bounce off", thing);
    panel_heading(panel, heading);
}

// "n  normal     (-0.60,  0.80)", all in the ink of its arrow.
static void write_vector(Panel *panel, Ink ink, const char *name, Vec vector, double scale) {
    Rect line = panel_next(panel);
    if (panel->columns <= COMPACT_COLUMNS) { // side by side, a name must keep close to its value
        canvas_print(panel->canvas, line, ink, "%-2s %s", name, figure_vector(vector, scale).text);
        return;
    }
    line = canvas_text_right(panel->canvas, line, ink, figure_vector(vector, scale).text);
    line.columns--;
    canvas_text(panel->canvas, line, ink, name);
}

static bool rubs(const Event *bounce) {
    return bounce->grip > 0 && !vec_is_zero(bounce->rub);
}

static void write_party(Panel *panel, Ink ink, int ball, const Party *party, double scale) {
    char name[32];
    bool wide = panel->columns > COMPACT_COLUMNS;
    snprintf(name, sizeof name, wide ? "ball %d before" : "#%d in ", ball);
    write_vector(panel, ink == INK_OTHER ? ink : INK_INCOMING, name, party->incoming, scale);
    snprintf(name, sizeof name, wide ? "ball %d after" : "#%d out", ball);
    write_vector(panel, ink, name, party->outgoing, scale);
}

static void write_angles(Panel *panel, const Reflection *it, const char *gap) {
    Rect line = canvas_print(panel->canvas, panel_next(panel), INK_FLIPPED, "%sin %.2f°", gap,
                             reflect_angle(it->flipped, it->surface.normal));
    canvas_print(panel->canvas, line, INK_OUTGOING, "%sout %.2f°", *gap ? gap : "  ",
                 reflect_angle(it->turned, it->surface.normal));
}

// With several contacts at once, no single reflection explains the result.
static void write_impact(Panel *panel, const Event *bounce, double scale) {
    write_party(panel, INK_OUTGOING, bounce->ball, &bounce->own, scale);
    if (bounce->kind == EVENT_COLLISION)
        write_party(panel, INK_OTHER, bounce->other, &bounce->their, scale);
    write_vector(panel, INK_NORMAL, "n", bounce->reflection.surface.normal, 1);
    if (rubs(bounce))
        write_vector(panel, INK_TEXT, "rub", bounce->rub, scale);
}

static void write_refraction(Panel *panel, const Event *event, double scale) {
    const Reflection *it = &event->reflection;
    Vec normal = it->surface.normal;
    bool passes = event_refracts(event), wide = panel->columns > COMPACT_COLUMNS;
    panel_heading(panel, passes ? "Refraction" : "Total reflection");
    write_vector(panel, INK_INCOMING, wide ? "v  incoming" : "v", it->incoming, scale);
    write_vector(panel, INK_NORMAL, wide ? "n  normal" : "n", normal, 1);
    write_vector(panel, INK_OUTGOING, wide ? "d  new direction" : "d", it->turned, scale);
    panel_line(panel, INK_FLIPPED, "in  %5.2f°, index %g", reflect_angle(it->flipped, normal),
               event->index_in);
    panel_line(panel, INK_OUTGOING, "out %5.2f°, index %g",
               reflect_angle(it->turned, passes ? vec_neg(normal) : normal),
               passes ? event->index_out : event->index_in);
    if (event->index_in > event->index_out)
        panel_line(panel, INK_TEXT, "critical angle %.2f°",
                   degrees(asin(event->index_out / event->index_in)));
}

static void write_bounce(const Play *play, Panel *panel, const Event *bounce) {
    const Reflection *it = &bounce->reflection;
    Vec normal = it->surface.normal;
    double scale = play_level_size(play);
    if (bounce->contacts > 1) {
        write_bounce_heading(play, panel, bounce);
        write_impact(panel, bounce, scale);
        return;
    }
    // Off a moving surface, v' is not simply v turned round.
    const char *flipped = vec_is_zero(it->surface.velocity) ? "v' flipped" : "v' relative";
    if (panel_lines_left(panel) >= ALL_VECTOR_ROWS) { // or else the last three matter most
        write_bounce_heading(play, panel, bounce);
        write_vector(panel, INK_INCOMING, "v  incoming", it->incoming, scale);
        write_vector(panel, INK_FLIPPED, flipped, it->flipped, scale);
    }
    write_vector(panel, INK_NORMAL, "n  normal", normal, 1);
    write_vector(panel, INK_PROJECTION, "a  projection", it->projection, scale);
    write_vector(panel, INK_OUTGOING, "d  new direction", it->turned, scale);
    write_angles(panel, it, "   ");
    if (rubs(bounce))
        write_vector(panel, INK_TEXT, "   rub", bounce->rub, scale);
    if (!vec_equal(bounce->velocity, it->turned))
        write_vector(panel, INK_TEXT, "   leaves with", bounce->velocity, scale);
    if (bounce->kind == EVENT_COLLISION)
        write_party(panel, INK_OTHER, bounce->other, &bounce->their, scale);
}

static void write_figure(Panel *panel, const char *name, Figure value) {
    panel_value(panel, INK_TEXT, name, "%s", value.text);
}

// Of motion, spin and height, the last measured from the origin.
static double energy(const BallView *ball, Vec gravity) {
    if (ball->state == BALL_REMOVED)
        return 0;
    double rim = radians(ball->spin) * ball->radius;
    return ball->mass * ((vec_square(ball->velocity) + ball->inertia * rim * rim) / 2 -
                         vec_dot(gravity, ball->position));
}

static void write_energy(Panel *panel, const Sim *sim, const BallView *ball, double scale) {
    Vec gravity = sim_physics(sim).gravity;
    Figure own = figure_scaled(energy(ball, gravity), scale);
    if (sim_ball_count(sim) == 1) {
        write_figure(panel, "energy", own);
        return;
    }
    double total = 0;
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView each = sim_ball(sim, i);
        total += energy(&each, gravity);
    }
    panel_value(panel, INK_TEXT, "energy", "%s of %s", own.text, figure_scaled(total, scale).text);
}

static bool is_disc(const Play *play) {
    return play_has_ball(play) && sim_ball(play_sim(play), play->ball).radius > 0;
}

static bool can_spin(const Play *play) {
    if (!is_disc(play))
        return false;
    BallView ball = sim_ball(play_sim(play), play->ball);
    return ball.spin != 0 || ball.angle != 0 || sim_physics(play_sim(play)).grip > 0;
}

// Lines that any bounce of this ball may need are kept for it, so that the rest stay in place.
static int bounce_rows(const Play *play) {
    bool collides = is_disc(play) && sim_ball_count(play_sim(play)) > 1;
    return BOUNCE_ROWS + can_spin(play) + 2 * collides;
}

int readout_rows(const Play *play) {
    return bounce_rows(play) + BALL_ROWS + can_spin(play);
}

static void write_ball(const Play *play, Panel *panel) {
    static const char *const states[] = {[BALL_FLYING] = "",
                                         [BALL_SLIDING] = ", sliding",
                                         [BALL_RESTING] = ", at rest",
                                         [BALL_EXITED] = ", gone"};
    const Sim *sim = play_sim(play);
    BallView ball = sim_ball(sim, play->ball);
    uint32_t triangle = sim_ball_triangle(sim, play->ball);
    const Level *level = world_level(sim_world(play_sim(play)));
    Origin origin = {0};
    int entry = level_ball_of(level, play->ball);
    if (entry != NO_INDEX)
        origin = level->balls.items[entry].origin;
    char heading[80], where[48] = "";
    if (triangle != MESH_NONE && play->show_mesh)
        snprintf(where, sizeof where, " in triangle %u", (unsigned)triangle);
    else if (origin.line && ball.state == BALL_FLYING)
        snprintf(where, sizeof where, " (%s %d, line %d)", origin.noun, origin.copy + 1,
                 origin.line);
    snprintf(heading, sizeof heading, "Ball %d%s%s", play->ball, where, states[ball.state]);
    panel_heading(panel, heading);
    double scale = play_level_size(play);
    write_figure(panel, "position", figure_point(ball.position, scale));
    write_figure(panel, "velocity", figure_vector(ball.velocity, scale));
    write_figure(panel, "acceleration", figure_vector(ball.acceleration, scale));
    write_figure(panel, "speed", figure_scaled(vec_length(ball.velocity), scale));
    if (can_spin(play))
        panel_value(panel, INK_TEXT, "spin", "%s°/s", figure(ball.spin).text);
    write_energy(panel, sim, &ball, scale * scale);
    double wait = sim_time_to_wall(sim, play->ball);
    panel_value(panel, INK_TEXT, "next wall in", isfinite(wait) ? "%s s" : "–",
                figure_scaled(wait, 1).text);
}

void readout_write(const Play *play, Panel *panel) {
    const Event *bounce = play_bounce(play);
    int rows = readout_rows(play), skipped = 0;
    if (play->needs_panel && panel_lines_left(panel) < rows + play->ops->panel_rows) {
        skipped = bounce_rows(play);
    } else if (bounce && event_meets_medium(bounce)) {
        write_refraction(panel, bounce, play_level_size(play));
    } else if (bounce) {
        write_bounce(play, panel, bounce);
    } else {
        panel_heading(panel, "No bounce yet");
        panel_paragraph(panel, INK_DIM, "n runs to the next bounce, and d explains it.");
    }
    panel->line = bounce_rows(play) - skipped;
    if (play_has_ball(play))
        write_ball(play, panel);
    else
        panel_heading(panel, "No ball");
    panel->line = rows - skipped;
}

void readout_write_compact(const Play *play, Panel *panel) {
    const Event *bounce = play_bounce(play);
    double scale = play_level_size(play);
    if (!bounce) {
        panel_line(panel, INK_TITLE, "No bounce yet");
        panel_line(panel, INK_DIM, "i shows more");
        if (play_has_ball(play))
            write_vector(panel, INK_INCOMING, "v", sim_ball(play_sim(play), play->ball).velocity,
                         scale);
    } else if (event_meets_medium(bounce)) {
        write_refraction(panel, bounce, scale);
    } else if (bounce->contacts > 1 || bounce->kind == EVENT_COLLISION) {
        write_impact(panel, bounce, scale);
    } else {
        const Reflection *it = &bounce->reflection;
        write_vector(panel, INK_INCOMING, "v", it->incoming, scale);
        write_vector(panel, INK_FLIPPED, "v'", it->flipped, scale);
        write_vector(panel, INK_NORMAL, "n", it->surface.normal, 1);
        write_vector(panel, INK_PROJECTION, "a", it->projection, scale);
        write_vector(panel, INK_OUTGOING, "d", it->turned, scale);
        if (!rubs(bounce))
            write_angles(panel, it, "");
        else
            write_vector(panel, INK_TEXT, "rub", bounce->rub, scale);
    }
}
