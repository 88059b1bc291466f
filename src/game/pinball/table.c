#include "game/pinball/table.h"

Vec pinball_launch(const PinballGame *game) {
    const Level *level = game->referee.level;
    if (!vec_is_zero(level->pinball.launch))
        return level->pinball.launch;
    double size = box_diagonal(world_bounds(sim_world(game->referee.sim)));
    return vec_scale(vec_unit(level->gravity), -sqrt(2 * vec_length(level->gravity) * size));
}

int pinball_balls_in_play(const PinballGame *game) {
    int count = game->loaded;
    for (int ball = 0; ball < sim_ball_count(game->referee.sim); ball++)
        count += pinball_is_on_table(game, ball);
    return count;
}

const Zone *table_find(const Level *level, ZoneRole role) {
    for (size_t i = 0; i < level->zones.count; i++)
        if (level->zones.items[i].role == role)
            return &level->zones.items[i];
    return NULL;
}

// Every ball in play counts the points again, which is the prize of a multiball.
double table_award(PinballGame *game, Vec at, double points) {
    points *= game->tilted ? 0 : game->multiplier * pinball_balls_in_play(game);
    game->score += points;
    referee_show_points(&game->referee, at, points, false);
    return points;
}

void table_light_jackpot(PinballGame *game) {
    game->jackpot_lit = table_find(game->referee.level, ZONE_JACKPOT) != NULL;
    if (game->jackpot_lit)
        referee_call(&game->referee, "The jackpot is lit");
}

bool table_near_multiball(PinballGame *game) {
    if (++game->banks < game->referee.level->pinball.multiball)
        return false;
    referee_banner(&game->referee, "MULTIBALL");
    game->banks = 0;
    game->loaded += PINBALL_MAX_BALLS - 1;
    table_light_jackpot(game);
    return true;
}
