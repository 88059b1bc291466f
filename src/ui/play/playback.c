// Running, pausing, stepping and rewinding.
#include <stdio.h>

#include "base/clock.h"
#include "ui/play/parts.h"

enum { SLOWEST = -7, FASTEST = 10 }; // powers of two
enum { RETRACED_BOUNCES = 5000 };    // at most, to bring back a trail
// Real seconds that the simulation may take: in a frame, and in a step by key.
static const double FRAME_BUDGET = 0.010, STEP_BUDGET = 0.25;
// Simulated seconds: between samples of the trail, and how far past the next wall a step looks.
static const double SAMPLE_SECONDS = 1.0 / 60, STEP_HORIZON = 600;

typedef enum { GOAL_NONE, GOAL_BOUNCE, GOAL_TRIANGLE } Goal;

typedef struct {
    Play *play;
    Goal goal;
} Search;

static bool is_goal(void *context, const Event *event) {
    const Search *search = context;
    int ball = search->play->ball;
    if (search->goal == GOAL_NONE || !event_concerns(event, ball))
        return false;
    return event_is_step_end(event) ||
           (search->goal == GOAL_TRIANGLE && event->kind == EVENT_CROSS);
}

static bool is_own_bounce(void *context, const Event *event) {
    return event_turns(event) && is_goal(&(Search){context, GOAL_BOUNCE}, event);
}

static bool observe(void *context, const Event *event) {
    Play *play = ((Search *)context)->play;
    trail_add_event(&play->trail, event);
    if (play->plot.recorder)
        recorder_see(play->plot.recorder, event);
    recent_note(&play->recent, play->ball, event);
    if (is_own_bounce(play, event)) {
        timeline_mark(play->timeline);
        play->bounce = *event;
        play->bounced = true;
    }
    return is_goal(context, event);
}

static double now(const Play *play) {
    return sim_time(play_sim(play));
}

static bool is_live(const Play *play) {
    return timeline_is_replaying(play->timeline) || play_shows_feedback(play) ||
           (play->ops->is_live ? play->ops->is_live(play) : sim_is_moving(play_sim(play)));
}

// Goes in strides, so that the trail follows a curved path; they lengthen on a long way.
// With no limit to the budget it always gets to `end`, even if all has come to rest.
static Seek advance(Play *play, double end, Goal goal, double budget) {
    Search search = {play, goal};
    Watcher watcher = {observe, &search, goal == GOAL_TRIANGLE, clock_seconds() + budget};
    double start = now(play);
    for (;;) {
        double stride = greater(SAMPLE_SECONDS, (now(play) - start) / 64);
        double until = end - now(play) < 1.5 * stride ? end : now(play) + stride;
        Seek outcome = timeline_advance(play->timeline, until, watcher);
        trail_sample(&play->trail, play_sim(play), play->ball);
        live_plot_sample(play);
        if (outcome != SEEK_ENDED || until == end || (isfinite(budget) && !is_live(play)))
            return outcome;
        if (clock_seconds() > watcher.deadline)
            return SEEK_LATE;
    }
}

static void step_forward(Play *play, Goal goal) {
    App *app = play->screen.app;
    double start = now(play);
    double wait = play_has_ball(play) ? sim_time_to_wall(play_sim(play), play->ball) : 0;
    double horizon = STEP_HORIZON + (isfinite(wait) ? wait : 0);
    if (!is_live(play))
        app_say(app, INK_WARNING, "Nothing is moving.");
    else if (advance(play, start + horizon, goal, STEP_BUDGET) != SEEK_FOUND)
        app_say(app, INK_WARNING, "The ball met nothing in %.3g s.", now(play) - start);
}

// After going back, the bounce on show may lie in the future.
static void recall_bounce(Play *play) {
    double present = now(play);
    if (play_bounce(play) && play->bounce.time <= present)
        return;
    play->bounced = recent_last_bounce(&play->recent, play->ball, &play->bounce);
    if (play->bounced || !play_has_ball(play) || sim_ball(play_sim(play), play->ball).bounces == 0)
        return;
    Watcher watcher = {is_own_bounce, play, false, clock_seconds() + STEP_BUDGET};
    play->bounced = timeline_rewind(play->timeline, watcher, &play->bounce) == SEEK_FOUND;
    timeline_advance(play->timeline, present, (Watcher){0});
}

// After going back beyond the trail's start, runs that stretch again, unless it is a busy one.
static void recall_trail(Play *play) {
    double present = now(play), from = greater(present - play->trail_seconds, 0);
    double bounces = (double)sim_bounces(play_sim(play)) * (present - from) / present;
    if (present > 0 && !trail_reaches(&play->trail, from) && bounces <= RETRACED_BOUNCES) {
        timeline_return(play->timeline, from);
        trail_free(&play->trail);
        recent_cut(&play->recent, now(play));
        trail_sample(&play->trail, play_sim(play), play->ball);
        advance(play, present, GOAL_NONE, INFINITY);
    }
    trail_cut(&play->trail, present);
    trail_sample(&play->trail, play_sim(play), play->ball);
}

// Straight to a stop that is remembered; any other must be searched for.
static Seek go_back(Play *play, Goal goal, Event *found) {
    if (goal == GOAL_BOUNCE && recent_before(&play->recent, play->ball, now(play), found)) {
        timeline_return(play->timeline, found->time);
        return SEEK_FOUND;
    }
    Search search = {play, goal};
    Watcher watcher = {is_goal, &search, goal == GOAL_TRIANGLE, clock_seconds() + STEP_BUDGET};
    return timeline_rewind(play->timeline, watcher, found);
}

