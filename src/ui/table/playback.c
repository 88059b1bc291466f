// Running, pausing, stepping and rewinding.
#include <stdio.h>

#include "base/clock.h"
#include "ui/table/parts.h"

enum { SLOWEST = -7, FASTEST = 10 }; // powers of two
enum { RETRACED_BOUNCES = 5000 };    // at most, to bring back a trail
// Real seconds that the simulation may take: in a frame, and in a step by key.
static const double FRAME_BUDGET = 0.010, STEP_BUDGET = 0.25;
// Simulated seconds: between samples of the trail, and how far past the next wall a step looks.
static const double SAMPLE_SECONDS = 1.0 / 60, STEP_HORIZON = 600;

typedef enum { GOAL_NONE, GOAL_BOUNCE, GOAL_TRIANGLE } Goal;

typedef struct {
    TableView *table;
    Goal goal;
} Errand;

static bool is_goal(void *context, const Event *event) {
    const Errand *errand = context;
    int ball = errand->table->ball;
    if (errand->goal == GOAL_NONE || !stops_concerns(event, ball))
        return false;
    return stops_counts(event) || (errand->goal == GOAL_TRIANGLE && event->kind == EVENT_CROSS);
}

static bool is_own_bounce(void *context, const Event *event) {
    return event_reflects(event) && is_goal(&(Errand){context, GOAL_BOUNCE}, event);
}

static bool observe(void *context, const Event *event) {
    TableView *table = ((Errand *)context)->table;
    trail_add_event(&table->trail, event);
    stops_note(&table->stops, table->ball, event);
    if (is_own_bounce(table, event)) {
        table->bounce = *event;
        table->bounced = true;
    }
    return is_goal(context, event);
}

static double now(const TableView *table) {
    return sim_time(table_sim(table));
}

static bool is_live(const TableView *table) {
    return timeline_is_replaying(table->timeline) ||
           (table->ops->is_live ? table->ops->is_live(table) : sim_is_moving(table_sim(table)));
}

// Goes in strides, so that the trail follows a curved path; they lengthen on a long way.
// With no limit to the budget it always gets to `end`, even if all has come to rest.
static Seek advance(TableView *table, double end, Goal goal, double budget) {
    Errand errand = {table, goal};
    Watcher watcher = {observe, &errand, goal == GOAL_TRIANGLE, clock_seconds() + budget};
    double start = now(table);
    for (;;) {
        double stride = greater(SAMPLE_SECONDS, (now(table) - start) / 64);
        double until = end - now(table) < 1.5 * stride ? end : now(table) + stride;
        Seek outcome = timeline_advance(table->timeline, until, watcher);
        trail_sample(&table->trail, table_sim(table), table->ball);
        if (outcome != SEEK_ENDED || until == end || (isfinite(budget) && !is_live(table)))
            return outcome;
        if (clock_seconds() > watcher.deadline)
            return SEEK_LATE;
    }
}

Pace playback_run(TableView *table, double seconds) {
    if (table->paused || !is_live(table)) {
        table->pace = 1;
        return PACE_IDLE;
    }
    if (seconds > 0) {
        double start = now(table), wanted = ldexp(seconds, table->speed);
        bool late = advance(table, start + wanted, GOAL_NONE, FRAME_BUDGET) == SEEK_LATE;
        double achieved = late ? (now(table) - start) / wanted : 1;
        table->pace += (achieved - table->pace) * lesser(2 * seconds, 1); // over half a second
    }
    return PACE_RUNNING;
}

static void step_forward(TableView *table, Goal goal) {
    App *app = table->screen.app;
    double start = now(table);
    double wait = table_has_ball(table) ? sim_time_to_wall(table_sim(table), table->ball) : 0;
    double horizon = STEP_HORIZON + (isfinite(wait) ? wait : 0);
    if (!is_live(table))
        app_say(app, INK_WARNING, "Nothing is moving.");
    else if (advance(table, start + horizon, goal, STEP_BUDGET) != SEEK_FOUND)
        app_say(app, INK_WARNING, "The ball met nothing in %.3g s.", now(table) - start);
}

// After going back, the bounce on show may lie in the future.
static void recall_bounce(TableView *table) {
    double present = now(table);
    if (table_bounce(table) && table->bounce.time <= present)
        return;
    table->bounced = stops_last_bounce(&table->stops, table->ball, &table->bounce);
    if (table->bounced || !table_has_ball(table) ||
        sim_ball(table_sim(table), table->ball).bounces == 0)
        return;
    Watcher watcher = {is_own_bounce, table, false, clock_seconds() + STEP_BUDGET};
    table->bounced = timeline_rewind(table->timeline, watcher, &table->bounce) == SEEK_FOUND;
    timeline_advance(table->timeline, present, (Watcher){0});
}

