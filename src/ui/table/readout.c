// The numbers of the followed ball, and of its last bounce.
#include <stdio.h>

#include "draw/figure.h"
#include "ui/table/parts.h"

enum { BOUNCE_ROWS = 8, NAME_BYTES = 200 };

static void name_thing(char *text, const char *name, const char *kind, int index) {
    if (name)
        snprintf(text, NAME_BYTES, "%s", name);
    else
        snprintf(text, NAME_BYTES, "%s %d", kind, index);
}

static void write_bounce_heading(const TableView *table, Panel *panel, const Event *bounce) {
    const Level *level = &table->loaded->level;
    char thing[NAME_BYTES], heading[2 * NAME_BYTES];
    if (bounce->kind == EVENT_COLLISION)
        snprintf(thing, sizeof thing, "ball %d", bounce->other);
    else if (bounce->mover != NO_INDEX)
        name_thing(thing, level->movers.items[bounce->mover].name, "mover", bounce->mover);
    else
        name_thing(thing,
                   bounce->wall == NO_INDEX ? "a wall" : level->walls.items[bounce->wall].name,
                   "wall", bounce->wall);
    if (bounce->kind == EVENT_COLLISION)
        snprintf(heading, sizeof heading, "Ball %d hits %s", bounce->ball, thing);
    else
        snprintf(heading, sizeof heading, "%s %s",
                 bounce->kind == EVENT_CORNER ? "Corner of" : "Bounce off", thing);
    panel_heading(panel, heading);
}

static void write_bounce(const TableView *table, Panel *panel, const Event *bounce) {
    const Reflection *it = &bounce->reflection;
    Vec normal = it->surface.normal;
    write_bounce_heading(table, panel, bounce);
    panel_vector(panel, INK_INCOMING, "v", "incoming", it->incoming);
    panel_vector(panel, INK_FLIPPED, "v'", "flipped", it->flipped);
    panel_vector(panel, INK_NORMAL, "n", "normal", normal);
    panel_vector(panel, INK_PROJECTION, "a", "projection", it->projection);
    panel_vector(panel, INK_OUTGOING, "d", "new direction", it->turned);
    Rect line = canvas_print(panel->canvas, panel_next(panel), INK_FLIPPED, "   in %.2f°",
                             reflect_angle(it->flipped, normal));
    canvas_print(panel->canvas, line, INK_OUTGOING, "   out %.2f°",
                 reflect_angle(it->turned, normal));
    if (!vec_equal(it->outgoing, it->turned))
        panel_vector(panel, INK_TEXT, "", "   leaves with", it->outgoing);
}

// Kinetic and potential, the latter measured from the origin.
static double energy(const BallView *ball, Vec gravity) {
    if (ball->state == BALL_REMOVED)
        return 0;
    return ball->mass * (vec_square(ball->velocity) / 2 - vec_dot(gravity, ball->position));
}

static void write_energy(Panel *panel, const Sim *sim, const BallView *ball) {
    Vec gravity = sim_physics(sim).gravity;
    Figure own = figure(energy(ball, gravity));
    if (sim_ball_count(sim) == 1) {
        panel_value(panel, INK_TEXT, "energy", "%s", own.text);
        return;
    }
    double total = 0;
    for (int i = 0; i < sim_ball_count(sim); i++) {
        BallView each = sim_ball(sim, i);
        total += energy(&each, gravity);
    }
    panel_value(panel, INK_TEXT, "energy", "%s of %s", own.text, figure(total).text);
}

static void write_ball(const TableView *table, Panel *panel) {
    static const char *const states[] = {[BALL_FLYING] = "",
                                         [BALL_SLIDING] = ", sliding",
                                         [BALL_RESTING] = ", at rest",
                                         [BALL_EXITED] = ", gone"};
    const Sim *sim = table_sim(table);
    BallView ball = sim_ball(sim, table->ball);
    uint32_t triangle = sim_ball_triangle(sim, table->ball);
    char heading[80], where[32] = "";
    if (triangle != MESH_NONE && table->show_mesh)
        snprintf(where, sizeof where, " in triangle %u", (unsigned)triangle);
    snprintf(heading, sizeof heading, "Ball %d%s%s", table->ball, where, states[ball.state]);
    panel_heading(panel, heading);
    panel_vector(panel, INK_TEXT, "", "position", ball.position);
    panel_vector(panel, INK_TEXT, "", "velocity", ball.velocity);
    panel_vector(panel, INK_TEXT, "", "acceleration", ball.acceleration);
    panel_value(panel, INK_TEXT, "speed", "%s", figure(vec_length(ball.velocity)).text);
    write_energy(panel, sim, &ball);
    double wait = sim_time_to_wall(sim, table->ball);
    panel_value(panel, INK_TEXT, "next wall in", isfinite(wait) ? "%s s" : "–", figure(wait).text);
}

void readout_write(const TableView *table, Panel *panel) {
    const Event *bounce = table_bounce(table);
    if (bounce) {
        write_bounce(table, panel, bounce);
    } else {
        panel_heading(panel, "No bounce yet");
        panel_paragraph(panel, INK_DIM, "n runs to the next bounce, and d explains it.");
    }
    panel->line = BOUNCE_ROWS;
    if (table_has_ball(table))
        write_ball(table, panel);
    else
        panel_heading(panel, "No ball");
    panel->line = READOUT_ROWS;
}
