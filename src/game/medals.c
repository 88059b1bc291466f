#include "game/medals.h"

#include "base/text.h"

Medals medals_for_golf(int par, int holes) {
    return (Medals){{NAN, par + holes, par, greater(par - ceil(holes / 3.0), holes)}};
}

// On the bundled tables, blind mashing often earns bronze, and seldom gold.
Medals medals_for_pinball(const Level *level) {
    static const double times[MEDALS] = {NAN, 2, 10, 40};
    double worth = 0;
    for (size_t i = 0; i < level->walls.count; i++)
        worth += level->walls.items[i].score;
    for (size_t i = 0; i < level->zones.count; i++)
        worth += level->zones.items[i].score;
    for (size_t i = 0; i < level->movers.count; i++)
        worth += level->movers.items[i].score;
    Medals medals = medals_only(MEDAL_NONE, NAN);
    for (Medal medal = MEDAL_BRONZE; medal < MEDALS && worth > 0; medal++) // to two digits
        medals.marks[medal] =
            text_round(times[medal] * worth, 1 - (int)log10(times[medal] * worth));
    return medals;
}

Medals medals_for_puzzle(int par) {
    return (Medals){{NAN, INFINITY, 2 * par + 2, par}};
}

Medals medals_for_pool(int balls) {
    return (Medals){{NAN, 3 * balls, 2 * balls, ceil(4 * balls / 3.0)}};
}

Medals medals_only(Medal medal, double mark) {
    Medals medals = {{NAN, NAN, NAN, NAN}};
    medals.marks[medal] = mark;
    return medals;
}

Medal medal_won(const Medals *medals, double score, Ranking ranking) {
    Medal medal = MEDAL_GOLD;
    while (medal &&
           !(ranking == LOWER_WINS ? score <= medals->marks[medal] : score >= medals->marks[medal]))
        medal--;
    return medal;
}

const char *medal_name(Medal medal) {
    static const char *const names[MEDALS] = {"", "bronze", "silver", "gold"};
    return names[medal];
}
