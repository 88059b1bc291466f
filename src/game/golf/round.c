#include "game/golf/round.h"

#include <string.h>

void round_begin(Round *round) {
    memset(round->strokes, 0, sizeof round->strokes);
    round->hole = round->player = 0;
    round->counts = true;
}

bool round_is_at_start(const Round *round) {
    return round->hole == 0 && round->player == 0;
}

bool round_is_at_end(const Round *round) {
    return round->hole + 1 == round->course.count && round->player + 1 == round->players;
}

void round_advance(Round *round) {
    round->player = (round->player + 1) % round->players;
    round->hole += round->player == 0;
}

Tally round_tally(const Round *round, int player) {
    Tally tally = {0};
    for (int hole = 0; hole < round->course.count; hole++)
        if (round->strokes[hole][player])
            tally = (Tally){tally.holes + 1, tally.strokes + round->strokes[hole][player],
                            tally.par + round->course.holes[hole].par};
    return tally;
}

int round_leader(const Round *round) {
    int leader = 0, fewest = round_tally(round, 0).strokes;
    for (int player = 1; player < round->players; player++) {
        int strokes = round_tally(round, player).strokes;
        leader = strokes < fewest ? player : strokes == fewest ? NO_INDEX : leader;
        fewest = strokes < fewest ? strokes : fewest;
    }
    return leader;
}

// ---- Saving ----

static cJSON *list_pars(const Course *course) {
    cJSON *pars = cJSON_CreateArray();
    for (int hole = 0; hole < course->count; hole++)
        cJSON_AddItemToArray(pars, cJSON_CreateNumber(course->holes[hole].par));
    return pars;
}

// The card lists the finished turns in the order in which they were played.
cJSON *round_save(const Round *round, Progress progress) {
    cJSON *saved = cJSON_CreateObject(), *card = cJSON_AddArrayToObject(saved, "card");
    for (int hole = 0; hole < round->course.count; hole++)
        for (int player = 0; player < round->players && round->strokes[hole][player]; player++)
            cJSON_AddItemToArray(card, cJSON_CreateNumber(round->strokes[hole][player]));
    cJSON_AddItemToObject(saved, "pars", list_pars(&round->course));
    cJSON_AddNumberToObject(saved, "players", round->players);
    cJSON_AddBoolToObject(saved, "counts", round->counts);
    cJSON_AddNumberToObject(saved, "strokes", progress.strokes);
    cJSON_AddItemToObject(saved, "lie", json_from_point(progress.lie));
    return saved;
}

// Anything but a number from 0 to `most` gives -1.
static int whole(const cJSON *value, int most) {
    double number = cJSON_GetNumberValue(value);
    return number >= 0 && number <= most ? (int)number : -1;
}

bool round_restore(Round *round, const cJSON *saved, Progress *progress) {
    enum { MOST = GOLF_MAX_PAR + GOLF_OVER_PAR };
    Round read = {round->course, whole(json_get(saved, "players"), ROUND_MAX_PLAYERS),
                  .counts = cJSON_IsTrue(json_get(saved, "counts"))};
    Progress turn = {.strokes = whole(json_get(saved, "strokes"), MOST)};
    cJSON *pars = list_pars(&round->course);
    bool good = cJSON_Compare(pars, json_get(saved, "pars"), true) && read.players > 0 &&
                turn.strokes >= 0 && json_to_point(json_get(saved, "lie"), &turn.lie) &&
                vec_length(turn.lie) <= 2 * NUMBER_LIMIT;
    cJSON_Delete(pars);
    const cJSON *card = json_get(saved, "card");
    for (const cJSON *item = card ? card->child : NULL; good && item; item = item->next) {
        read.strokes[read.hole][read.player] = whole(item, MOST);
        good = whole(item, MOST) > 0 && !round_is_at_end(&read);
        round_advance(&read);
    }
    if (!good || round_is_at_start(&read))
        return false;
    *round = read;
    *progress = turn;
    return true;
}
