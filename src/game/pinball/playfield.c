#include "game/pinball/playfield.h"

#include <string.h>

#include "game/pinball/shots.h"
#include "geom/polygon.h"

static const double bank_seconds = 1.5;   // that a bank stays down
static const double rattle_seconds = 0.1; // hits on one wall this close together score once

static bool share_bank(const Wall *target, const Wall *other) {
    return other->role == WALL_TARGET &&
           strcmp(target->name ? target->name : "", other->name ? other->name : "") == 0;
}

static void complete_bank(PinballGame *game, const Wall *target, Vec at) {
    Referee *referee = &game->referee;
    for (size_t i = 0; i < referee->level->walls.count; i++) {
        const Wall *wall = &referee->level->walls.items[i];
        if (share_bank(target, wall)) {
            game->walls[i].close_at = referee_time(referee) + bank_seconds;
            table_award(game, at, 2.0 * wall->score);
        }
    }
    if (game->tilted)
        return;
    bool multiball = pinball_balls_in_play(game) > 1;
    if (multiball && table_find(referee->level, ZONE_JACKPOT)) {
        table_light_jackpot(game);
    } else if (multiball) {
        referee_banner(referee, "JACKPOT %.0f", table_award(game, at, 10.0 * target->score));
    } else if (table_find(referee->level, ZONE_LOCK)) {
        if (!game->lock_lit)
            referee_banner(referee, "LOCK IS LIT");
        game->lock_lit = true;
    } else if (!table_near_multiball(game)) {
        referee_call(referee, "Bank down");
    }
}

static void drop_target(PinballGame *game, int number, Vec at) {
    Referee *referee = &game->referee;
    const Wall *walls = referee->level->walls.items;
    sim_open_wall(referee->sim, number, true);
    for (int i = 0; i < (int)referee->level->walls.count; i++)
        if (share_bank(&walls[number], &walls[i]) &&
            (!sim_wall_is_open(referee->sim, i) || game->walls[i].close_at < INFINITY))
            return;
    complete_bank(game, &walls[number], at);
}

void playfield_score_gates(PinballGame *game, int ball) {
    const Level *level = game->referee.level;
    Vec from = game->watches[ball].seen, to = sim_ball_position(game->referee.sim, ball);
    game->watches[ball].seen = to;
    for (const Wall *wall = level->walls.items; wall < array_end(&level->walls); wall++)
        for (size_t i = 0; wall->one_way && wall->score && i < outline_segments(&wall->outline);
             i++)
            if (segments_cross(wall->outline.points.items[i], outline_end(&wall->outline, i), from,
                               to))
                table_award(game, to, wall->score);
}

static void hit_wall(PinballGame *game, const Event *event) {
    const Wall *wall = &game->referee.level->walls.items[event->wall];
    if (event->time > game->walls[event->wall].hit_at + rattle_seconds)
        table_award(game, event->position, wall->score);
    game->walls[event->wall].hit_at = event->time;
    if (wall->role == WALL_TARGET)
        drop_target(game, event->wall, event->position);
}

static void light_lane(PinballGame *game, int lane) {
    const Level *level = game->referee.level;
    game->lit[lane] = true;
    for (size_t i = 0; i < level->zones.count; i++)
        if (level->zones.items[i].role == ZONE_LANE && !game->lit[i])
            return;
    memset(game->lit, 0, level->zones.count * sizeof *game->lit);
    game->multiplier += game->multiplier < PINBALL_MAX_MULTIPLIER;
    referee_banner(&game->referee, "SCORES ×%d", game->multiplier);
}

void playfield_see(PinballGame *game, const Event *event) {
    const Level *level = game->referee.level;
    if (zone_role_is_shot(referee_entered(&game->referee, event))) {
        shots_enter(game, event);
    } else if (event->kind == EVENT_ZONE && event->zone != NO_INDEX) {
        table_award(game, event->position, level->zones.items[event->zone].score);
        if (level->zones.items[event->zone].role == ZONE_LANE && !game->tilted)
            light_lane(game, event->zone);
    } else if (event_reflects(event) && event->wall != NO_INDEX) {
        hit_wall(game, event);
    } else if (event_reflects(event) && event->mover != NO_INDEX) {
        table_award(game, event->position, level->movers.items[event->mover].score);
    }
}

void playfield_close_walls(PinballGame *game) {
    double now = referee_time(&game->referee);
    for (size_t i = 0; i < game->referee.level->walls.count; i++)
        if (game->walls[i].close_at <= now && sim_open_wall(game->referee.sim, (int)i, false))
            game->walls[i].close_at = INFINITY;
}

void playfield_shift_lanes(PinballGame *game, Side side) {
    const Level *level = game->referee.level;
    bool *previous = NULL;
    for (size_t step = 0; step < level->zones.count; step++) {
        size_t i = side == SIDE_LEFT ? step : level->zones.count - 1 - step;
        if (level->zones.items[i].role != ZONE_LANE)
            continue;
        if (previous) {
            bool carried = *previous;
            *previous = game->lit[i];
            game->lit[i] = carried;
        }
        previous = &game->lit[i];
    }
}
