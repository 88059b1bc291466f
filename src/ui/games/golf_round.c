// Going round a course: turns, the card, and keeping a round for next time.
#include <string.h>

#include "level/writer.h"
#include "ui/games/golf.h"
#include "ui/games/results.h"
#include "ui/games/scorecard.h"
#include "ui/screens.h"

static const Contest contest_hole = {"golf", LOWER_WINS, .unit = "strokes"},
                     contest_round = {"round", LOWER_WINS, .unit = "strokes"};
static const char SAVED[] = "rounds"; // the section of the score file

static App *app_of(const GolfScreen *golf) {
    return golf->base.play.screen.app;
}

static char *seeded_name(const char *seed) {
    return text_format("seed %s", seed);
}

static void open_round(GolfScreen *golf) {
    Round *round = &golf->round;
    if (round->course.seed) {
        char *name = seeded_name(round->course.seed);
        record_open_named(&golf->round_record, &contest_round, name);
        free(name);
    } else {
        course_free(&round->course);
        course_open(&round->course, golf->base.play.loaded);
        record_open(&golf->round_record, &contest_round, golf->base.play.loaded);
    }
    golf->round_record.medals = medals_for_golf(course_par(&round->course), round->course.count);
    round->players += round->players == 0;
    round_begin(round);
}

GolfGame *golf_round_start(GolfScreen *golf) {
    const Loaded *loaded = golf->base.play.loaded;
    Round *round = &golf->round;
    Record *record = &golf->base.record;
    GolfGame *game = golf_new(loaded->world);
    if (round_is_at_start(round))
        open_round(golf);
    else if (golf->going_on)
        golf_resume(game, golf->resumed.strokes, golf->resumed.lie);
    else
        round->counts = false;
    golf->going_on = false;
    round->course.holes[round->hole].par = loaded->level.golf.par;
    round->strokes[round->hole][round->player] = 0;
    // The holes of a seed have no names to keep scores by.
    record_open(record, &contest_hole, round->course.seed ? &(Loaded){0} : loaded);
    record->medals = medals_for_golf(loaded->level.golf.par, 1);
    record->unranked = round->course.count > 1 || round->players > 1;
    return game;
}

Record *golf_final_record(GolfScreen *golf) {
    return golf->round.course.count > 1 ? &golf->round_record : &golf->base.record;
}

// Plays the turn that `next` is at, which has the same course.
static void take_turn(GolfScreen *golf, Round next, Progress progress) {
    Loaded *loaded = course_load(&golf->round.course, next.hole);
    if (!loaded) {
        app_say(app_of(golf), INK_ERROR, "%s", golf->round.course.problem);
        return;
    }
    golf->round = next;
    golf->resumed = progress;
    golf->going_on = true;
    play_load(&golf->base.play, loaded);
}

void golf_round_go_on(GolfScreen *golf) {
    Round next = golf->round;
    (round_is_at_end(&next) ? round_begin : round_advance)(&next);
    if (next.course.count > 1) {
        take_turn(golf, next, (Progress){0});
        return;
    }
    golf->round = next; // the one hole may have no file to load it from
    golf->going_on = true;
    play_restart(&golf->base.play);
}

// ---- Keeping a round for next time ----

static void store(GolfScreen *golf, cJSON *saved) {
    char *notice;
    scores_store(SAVED, golf->round_record.key, saved, &notice);
    if (notice && !golf->kept) // once is enough
        app_say(app_of(golf), INK_WARNING, "%s", notice);
    free(notice);
}

// A putt that is under way is kept as it will end. The one that ends the round has nothing to go on
// from, so it is taken back.
static cJSON *describe(const GolfScreen *golf, const GolfGame *game) {
    Round round = golf->round;
    if (game->phase == GOLF_AIMING)
        return round_save(&round, (Progress){game->strokes, golf->aimed_from});
    GolfGame *after = golf_outcome(game);
    Progress progress = {after->strokes, after->phase == GOLF_AIMING
                                             ? sim_ball_position(after->referee.sim, 0)
                                             : after->lie};
    if (golf_is_over(after) && round_is_at_end(&round)) {
        progress.strokes--;
    } else if (golf_is_over(after)) {
        round.strokes[round.hole][round.player] = after->strokes;
        progress = (Progress){0};
    }
    golf_rules.free(after);
    return round_save(&round, progress);
}

static void keep(GolfScreen *golf) {
    const GolfGame *game = play_state(&golf->base.play);
    const Round *round = &golf->round;
    bool known = game->phase == GOLF_ROLLING && golf->kept_putt == game->since;
    if (!golf->round_record.key || round->course.count == 1 || !round->strokes[0][0] || known)
        return;
    golf->kept_putt = game->phase == GOLF_ROLLING ? game->since : NAN;
    cJSON *saved = describe(golf, game);
    char *text = writer_line(saved);
    bool finished = round_is_at_end(round) && golf_is_over(game);
    if (!golf->kept || strcmp(text, golf->kept) != 0)
        store(golf, finished ? NULL : cJSON_Duplicate(saved, true));
    cJSON_Delete(saved);
    free(golf->kept);
    golf->kept = text;
}

