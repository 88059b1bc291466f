#include "game/pinball/playfield.h"

#include <string.h>

#include "geom/polygon.h"

static const double bank_seconds = 1.5;   // that a bank stays down
static const double rattle_seconds = 0.1; // hits on one wall this close together score once

// Every ball in play counts the points again, which is the prize of a multiball.
static void award(PinballGame *game, double points) {
    if (!game->tilted)
        game->score += points * game->multiplier * pinball_balls_in_play(game);
}

static bool share_bank(const Wall *target, const Wall *other) {
    return other->role == WALL_TARGET &&
           strcmp(target->name ? target->name : "", other->name ? other->name : "") == 0;
}

static void complete_bank(PinballGame *game, const Wall *target) {
    Referee *referee = &game->referee;
    for (size_t i = 0; i < referee->level->walls.count; i++) {
        const Wall *wall = &referee->level->walls.items[i];
        if (share_bank(target, wall)) {
            game->walls[i].close_at = referee_time(referee) + bank_seconds;
            award(game, 2.0 * wall->score);
        }
    }
    if (game->tilted)
        return;
    if (pinball_balls_in_play(game) > 1) {
        referee_call(referee, "Jackpot!");
        award(game, 10.0 * target->score);
    } else if (++game->banks < referee->level->pinball.multiball) {
        referee_call(referee, "Bank down");
    } else {
        referee_call(referee, "MULTIBALL!");
        game->banks = 0;
        game->loaded += PINBALL_MAX_BALLS - 1;
    }
}

static void drop_target(PinballGame *game, int number) {
    Referee *referee = &game->referee;
    const Wall *walls = referee->level->walls.items;
    sim_open_wall(referee->sim, number, true);
    for (int i = 0; i < (int)referee->level->walls.count; i++)
        if (share_bank(&walls[number], &walls[i]) &&
            (!sim_wall_is_open(referee->sim, i) || game->walls[i].close_at < INFINITY))
            return;
    complete_bank(game, &walls[number]);
}

void playfield_score_gates(PinballGame *game, int ball) {
    const Level *level = game->referee.level;
    Vec from = game->watches[ball].seen, to = sim_ball_position(game->referee.sim, ball);
    game->watches[ball].seen = to;
    for (const Wall *wall = level->walls.items; wall < level->walls.items + level->walls.count;
         wall++)
        for (size_t i = 0; wall->one_way && wall->score && i < outline_segments(&wall->outline);
             i++)
            if (segments_cross(wall->outline.points.items[i], outline_end(&wall->outline, i), from,
                               to))
                award(game, wall->score);
}

static void hit_wall(PinballGame *game, const Event *event) {
    const Wall *wall = &game->referee.level->walls.items[event->wall];
    if (event->time > game->walls[event->wall].hit_at + rattle_seconds)
        award(game, wall->score);
    game->walls[event->wall].hit_at = event->time;
    if (wall->role == WALL_TARGET)
        drop_target(game, event->wall);
}

static void light_lane(PinballGame *game, int lane) {
    const Level *level = game->referee.level;
    game->lit[lane] = true;
    for (size_t i = 0; i < level->zones.count; i++)
        if (level->zones.items[i].role == ZONE_LANE && !game->lit[i])
            return;
    memset(game->lit, 0, level->zones.count * sizeof *game->lit);
    game->multiplier += game->multiplier < PINBALL_MAX_MULTIPLIER;
    referee_call(&game->referee, "All lanes lit: scores ×%d", game->multiplier);
}

void playfield_see(PinballGame *game, const Event *event) {
    const Level *level = game->referee.level;
    if (event->kind == EVENT_ZONE && event->zone != NO_INDEX) {
        award(game, level->zones.items[event->zone].score);
        if (level->zones.items[event->zone].role == ZONE_LANE && !game->tilted)
            light_lane(game, event->zone);
    } else if (event_reflects(event) && event->wall != NO_INDEX) {
        hit_wall(game, event);
    } else if (event_reflects(event) && event->mover != NO_INDEX) {
        award(game, level->movers.items[event->mover].score);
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
