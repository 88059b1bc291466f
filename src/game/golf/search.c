// A beam search: fan out putts from a few lies, keep the lies that are nearest to the cup, and
// repeat. When that fails it starts again with a finer fan and a wider beam.
#include "game/golf/search.h"

#include "game/golf/route.h"

enum {
    MAX_BEAM = 8,
    FIRST_AIMS = 45, // in the first fan; each later one has twice as many
    PASSES = 4,
    POWER_STEP = 5,
    WORK_LIMIT = 1500000, // events
    WAITS = 8,            // moments tried, where obstacles move
};
static const double wait_step = 0.25;

typedef struct {
    GolfGame *game;
    Plan plan;
    double distance; // to the cup
} Lie;

typedef struct {
    Lie lies[MAX_BEAM]; // the nearest first
    int count;
} Beam;

typedef struct {
    Route *route;
    int pass;
    long work;
    Beam next;
    Plan best;
    double nearest; // how near `best` gets
    bool holed;
} Search;

static bool is_done(const Search *search) {
    return search->holed || search->work > WORK_LIMIT;
}

static Vec position_of(const Lie *lie) {
    return sim_ball_position(lie->game->referee.sim, 0);
}

static void drop(Beam *beam, int index) {
    referee_free(beam->lies[index].game);
    for (beam->count--; index < beam->count; index++)
        beam->lies[index] = beam->lies[index + 1];
}

static void empty(Beam *beam) {
    while (beam->count > 0)
        drop(beam, 0);
}

// Takes the lie if it is among the best. Of lies close together, one is enough.
static bool admit(Beam *beam, int width, const Lie *lie) {
    int rival = beam->count == width ? width - 1 : NO_INDEX;
    for (int i = beam->count - 1; i >= 0; i--)
        if (vec_distance(position_of(&beam->lies[i]), position_of(lie)) < lie->game->reach / 25)
            rival = i;
    if (rival != NO_INDEX && beam->lies[rival].distance <= lie->distance)
        return false;
    if (rival != NO_INDEX)
        drop(beam, rival);
    int place = beam->count++;
    for (; place > 0 && beam->lies[place - 1].distance > lie->distance; place--)
        beam->lies[place] = beam->lies[place - 1];
    beam->lies[place] = *lie;
    return true;
}

// How far from the cup a putt has left the ball; INFINITY if it has cost more than one stroke.
static double distance_left(const Route *route, const GolfGame *before, const GolfGame *after) {
    const Sim *sim = after->referee.sim;
    if (after->phase == GOLF_HOLED)
        return 0;
    if (after->phase != GOLF_AIMING || after->strokes != before->strokes + 1)
        return INFINITY;
    return route_distance(route, sim_ball_position(sim, 0));
}

static int aim_at_cup(const GolfGame *game) {
    Vec ball = sim_ball_position(game->referee.sim, 0);
    return golf_aim_along(vec_sub(golf_cup(game->referee.level, ball), ball));
}

static void try_putt(Search *search, const Lie *from, Putt putt) {
    if (is_done(search))
        return;
    Lie lie = {.game = golf_try(from->game, putt, &search->work), .plan = from->plan};
    lie.plan.putts[lie.plan.count++] = putt;
    lie.distance = distance_left(search->route, from->game, lie.game);
    search->holed = lie.game->phase == GOLF_HOLED;
    if (search->holed || lie.distance < search->nearest) {
        search->best = lie.plan;
        search->nearest = lie.distance;
    }
    if (lie.distance == INFINITY || !admit(&search->next, 2 * search->pass + 2, &lie))
        referee_free(lie.game);
}

static void try_straight(Search *search, const Lie *from) {
    int aim = aim_at_cup(from->game);
    for (int power = 1; power <= GOLF_POWER; power++)
        try_putt(search, from, (Putt){aim, power, 0});
}

// Each power's fan is turned a little from the last, so that together they leave no wide gap.
static void try_fan(Search *search, const Lie *from) {
    int gap = GOLF_TURN / (FIRST_AIMS << search->pass), tried = 0;
    int waits = from->game->referee.level->movers.count > 0 ? WAITS : 1;
    for (int power = POWER_STEP - search->pass; power <= GOLF_POWER; power += POWER_STEP)
        for (int aim = power * 29 / POWER_STEP % gap; aim < GOLF_TURN; aim += gap)
            try_putt(search, from, (Putt){aim, power, tried++ % waits * wait_step});
}

static void run_pass(Search *search, const GolfGame *game, int strokes) {
    Beam beam = {.lies = {{.game = golf_rules.copy(game)}}, .count = 1};
    for (int stroke = 0; stroke < strokes && !is_done(search); stroke++) {
        search->next.count = 0;
        for (int i = 0; i < beam.count; i++)
            try_straight(search, &beam.lies[i]);
        for (int i = 0; i < beam.count; i++)
            try_fan(search, &beam.lies[i]);
        empty(&beam);
        beam = search->next;
    }
    empty(&beam);
}

bool golf_search(const GolfGame *game, int strokes, Plan *plan) {
    Search search = {.route = route_new(sim_world(game->referee.sim)), .nearest = INFINITY};
    for (; search.pass < PASSES && !is_done(&search); search.pass++)
        run_pass(&search, game, strokes);
    route_free(search.route);
    *plan = search.best;
    return search.holed;
}

static int aim_along_route(const GolfGame *game) {
    enum { COMPASS = 8, PROBE_POWER = 12 };
    const Sim *sim = game->referee.sim;
    Route *route = route_new(sim_world(sim));
    Vec ball = sim_ball_position(sim, 0);
    double way = route_distance(route, ball), nearest = INFINITY;
    bool direct = way < 1.25 * vec_distance(ball, golf_cup(game->referee.level, ball));
    int best = aim_at_cup(game);
    for (int aim = 0; aim < GOLF_TURN && !direct; aim += GOLF_TURN / COMPASS) {
        long work = 0;
        GolfGame *after = golf_try(game, (Putt){aim, PROBE_POWER, 0}, &work);
        double distance = distance_left(route, game, after);
        best = distance < nearest ? aim : best;
        nearest = lesser(nearest, distance);
        referee_free(after);
    }
    route_free(route);
    return best;
}

// Whether a putt loses the ball, or its aim holes out from the tee at any power.
static bool is_loss_or_ace(const GolfGame *game, Putt putt, long *work) {
    GolfGame *after = golf_try(game, putt, work);
    bool found = after->strokes > game->strokes + 1;
    referee_free(after);
    for (putt.power = POWER_STEP; putt.power <= GOLF_POWER && game->strokes == 0 && !found;
         putt.power += POWER_STEP) {
        after = golf_try(game, putt, work);
        found = after->phase == GOLF_HOLED;
        referee_free(after);
    }
    return found;
}

Putt golf_first_putt(const GolfGame *game) {
    enum { SWING = GOLF_TURN / 60, SWINGS = 11, QUICK_WORK = WORK_LIMIT / 30 };
    static const int powers[] = {30, 40, 20, 50, 10, 5};
    int onward = aim_along_route(game);
    long work = 0;
    for (size_t i = 0; i < COUNT_OF(powers); i++)
        for (int swing = 1; swing <= SWINGS && work < QUICK_WORK; swing++) { // to each side in turn
            int aim = onward + swing / 2 * (swing % 2 ? -SWING : SWING);
            Putt putt = {(aim + GOLF_TURN) % GOLF_TURN, powers[i], 0};
            if (!is_loss_or_ace(game, putt, &work))
                return putt;
        }
    return (Putt){onward, powers[0], 0};
}