static bool find_saved(const GolfScreen *golf, Round *round, Progress *progress) {
    cJSON *saved = golf->round_record.key ? scores_fetch(SAVED, golf->round_record.key) : NULL;
    *round = golf->round;
    bool found = round_restore(round, saved, progress);
    cJSON_Delete(saved);
    return found;
}

static void resume(void *self, int choice) {
    Round round;
    Progress progress;
    if (choice == 'n')
        store(self, NULL);
    else if (find_saved(self, &round, &progress))
        take_turn(self, round, progress);
}

static void offer_saved(GolfScreen *golf) {
    Round round;
    Progress progress;
    golf->offered = true;
    if (!find_saved(golf, &round, &progress))
        return;
    char *question = text_format("You left a round at hole %d. Go on with it?", round.hole + 1);
    app_ask(app_of(golf), question, "yn", resume, golf);
    free(question);
}

// ---- The card ----

bool golf_turn_is_over(const void *golf) {
    return golf_is_over(play_state(golf)) && ((const GolfScreen *)golf)->base.record.settled;
}

static void finish_turn(GolfScreen *golf, const GolfGame *game) {
    Round *round = &golf->round;
    round->strokes[round->hole][round->player] = game->strokes;
    golf->base.record.settled = golf->base.play.changed = true;
    if (game->phase == GOLF_HOLED) // a turn that was resumed may have had help
        record_settle(&golf->base.record, app_of(golf), game->strokes,
                      !golf->base.play.assisted && (round->counts || !golf->resumed.strokes));
    if (!round_is_at_end(round))
        return;
    if (round->course.count > 1)
        play_celebrate(&golf->base.play);
    double totals[ROUND_MAX_PLAYERS];
    for (int player = 0; player < round->players; player++)
        totals[player] = round_tally(round, player).strokes;
    if (round->course.problem)
        app_say(app_of(golf), INK_WARNING, "%s", round->course.problem);
    else if (round->course.count > 1)
        record_settle_all(&golf->round_record, app_of(golf), totals, round->players, round->counts);
}

void golf_round_follow(GolfScreen *golf) {
    const GolfGame *game = play_state(&golf->base.play);
    Round *round = &golf->round;
    if (!golf->offered)
        offer_saved(golf);
    round->counts &= !golf->base.play.assisted;
    if (!golf_is_over(game)) { // it may have been rewound
        golf->base.record.settled = golf->round_record.settled = false;
        round->strokes[round->hole][round->player] = 0;
    } else if (!golf->base.record.settled) {
        finish_turn(golf, game);
    }
    keep(golf);
}

static char *result_title(const GolfScreen *golf) {
    const GolfGame *game = play_state(&golf->base.play);
    const Round *round = &golf->round;
    if (!golf_turn_is_over(golf))
        return text_copy("Scorecard");
    const char *name = game->phase == GOLF_HOLED
                           ? golf_score_name(game->strokes, game->referee.level->golf.par)
                           : "Out of strokes";
    if (round->players == 1)
        return text_copy(name);
    if (!round_is_at_end(round))
        return text_format("Player %d: %s", round->player + 1, name);
    return round_leader(round) == NO_INDEX
               ? text_copy("A tie!")
               : text_format("Player %d wins!", round_leader(round) + 1);
}

void golf_round_draw(GolfScreen *golf, Canvas *canvas, Rect field) {
    const Record *record = golf->round_record.settled ? &golf->round_record : &golf->base.record;
    int beside = record->settled && record->top.count ? RESULTS_TOP_COLUMNS : 0;
    beside *= field.columns >= SCORECARD_COLUMNS + beside;
    char *title = result_title(golf);
    field.columns -= beside;
    Rect card =
        scorecard_draw(canvas, field, &golf->round, title, record->settled ? record->verdict : "");
    if (beside)
        results_draw_top(
            canvas,
            (Rect){card.column + card.columns, card.row, beside, field.rows + field.row - card.row},
            record);
    free(title);
}

void golf_round_free(GolfScreen *golf) {
    course_free(&golf->round.course);
    record_free(&golf->round_record);
    free(golf->kept);
}

// ---- A course from a seed ----

Screen *golf_seeded_screen(const char *seed) {
    Course course;
    course_make(&course, seed);
    GolfScreen *golf = (GolfScreen *)golf_screen(course_load(&course, 0), false);
    course_free(&golf->round.course);
    golf->round.course = course;
    play_restart(&golf->base.play);
    return &golf->base.play.screen;
}

char *golf_round_note(const char *name, bool is_seed) {
    char *whole = is_seed ? seeded_name(name) : text_copy(name);
    char *key = scores_key(contest_round.name, whole, NULL);
    cJSON *saved = scores_fetch(SAVED, key);
    char *note = saved ? text_copy("under way") : record_menu_note(&contest_round, whole, NULL);
    cJSON_Delete(saved);
    free(key);
    free(whole);
    return note;
}

// The round from the first bundled hole has a line of its own.
char *golf_menu_note(const char *name, const char *path) {
    char *note = record_menu_note(&contest_hole, name, path);
    double total;
    if (!note || (!path && strcmp(name, COURSE_BUNDLED) == 0) ||
        !scores_level_best(contest_round.name, name, path, &total))
        return note;
    char *both = text_format("%s, round %.0f", note, total);
    free(note);
    return both;
}
