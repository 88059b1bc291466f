#include "game/arcade/firing.h"

#include "game/sandbox.h"

static const double work_seconds = 0.01;
// The most in that time. Acting counts as 1, and looking at an object's name as a hundredth.
static const double most_work = 10000, work_of_a_name = 0.01;
static const double fan_degrees = 28; // between balls that are spawned together
enum { MOST_PENDING = 20000, PLACES_TRIED = 48 };

static const ArcadeRule *rule_of(const ArcadeGame *game, int rule) {
    return &game->referee.level->arcade.list.items[rule];
}

static int rule_count(const ArcadeGame *game) {
    return (int)game->referee.level->arcade.list.count;
}

// ---- Setting off ----

// Of those with one time, the first queued acts first.
static void queue(ArcadeGame *game, Firing firing) {
    if (game->pending.count >= MOST_PENDING) {
        game->last_rule = firing.rule;
        game->phase = ARCADE_BROKEN;
        return;
    }
    array_push(&game->pending, firing);
    Firing *slot = &game->pending.items[game->pending.count - 1];
    for (; slot > game->pending.items && slot[-1].time <= firing.time; slot--)
        *slot = slot[-1];
    *slot = firing;
}

static void set_off(ArcadeGame *game, Firing firing, double delay) {
    const ArcadeRule *rule = rule_of(game, firing.rule);
    if (game->spent[firing.rule] || game->pieces.remaining[firing.rule].without > 0 ||
        (rule->chance < 1 && random_between(&game->referee.random, 0, 1) >= rule->chance))
        return;
    game->spent[firing.rule] = rule->once;
    firing.time = referee_time(&game->referee) + delay;
    queue(game, firing);
}

void firing_start(ArcadeGame *game) {
    for (int i = 0; i < rule_count(game); i++)
        if (rule_of(game, i)->when == WHEN_TIME)
            queue(game, (Firing){rule_of(game, i)->after, i, true, .ball = NO_INDEX});
}

void firing_notice(ArcadeGame *game, When when, PieceId subject, int ball) {
    const GamePiece *by = piece_at(&game->pieces, (PieceId){PIECE_BALL, ball});
    GamePiece nothing = {0}, *piece = subject.kind ? piece_at(&game->pieces, subject) : &nothing;
    if (by->gone || piece->gone)
        return;
    piece->hits += piece->hits < INT32_MAX;
    BallView view = sim_ball(game->referee.sim, ball);
    for (int i = 0; i < rule_count(game); i++) {
        const ArcadeRule *rule = rule_of(game, i);
        if (rule->when == when && (!rule->what || name_matches(rule->what, piece->name)) &&
            (!rule->ball || name_matches(rule->ball, by->name)) &&
            (!rule->times || rule->times == piece->hits))
            set_off(game,
                    (Firing){0, i, false, subject, ball, by->serial, view.position,
                             .velocity = view.velocity},
                    rule->after);
    }
}

static void remove_piece(ArcadeGame *game, PieceId id) {
    if (!piece_remove(&game->pieces, game->referee.sim, id))
        return;
    for (int i = 0; i < rule_count(game); i++) {
        const ArcadeRule *rule = rule_of(game, i);
        if (rule->when == WHEN_GONE && game->pieces.remaining[i].what == 0 &&
            name_matches(rule->what, piece_at(&game->pieces, id)->name))
            set_off(game, (Firing){.rule = i, .ball = NO_INDEX}, rule->after);
    }
}

void firing_lose_ball(ArcadeGame *game, int ball) {
    firing_notice(game, WHEN_LOST, (PieceId){0}, ball);
    remove_piece(game, (PieceId){PIECE_BALL, ball});
}

// ---- Acting ----

typedef void Deed(ArcadeGame *game, PieceId id);

static void open_piece(ArcadeGame *game, PieceId id) {
    piece_open(&game->pieces, game->referee.sim, id);
}

static void close_piece(ArcadeGame *game, PieceId id) {
    piece_close(&game->pieces, game->referee.sim, id);
}

static void start_piece(ArcadeGame *game, PieceId id) {
    piece_start(&game->pieces, game->referee.sim, id);
}

static void do_to(ArcadeGame *game, const char *words, const Firing *firing, Deed *deed) {
    if (names_it(words)) {
        deed(game, firing->subject);
        return;
    }
    for (PieceKind kind = PIECE_WALL; words && kind < PIECE_KINDS; kind++)
        for (int i = 0; i < (int)game->pieces.of[kind].count; i++) {
            game->work += work_of_a_name;
            if (name_matches(words, game->pieces.of[kind].items[i].name))
                deed(game, (PieceId){kind, i});
        }
}

// The first try is the point itself. The rest go round it in widening rings, starting ahead.
static Vec place_near(Vec point, Vec ahead, double reach, int attempt) {
    enum { PER_RING = 12 };
    int ring = (attempt + PER_RING - 1) / PER_RING;
    Vec way = vec_turn(vec_is_zero(ahead) ? vec(0, 1) : vec_unit(ahead),
                       vec_from_degrees(360.0 * (attempt - 1) / PER_RING));
    return vec_along(point, way, 2.1 * reach * ring);
}