static void step_back(Play *play, Goal goal) {
    double start = now(play);
    Event event;
    Seek outcome = go_back(play, goal, &event);
    recent_cut(&play->recent, outcome == SEEK_ENDED ? -INFINITY : now(play));
    if (outcome == SEEK_FOUND && event_turns(&event)) {
        play->bounce = event;
        play->bounced = true;
    }
    recall_bounce(play);
    recall_trail(play);
    if (outcome == SEEK_ENDED)
        app_say(play->screen.app, INK_TEXT, "This is the start.");
    else if (outcome == SEEK_LATE)
        app_say(play->screen.app, INK_TEXT, "The ball met nothing in %.3g s.", start - now(play));
}

// In a large crowd the way back to the last bounce is long, so it is gone while the player looks.
static bool prepare_step_back(Play *play, double budget) {
    Event last;
    return !recent_before(&play->recent, play->ball, now(play), &last) ||
           timeline_prepare(play->timeline, last.time, clock_seconds() + budget);
}

static Pace stand_still(Play *play) {
    play->pace = 1;
    if (!prepare_step_back(play, FRAME_BUDGET))
        return PACE_BUSY;
    if (!play->going_back)
        return PACE_IDLE;
    play->going_back = false;
    app_say(play->screen.app, INK_TEXT, "Back at the bounce before.");
    step_back(play, GOAL_BOUNCE);
    return PACE_CHANGED;
}

Pace playback_run(Play *play, double seconds) {
    play->going_back &= play->paused;
    if (play->paused || !is_live(play))
        return stand_still(play);
    if (seconds > 0) {
        double start = now(play), wanted = ldexp(seconds, play->speed);
        bool late = advance(play, start + wanted, GOAL_NONE, FRAME_BUDGET) == SEEK_LATE;
        double achieved = late ? (now(play) - start) / wanted : 1;
        play->pace += (achieved - play->pace) * lesser(2 * seconds, 1); // over half a second
    }
    return PACE_RUNNING;
}

static void step(void *self, const Input *input) {
    Play *play = self;
    Goal goal = input->key == 'n' || input->key == 'p' ? GOAL_BOUNCE : GOAL_TRIANGLE;
    // These keys lie beside a flipper's, and a slip must not break into a game.
    if (goal == GOAL_TRIANGLE && play->ops->is_under_way && !play->paused) {
        app_say(play->screen.app, INK_DIM, "To step by triangles, pause first with Space.");
        return;
    }
    if (!play_assist(play, "Step through the game"))
        return;
    play->paused = true;
    play->going_back = false;
    play->show_mesh |= goal == GOAL_TRIANGLE;
    (input->key == 'n' || input->key == '.' ? step_forward : step_back)(play, goal);
}

// A long way back is gone between frames, so that the keys still work.
static void step_by_key(void *self, const Input *input) {
    Play *play = self;
    if (input->key != 'p' || prepare_step_back(play, STEP_BUDGET)) {
        step(play, input);
    } else {
        play->paused = play->going_back = true;
        app_say(play->screen.app, INK_TEXT, "Going back. Space runs on instead.");
    }
}

void play_step_bounce(Play *play, bool back) {
    step(play, &(Input){.key = back ? 'p' : 'n'});
}

void play_rewind(Play *play, double seconds) {
    double time = now(play) - seconds;
    play->paused = true;
    timeline_return(play->timeline, time);
    recent_cut(&play->recent, now(play));
    recall_bounce(play);
    recall_trail(play);
    if (time <= 0)
        app_say(play->screen.app, INK_TEXT, "This is the start.");
}

static void toggle_pause(void *self, const Input *input) {
    Play *play = self;
    if (input->phase == INPUT_PRESS)
        play->paused = !play->paused;
}

static bool is_paused(const void *self) {
    return ((const Play *)self)->paused;
}

static void change_speed(void *self, const Input *input) {
    Play *play = self;
    int speed = (int)clamp(play->speed + (input->key == ']' ? 1 : -1), SLOWEST, FASTEST);
    if (speed >= 0 || play_assist(play, "Slow down"))
        play->speed = speed;
}

static void restart(void *self, const Input *input) {
    (void)input;
    if (play_give_up(self, "Restart"))
        play_restart(self);
}

static bool is_no_game(const void *self) {
    return !((const Play *)self)->ops->refereed;
}

static bool can_pause(const void *self) {
    return is_no_game(self) || is_live(self);
}

void playback_add_keys(Play *play, Keys *keys) {
    static const Binding bindings[] = {
        {{' '}, "space", "run", .run = toggle_pause, .applies = is_paused, .once = true},
        {{' '}, "space", "pause", "Pause, or run on", toggle_pause, can_pause, .once = true},
        {{' '}, .run = toggle_pause, .once = true},
        {{'n', 'p'},
         "n/p",
         "bounce",
         "Next, previous bounce",
         .run = step_by_key,
         .applies = is_no_game},
        {{'n', 'p'}, .run = step},
        {{'.', ','}, ". ,", NULL, "One triangle on, back", .run = step},
        {{']', '['}, "] [", NULL, "Faster, slower", .run = change_speed},
        {{'r'}, "r", NULL, "Restart", .run = restart},
    };
    keys_add(keys, "Time", bindings, COUNT_OF(bindings), play);
}

void playback_speed_text(const Play *play, char *text, size_t size) {
    snprintf(text, size, "%s%d×", play->speed < 0 ? "1/" : "", 1 << abs(play->speed));
}
