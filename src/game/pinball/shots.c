#include "game/pinball/shots.h"

#include "game/pinball/missions.h"

static const double shot_seconds = 0.8; // from a flipper; any later, it came by another way
static const double orbit_seconds = 3;  // from one end to the other
static const double full_spins = 25;    // for a ball as fast as the plunger's

bool shots_is_lit(const PinballGame *game, ZoneRole role) {
    const Mission *mission = missions_current(game);
    return role == ZONE_LOCK      ? game->lock_lit && pinball_balls_in_play(game) == 1
           : role == ZONE_JACKPOT ? game->jackpot_lit
                                  : mission && mission->shot == role;
}

int shots_next_combo(const PinballGame *game) {
    bool alive = referee_time(&game->referee) < game->combo_until;
    return alive ? game->combo + (game->combo < COMBO_MOST) : 1;
}

static void lock_ball(PinballGame *game, int ball) {
    sim_remove_ball(game->referee.sim, ball);
    game->loaded++;
    game->lock_lit = false;
    game->fresh = true;
    if (!table_near_multiball(game))
        referee_banner(&game->referee, "BALL %d LOCKED", game->banks);
}

// `turns` is 1 but for the spinner.
static void make_shot(PinballGame *game, const Event *event, int turns) {
    Referee *referee = &game->referee;
    const Zone *zone = &referee->level->zones.items[event->zone];
    bool lit = shots_is_lit(game, zone->role), jackpot = lit && zone->role == ZONE_JACKPOT;
    game->combo = shots_next_combo(game);
    game->combo_until = event->time + COMBO_SECONDS;
    game->made[zone->role] += turns;
    if (game->combo > 1)
        referee_call(referee, "Combo ×%d", game->combo);
    double points =
        table_award(game, event->position,
                    (jackpot ? JACKPOT_TIMES : turns) * game->combo * (double)zone->score);
    if (zone->role == ZONE_SPINNER)
        game->spun_at = event->time;
    if (jackpot) {
        game->jackpot_lit = false;
        referee_banner(referee, "JACKPOT %.0f", points);
    }
    if (lit && zone->role == ZONE_LOCK)
        lock_ball(game, event->ball);
    missions_note(game, event, turns);
}

void shots_enter(PinballGame *game, const Event *event) {
    const Level *level = game->referee.level;
    BallWatch *watch = &game->watches[event->ball];
    ZoneRole role = level->zones.items[event->zone].role;
    if (game->tilted)
        return;
    if (role == ZONE_ORBIT && event->zone != watch->shot_zone && event->time < watch->orbit_until) {
        watch->orbit_until = 0;
        make_shot(game, event, 1);
        return;
    }
    // Each stroke of a flipper makes one shot at most.
    if (vec_dot(event->velocity, level->gravity) >= 0 || watch->shot_at > watch->flipped_at ||
        event->time > watch->flipped_at + shot_seconds)
        return;
    watch->shot_at = event->time;
    watch->shot_zone = event->zone;
    double pace = lesser(vec_length(event->velocity) / vec_length(pinball_launch(game)), 2);
    if (role == ZONE_ORBIT)
        watch->orbit_until = event->time + orbit_seconds;
    else
        make_shot(game, event, role == ZONE_SPINNER ? (int)ceil(full_spins * pace) : 1);
}

void shots_count_bonus(PinballGame *game) {
    static const char *const names[ZONE_ROLES] = {[ZONE_ORBIT] = "orbit",
                                                  [ZONE_SPINNER] = "spin",
                                                  [ZONE_LOCK] = "lock shot",
                                                  [ZONE_JACKPOT] = "jackpot shot"};
    Referee *referee = &game->referee;
    referee_count(referee, game->tilted ? "Ball %d: tilt" : "Ball %d", game->ball);
    referee_count_line(referee, game->score - game->score_before, "scored");
    for (ZoneRole role = ZONE_ORBIT; role <= ZONE_JACKPOT; role++) {
        int made = game->made[role];
        game->made[role] = 0;
        if (made == 0 || game->tilted)
            continue;
        double bonus = (double)made * table_find(referee->level, role)->score * game->multiplier;
        referee_count_line(referee, bonus, "%d %s%s", made, names[role], made == 1 ? "" : "s");
        game->score += bonus;
    }
    game->score_before = game->score;
    game->jackpot_lit = false;
    game->combo_until = 0;
}
