#include "ui/games/record.h"

#include "game/pong/pong.h"
#include "ui/screens.h"

const Contest contest_hole = {"golf", LOWER_WINS}, contest_round = {"round", LOWER_WINS},
              contest_pinball = {"pinball", HIGHER_WINS};
const Contest contests_pong[] = {[PONG_EASY] = {"pong-easy", HIGHER_WINS},
                                 [PONG_FAIR] = {"pong-fair", HIGHER_WINS},
                                 [PONG_HARD] = {"pong-hard", HIGHER_WINS}};
const char *const pong_player_names[] = {"human", "easy", "fair", "hard"};

void record_open(Record *record, const Contest *contest, const Loaded *loaded) {
    record_free(record);
    *record = (Record){.contest = contest, .verdict = ""};
    if ((!loaded->path && !loaded->bundled) || loaded->settings.count)
        return;
    record->key =
        scores_key(contest->name, loaded->bundled ? loaded->bundled->name : NULL, loaded->path);
    record->has_best = scores_best(record->key, &record->best);
}

void record_settle(Record *record, App *app, double score, bool counts) {
    record->settled = true;
    record->verdict = counts ? "" : "Played with help, so it does not count";
    if (!counts || !record->key)
        return;
    char *notice;
    if (scores_record(record->key, score, record->contest->ranking, &notice)) {
        record->verdict = "A new best!";
        record->has_best = true;
        record->best = score;
    }
    if (notice)
        app_say(app, INK_WARNING, "%s", notice);
    free(notice);
}

void record_free(Record *record) {
    free(record->key);
}

char *record_menu_note(const Contest *contest, const char *name, const char *path) {
    double best;
    return scores_level_best(contest->name, name, path, &best) ? text_format("best %.0f", best)
                                                               : NULL;
}

char *golf_menu_note(const char *name, const char *path) {
    double best, total;
    if (scores_level_best(contest_hole.name, name, path, &best) &&
        scores_level_best(contest_round.name, name, path, &total))
        return text_format("best %.0f, round %.0f", best, total);
    return record_menu_note(&contest_hole, name, path);
}

char *pinball_menu_note(const char *name, const char *path) {
    return record_menu_note(&contest_pinball, name, path);
}

char *pong_menu_note(const char *name, const char *path) {
    double best;
    for (PongPlayer player = PONG_HARD; player >= PONG_EASY; player--)
        if (scores_level_best(contests_pong[player].name, name, path, &best))
            return text_format("beat %s by %.0f", pong_player_names[player], best);
    return NULL;
}