// After going back beyond the trail's start, runs that stretch again, unless it is a busy one.
static void recall_trail(TableView *table) {
    double present = now(table), from = greater(present - table->trail_seconds, 0);
    double bounces = (double)sim_bounces(table_sim(table)) * (present - from) / present;
    if (present > 0 && !trail_reaches(&table->trail, from) && bounces <= RETRACED_BOUNCES) {
        timeline_return(table->timeline, from);
        trail_free(&table->trail);
        stops_cut(&table->stops, now(table));
        trail_sample(&table->trail, table_sim(table), table->ball);
        advance(table, present, GOAL_NONE, INFINITY);
    }
    trail_cut(&table->trail, present);
    trail_sample(&table->trail, table_sim(table), table->ball);
}

// Straight to a stop that is remembered; any other must be searched for.
static Seek go_back(TableView *table, Goal goal, Event *found) {
    if (goal == GOAL_BOUNCE && stops_before(&table->stops, table->ball, now(table), found)) {
        timeline_return(table->timeline, found->time);
        return SEEK_FOUND;
    }
    Errand errand = {table, goal};
    Watcher watcher = {is_goal, &errand, goal == GOAL_TRIANGLE, clock_seconds() + STEP_BUDGET};
    return timeline_rewind(table->timeline, watcher, found);
}

static void step_back(TableView *table, Goal goal) {
    double start = now(table);
    Event event;
    Seek outcome = go_back(table, goal, &event);
    stops_cut(&table->stops, outcome == SEEK_ENDED ? -INFINITY : now(table));
    if (outcome == SEEK_FOUND && event_reflects(&event)) {
        table->bounce = event;
        table->bounced = true;
    }
    recall_bounce(table);
    recall_trail(table);
    if (outcome == SEEK_ENDED)
        app_say(table->screen.app, INK_TEXT, "This is the start.");
    else if (outcome == SEEK_LATE)
        app_say(table->screen.app, INK_TEXT, "The ball met nothing in %.3g s.", start - now(table));
}

static void step(void *self, const Input *input) {
    TableView *table = self;
    Goal goal = input->key == 'n' || input->key == 'p' ? GOAL_BOUNCE : GOAL_TRIANGLE;
    // These keys lie beside a flipper's, and a slip must not break into a game.
    if (goal == GOAL_TRIANGLE && table->ops->is_under_way && !table->paused) {
        app_say(table->screen.app, INK_DIM, "To step by triangles, pause first with Space.");
        return;
    }
    if (!table_assist(table, "Step through the game"))
        return;
    table->paused = true;
    table->show_mesh |= goal == GOAL_TRIANGLE;
    (input->key == 'n' || input->key == '.' ? step_forward : step_back)(table, goal);
}

void table_step_bounce(TableView *table, bool back) {
    step(table, &(Input){.key = back ? 'p' : 'n'});
}

static void toggle_pause(void *self, const Input *input) {
    TableView *table = self;
    if (input->phase == INPUT_PRESS)
        table->paused = !table->paused;
}

static bool is_paused(const void *self) {
    return ((const TableView *)self)->paused;
}

static void change_speed(void *self, const Input *input) {
    TableView *table = self;
    int speed = (int)clamp(table->speed + (input->key == ']' ? 1 : -1), SLOWEST, FASTEST);
    if (speed >= 0 || table_assist(table, "Slow down"))
        table->speed = speed;
}

static void restart(void *self, const Input *input) {
    (void)input;
    if (table_give_up(self, "Restart"))
        table_restart(self);
}

static bool is_no_game(const void *self) {
    return !((const TableView *)self)->ops->is_under_way;
}

void playback_add_keys(TableView *table, Keys *keys) {
    static const Binding bindings[] = {
        {{' '}, "space", "run", .run = toggle_pause, .applies = is_paused},
        {{' '}, "space", "pause", "Pause, or run on", .run = toggle_pause},
        {{'n', 'p'}, "n/p", "bounce", "Next, previous bounce", .run = step, .applies = is_no_game},
        {{'n', 'p'}, .run = step},
        {{'.', ','}, ". ,", NULL, "One triangle on, back", .run = step},
        {{']', '['}, "] [", NULL, "Faster, slower", .run = change_speed},
        {{'r'}, "r", NULL, "Restart", .run = restart},
    };
    keys_add(keys, "Time", bindings, COUNT_OF(bindings), table);
}

void playback_speed_text(const TableView *table, char *text, size_t size) {
    snprintf(text, size, "%s%d×", table->speed < 0 ? "1/" : "", 1 << abs(table->speed));
}
