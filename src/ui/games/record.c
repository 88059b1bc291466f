#include "ui/games/record.h"

#include <string.h>

#include "base/text.h"

// Takes over the key.
static void open_key(Record *record, const Contest *contest, char *key) {
    record_free(record);
    *record = (Record){contest, key, .medals = medals_only(MEDAL_NONE, NAN)};
    record->has_best = key && scores_best(key, &record->best);
}

void record_open(Record *record, const Contest *contest, const Loaded *loaded) {
    const char *name = loaded->bundled ? loaded->bundled->name : NULL;
    bool keeps = (name || loaded->path) && !loaded->settings.count;
    open_key(record, contest, keeps ? scores_key(contest->name, name, loaded->path) : NULL);
}

void record_open_named(Record *record, const Contest *contest, const char *name) {
    open_key(record, contest, scores_key(contest->name, name, NULL));
}

static void pass_on(const Record *record, char *notice) {
    if (notice)
        app_say(record->app, INK_WARNING, "%s", notice);
    free(notice);
}

static char *medal_key(const char *key) {
    return text_format("medal %s", key);
}

static void keep_medal(const Record *record) {
    Medal medal = medal_won(&record->medals, record->best, record->contest->ranking);
    char *key = medal_key(record->key), *notice = NULL;
    if (medal)
        scores_record(key, medal, HIGHER_WINS, &notice);
    free(notice); // it was given for the score
    free(key);
}

// Returns whether it is a new best. `player` counts from 1, and is 0 for one who plays alone.
static bool keep_score(Record *record, double score, int player) {
    char *notice, number[16];
    if (record->unranked) {
        bool wins = scores_record(record->key, score, record->contest->ranking, &notice);
        pass_on(record, notice);
        return wins;
    }
    Top top =
        record->contest->distinct ? scores_top(record->key, record->contest->ranking) : (Top){0};
    for (int place = 0; place < top.count; place++)
        if (top.places[place].score == score)
            return false;
    cJSON *last = scores_fetch("player", "initials");
    snprintf(number, sizeof number, "P%d", player);
    Standing entry = scores_standing(score, player                 ? number
                                            : cJSON_IsString(last) ? last->valuestring
                                                                   : "");
    cJSON_Delete(last);
    int place = scores_enter(record->key, entry, record->contest->ranking, &notice);
    pass_on(record, notice);
    if (place >= 0)
        record->entries[record->entry_count++] = entry;
    return place == 0;
}

void record_settle_all(Record *record, App *app, const double *scores, int players, bool counts) {
    static const char *const awards[MEDALS] = {"", "Bronze medal. ", "Silver medal. ",
                                               "Gold medal! "};
    Ranking ranking = record->contest->ranking;
    bool is_best = false;
    record->app = app;
    record->settled = true;
    record->entry_count = 0;
    record->medal = MEDAL_NONE;
    for (int i = 0; i < players && counts; i++) {
        Medal medal = medal_won(&record->medals, scores[i], ranking);
        record->medal = medal > record->medal ? medal : record->medal;
        if (record->key && keep_score(record, scores[i], players > 1 ? i + 1 : 0)) {
            is_best = record->has_best = true;
            record->best = scores[i];
        }
    }
    if (counts && record->key)
        keep_medal(record);
    record->top = record->key && !record->unranked ? scores_top(record->key, ranking) : (Top){0};
    snprintf(record->verdict, sizeof record->verdict, "%s%s", awards[record->medal],
             !counts   ? "With help, so it does not count"
             : is_best ? "A new best!"
                       : "");
    record->verdict[strlen(record->verdict) - (record->medal && !is_best)] =
        0; // no space at its end
}

void record_settle(Record *record, App *app, double score, bool counts) {
    record_settle_all(record, app, &score, 1, counts);
}

// ---- Initials ----

bool record_can_sign(const Record *record) {
    return record->settled && record->entry_count > 0;
}

static void ask_initials(Record *record);

static void take_initials(void *self, const char *text) {
    Record *record = self;
    if (!record_can_sign(record)) // its level was saved meanwhile, and has started again
        return;
    Standing *entry = &record->entries[record->signing++];
    char *notice;
    scores_sign(record->key, record->contest->ranking, entry, text, &notice);
    if (!notice)
        scores_store("player", "initials", cJSON_CreateString(entry->initials), &notice);
    pass_on(record, notice);
    record->top = scores_top(record->key, record->contest->ranking);
    if (record->signing < record->entry_count)
        ask_initials(record);
}

static void ask_initials(Record *record) {
    const Standing *entry = &record->entries[record->signing];
    char *question = text_format("Three initials for %.*f %s:", record->contest->decimals,
                                 entry->score, record->contest->unit);
    app_prompt(record->app, question, entry->initials, take_initials, record);
    free(question);
}

void record_sign(Record *record) {
    record->signing = 0;
    ask_initials(record);
}

void record_free(Record *record) {
    free(record->key);
}

// ---- The menu ----

Medal record_medal(const Contest *contest, const char *name, const char *path) {
    char *key = scores_key(contest->name, name, path), *medal = medal_key(key);
    double won = MEDAL_NONE;
    scores_best(medal, &won);
    free(medal);
    free(key);
    return won >= MEDAL_BRONZE && won < MEDALS ? (Medal)won : MEDAL_NONE;
}

char *record_menu_note(const Contest *contest, const char *name, const char *path) {
    double best;
    if (!scores_level_best(contest->name, name, path, &best))
        return NULL;
    Medal medal = record_medal(contest, name, path);
    return text_format("best %.0f%s%s", best, medal ? ", " : "", medal_name(medal));
}
