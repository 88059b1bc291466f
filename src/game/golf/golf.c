#include "game/golf/golf.h"

#include "check/tee.h"
#include "game/sandbox.h"

static const double fetch_seconds = 1;
static const double roll_limit = 20; // seconds; on ice or among bumpers a ball may never stop

static void enter(GolfGame *game, GolfPhase phase, double alarm) {
    game->phase = phase;
    game->since = referee_time(&game->referee);
    referee_set_alarm(&game->referee, alarm);
}

// Goes on to a phase, unless the strokes have run out.
static void play_on(GolfGame *game, GolfPhase phase, double alarm) {
    if (game->strokes < golf_stroke_limit(game)) {
        enter(game, phase, alarm);
        return;
    }
    game->strokes = golf_stroke_limit(game);
    sim_remove_ball(game->referee.sim, 0);
    enter(game, GOLF_PICKED_UP, INFINITY);
}

static void lift_ball(GolfGame *game) {
    game->sunk = sim_ball_position(game->referee.sim, 0);
    sim_remove_ball(game->referee.sim, 0);
}

// A ball that was lost with no putt since it was put down is not the player's fault.
static void fetch(GolfGame *game, bool costs, const char *call) {
    costs &= game->struck;
    referee_call(&game->referee, "%s %s", call, costs ? "That costs a stroke" : "Play it again");
    game->strokes += costs;
    game->struck = false;
    lift_ball(game);
    referee_show_points(&game->referee, game->sunk, costs, true);
    play_on(game, GOLF_FETCHING, fetch_seconds);
}

const char *golf_score_name(int strokes, int par) {
    static const char *const names[] = {"Albatross!", "Eagle!",       "Birdie!",   "Par",
                                        "Bogey",      "Double bogey", "In at last"};
    return strokes == 1 ? "Hole in one!" : names[(int)clamp(strokes - par, -3, 3) + 3];
}

static void sink(GolfGame *game) {
    lift_ball(game);
    game->strokes += game->strokes == 0; // an obstacle knocked it in from the tee
    enter(game, GOLF_HOLED, INFINITY);
    int par = game->referee.level->golf.par;
    if (game->strokes <= par)
        referee_banner(&game->referee, "%s", golf_score_name(game->strokes, par));
}

static bool is_in_cup(const Referee *referee) {
    int zone = sim_ball(referee->sim, 0).zone;
    return zone != NO_INDEX && referee->level->zones.items[zone].role == ZONE_CUP;
}

static void on_event(Referee *referee, const Event *event) {
    GolfGame *game = (GolfGame *)referee;
    ZoneRole entered = referee_entered(referee, event);
    if (game->phase > GOLF_ROLLING)
        return;
    if (is_in_cup(referee) && vec_length(event->velocity) <= game->cup_speed)
        sink(game);
    else if (entered == ZONE_CUP)
        referee_call(referee, "Too fast for the cup");
    else if (entered == ZONE_WATER)
        fetch(game, true, "Splash!");
    else if (event->kind == EVENT_EXIT)
        fetch(game, true, "Out of bounds.");
    else if (event->kind == EVENT_REST && game->phase == GOLF_ROLLING)
        play_on(game, GOLF_AIMING, INFINITY);
    else if (event_reflects(event) && game->phase == GOLF_AIMING) // knocked by an obstacle
        enter(game, GOLF_ROLLING, roll_limit);
}

static bool is_rolling_off(const GolfGame *game) {
    return !vec_is_zero(sim_ball(game->referee.sim, 0).velocity);
}

// The nearest place to a point, on its side of the walls, where the ball stays; or else the point.
static Vec nearest_lie(const GolfGame *game, Vec point) {
    enum { TRIES = 4000 };
    static const double golden_angle = 137.50776405;
    const Sim *sim = game->referee.sim;
    double spacing = box_diagonal(world_bounds(sim_world(sim))) / 2 / sqrt(TRIES);
    for (int tries = 0; tries < TRIES; tries++) { // spiralling outwards
        Vec place = vec_along(point, vec_from_degrees(golden_angle * tries), spacing * sqrt(tries));
        if (!sandbox_is_walled_off(sim, point, place) && tee_holds(sim, place))
            return place;
    }
    return point;
}

// False while an obstacle is in the way.
static bool put_back(GolfGame *game) {
    Sim *sim = game->referee.sim;
    if (!sim_place_ball(sim, 0, game->lie, vec(0, 0)))
        return false;
    game->lie = nearest_lie(game, game->lie);
    return sim_place_ball(sim, 0, game->lie, vec(0, 0));
}

static void strike(GolfGame *game) {
    Referee *referee = &game->referee;
    double roll = game->reach * game->putt.power / GOLF_POWER;
    Vec direction = vec_from_degrees(golf_degrees(game->putt.aim));
    if (!is_rolling_off(game))
        game->lie = sim_ball_position(referee->sim, 0);
    game->strokes++;
    game->struck = true;
    sim_set_velocity(referee->sim, 0,
                     vec_scale(direction, sqrt(2 * referee->level->friction * roll)));
    enter(game, GOLF_ROLLING, roll_limit);
}

