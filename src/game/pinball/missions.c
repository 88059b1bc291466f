#include "game/pinball/missions.h"

static const Mission missions[MISSIONS] = {
    {"Spin the spinner", ZONE_SPINNER, 40},
    {"Shoot the orbit", ZONE_ORBIT, 3},
    {"Make shots in a row", ZONE_PLAIN, 3},
};
static const double prize_in_orbits = 5; // for the first; the second pays twice that, and so on

const Mission *missions_current(const PinballGame *game) {
    const Level *level = game->referee.level;
    bool offered = table_find(level, ZONE_ORBIT) && table_find(level, ZONE_SPINNER);
    return offered ? &missions[game->missions % MISSIONS] : NULL;
}

double missions_prize(const PinballGame *game) {
    return prize_in_orbits * (game->missions % MISSIONS + 1) *
           table_find(game->referee.level, ZONE_ORBIT)->score;
}

void missions_note(PinballGame *game, const Event *event, int times) {
    Referee *referee = &game->referee;
    const Mission *mission = missions_current(game);
    if (!mission)
        return;
    if (mission->shot == ZONE_PLAIN)
        game->progress = game->combo;
    else if (mission->shot == referee_entered(referee, event))
        game->progress += times;
    if (game->progress < mission->goal)
        return;
    table_award(game, event->position, missions_prize(game));
    referee_banner(referee, "MISSION %d DONE", game->missions % MISSIONS + 1);
    game->missions++;
    game->progress = 0;
    table_light_jackpot(game);
}