// It gives up on a ball for which there is no room near the point.
static void spawn(ArcadeGame *game, const ArcadeRule *rule, const Firing *firing, int model) {
    Sim *sim = game->referee.sim;
    const Ball *like = &game->referee.level->balls.items[model];
    bool by_ball = firing->serial != 0;
    Vec point = rule->has_at ? rule->at : by_ball ? firing->position : like->position;
    Vec velocity = rule->has_velocity ? rule->velocity
                   : by_ball          ? firing->velocity
                                      : like->velocity;
    // A ball that they split from keeps the middle of the fan.
    int first = by_ball && !rule->has_at && !rule->has_velocity, in_play = 0;
    for (size_t i = 0; i < game->pieces.of[PIECE_BALL].count; i++)
        in_play += !game->pieces.of[PIECE_BALL].items[i].gone;
    for (int i = first; i < first + rule->spawn && in_play++ < ARCADE_MAX_BALLS; i++) {
        int step = i % 2 ? (i + 1) / 2 : -i / 2;
        Vec own = vec_turn(velocity, vec_from_degrees(fan_degrees * step));
        for (int attempt = 0; attempt < PLACES_TRIED; attempt++, game->work++) {
            Vec at = place_near(point, own, ball_reach(like), attempt);
            if ((attempt == 0 || !sandbox_is_walled_off(sim, point, at)) &&
                pieces_add_ball(&game->pieces, sim, model, at, own) != NO_INDEX)
                break;
        }
    }
}

static void act_on_balls(ArcadeGame *game, const ArcadeRule *rule, const Firing *firing) {
    Sim *sim = game->referee.sim;
    PieceId id = {PIECE_BALL, firing->ball};
    const GamePiece *ball = firing->ball == NO_INDEX ? NULL : piece_at(&game->pieces, id);
    int model = ball ? ball->model : 0;
    if (ball) {
        Vec velocity = rule->has_velocity && !rule->spawn ? rule->velocity
                       : ball->gone                       ? firing->velocity
                                                          : sim_ball(sim, id.index).velocity;
        if (rule->has_move)
            pieces_place_ball(&game->pieces, sim, id.index, rule->move, velocity);
        else if (rule->has_velocity && !rule->spawn && !ball->gone)
            sim_set_velocity(sim, id.index, velocity);
        if (names_the_ball(rule->remove))
            remove_piece(game, id);
    }
    if (rule->spawn)
        spawn(game, rule, firing, model);
}

static void add_bonus(ArcadeGame *game) {
    Referee *referee = &game->referee;
    double bonus = (double)referee->level->arcade.player.bonus * game->balls_left;
    if (bonus > 0) {
        referee_count(referee, "Cleared");
        referee_count_line(referee, game->score, "scored");
        referee_count_line(referee, bonus, "%d unused", game->balls_left);
    }
    game->score += bonus;
}

static void act(ArcadeGame *game, Firing *firing) {
    const ArcadeRule *rule = rule_of(game, firing->rule);
    if (firing->ball != NO_INDEX &&
        piece_at(&game->pieces, (PieceId){PIECE_BALL, firing->ball})->serial != firing->serial)
        firing->ball = NO_INDEX;
    do_to(game, names_the_ball(rule->remove) ? NULL : rule->remove, firing, remove_piece);
    do_to(game, rule->open, firing, open_piece);
    do_to(game, rule->close, firing, close_piece);
    do_to(game, rule->start, firing, start_piece);
    act_on_balls(game, rule, firing);
    game->balls_left += game->balls_left < 1000 ? rule->balls : 0;
    game->score += rule->score;
    if (rule->end == END_WIN)
        add_bonus(game);
    if (rule->end != END_NONE)
        game->phase = rule->end == END_WIN ? ARCADE_WON : ARCADE_LOST;
    if (rule->say || rule->end != END_NONE) {
        game->message = rule->say;
        game->said_at = firing->time;
    }
    firing->score = game->score;
    if (rule->score && firing->serial) {
        referee_show_points(&game->referee, firing->position, rule->score, rule->score < 0);
        game->progress_at = firing->time;
    }
    if (game->listener)
        game->listener(game->context, firing);
}

static void ring_timer(ArcadeGame *game, Firing timer) {
    double every = rule_of(game, timer.rule)->every;
    set_off(game, (Firing){.rule = timer.rule, .ball = NO_INDEX}, 0);
    timer.time += every;
    if (every > 0 && !game->spent[timer.rule])
        queue(game, timer);
}

void firing_settle(ArcadeGame *game) {
    double now = referee_time(&game->referee);
    if (now >= game->work_since + work_seconds) {
        game->work = 0;
        game->work_since = now;
    }
    while (firing_due(game) <= now) {
        Firing firing = array_pop(&game->pending);
        game->last_rule = firing.rule;
        if (++game->work > most_work + (double)game->pieces.of[PIECE_WALL].count)
            game->phase = ARCADE_BROKEN;
        else if (firing.is_timer)
            ring_timer(game, firing);
        else
            act(game, &firing);
    }
}

double firing_due(const ArcadeGame *game) {
    bool waits = game->pending.count && !arcade_is_over(game);
    return waits ? game->pending.items[game->pending.count - 1].time : INFINITY;
}