static void on_alarm(Referee *referee) {
    GolfGame *game = (GolfGame *)referee;
    if (game->phase == GOLF_WAITING)
        strike(game);
    else if (game->phase == GOLF_ROLLING)
        fetch(game, false, "The ball would not stop.");
    else if (put_back(game))
        enter(game, GOLF_AIMING, INFINITY);
    else if (referee_time(referee) < game->since + roll_limit) // an obstacle is passing
        referee_set_alarm(referee, fetch_seconds / 7);
    else {
        game->strokes = golf_stroke_limit(game);
        enter(game, GOLF_PICKED_UP, INFINITY);
    }
}

static bool act(void *state, const Action *action) {
    GolfGame *game = state;
    if (game->phase != GOLF_AIMING)
        return false;
    game->putt = (Putt){(int)action->vector.x, (int)action->vector.y, action->value};
    if (game->putt.wait > 0)
        enter(game, GOLF_WAITING, game->putt.wait);
    else
        strike(game);
    return true;
}

static void *copy(const void *state) {
    return referee_copy(state, sizeof(GolfGame));
}

const Rules golf_rules = {copy, referee_free, referee_sim, referee_next, act, .only_moves = false};

GolfGame *golf_new(const World *world) {
    static const RefereeOps ops = {.on_event = on_event, .on_alarm = on_alarm};
    const Level *level = world_level(world);
    GolfGame *game = memory_new(1, sizeof *game);
    game->referee = referee_start(&ops, world, 0);
    game->reach =
        level->golf.reach > 0 ? level->golf.reach : 1.5 * box_diagonal(world_bounds(world));
    double overrun = level->golf.overrun > 0 ? level->golf.overrun : game->reach / 8;
    game->cup_speed = sqrt(2 * level->friction * overrun);
    sim_set_velocity(game->referee.sim, 0, vec(0, 0));
    game->lie = nearest_lie(game, level->balls.items[0].position);
    return game;
}

void golf_resume(GolfGame *game, int strokes, Vec lie) {
    if (strokes == 0)
        return;
    game->strokes = strokes;
    lie = nearest_lie(game, lie);
    if (sim_place_ball(game->referee.sim, 0, lie, vec(0, 0)))
        game->lie = lie;
    play_on(game, GOLF_AIMING, INFINITY);
}

Action golf_action(Putt putt) {
    return (Action){.vector = vec(putt.aim, putt.power), .value = putt.wait};
}

int golf_aim_along(Vec direction) {
    return (int)(lround(vec_degrees(direction) / 360 * GOLF_TURN) + GOLF_TURN) % GOLF_TURN;
}

Vec golf_cup(const Level *level, Vec point) {
    Vec nearest = vec(INFINITY, INFINITY);
    for (size_t i = 0; i < level->zones.count; i++) {
        if (level->zones.items[i].role != ZONE_CUP)
            continue;
        Vec cup = box_center(outline_bounds(&level->zones.items[i].outline));
        if (vec_distance(cup, point) < vec_distance(nearest, point))
            nearest = cup;
    }
    return nearest;
}

static GolfGame *after_putt(const GolfGame *game, Putt putt) {
    GolfGame *after = copy(game);
    Action action = golf_action(putt);
    act(after, &action);
    return after;
}

static GolfGame *play_out(GolfGame *game, long *work) {
    enum { MAX_EVENTS = 20000 }; // between bumpers, a ball can gain speed without end
    Event event;
    for (long limit = *work + MAX_EVENTS;
         *work < limit && game->phase != GOLF_AIMING && !golf_is_over(game); ++*work)
        referee_next(game, game->referee.alarm, &event);
    return game;
}

GolfGame *golf_try(const GolfGame *game, Putt putt, long *work) {
    return play_out(after_putt(game, putt), work);
}

GolfGame *golf_outcome(const GolfGame *game) {
    return play_out(copy(game), &(long){0});
}

bool golf_preview(const GolfGame *game, Putt putt, double length, double rebound, Points *path) {
    enum { MAX_POINTS = 1000 };
    GolfGame *after = after_putt(game, putt);
    Referee *referee = &after->referee;
    referee_run(referee, referee_time(referee) + putt.wait);
    Vec from = sim_ball_position(referee->sim, 0);
    array_push(path, from);
    for (int i = 0; i < MAX_POINTS && length > 0 && after->phase == GOLF_ROLLING; i++) {
        Event event;
        bool bounces =
            referee_next(after, referee_time(referee) + 0.02, &event) && event_reflects(&event);
        Vec to = after->phase > GOLF_ROLLING ? after->sunk : sim_ball_position(referee->sim, 0);
        if (after->phase == GOLF_PICKED_UP)
            break;
        double step = vec_distance(from, to);
        array_push(path, step > length ? vec_lerp(from, to, length / step) : to);
        length = lesser(length - step, bounces ? rebound : INFINITY);
        from = to;
    }
    bool stops = after->phase == GOLF_AIMING && length >= 0;
    referee_free(after);
    return stops;
}
