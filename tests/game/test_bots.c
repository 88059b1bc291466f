// Seeded bots on every bundled pinball table and Pong court. CAROM_BOT_GAMES sets how many games
// they play on each.
#include <string.h>

#include "base/file.h"
#include "check/warnings.h"
#include "game/pinball/pinball.h"
#include "game/pong/pong.h"
#include "support/check.h"
#include "support/match.h"
#include "support/pinbot.h"

static const double longest_game = 3600;

typedef enum { BOT_MASHER, BOT_PINCHER, BOT_PLAYER, BOTS } Bot;

static void for_each_level(LevelKind kind, void (*play)(const Loaded *loaded)) {
    int count = 0;
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        Summary summary;
        assert_true(level_summarize(bundled->name, bundled->text, bundled->size, &summary));
        free(summary.title);
        if (summary.kind != kind)
            continue;
        Loaded *loaded = match_load(bundled->name);
        play(loaded);
        load_free(loaded);
        count++;
    }
    assert_true(count >= 2);
}

// ---- Pinball ----

static bool has_ball_near(const PinballGame *game, Vec point, double distance) {
    for (int ball = 0; ball < sim_ball_count(game->referee.sim); ball++)
        if (pinball_is_on_table(game, ball) &&
            vec_distance(sim_ball_position(game->referee.sim, ball), point) < distance)
            return true;
    return false;
}

// The player flips at a ball that is over a flipper. The pincher holds its flippers up, and brings
// them down on a ball that passes under their tips.
static void work_flippers(Match *match, Bot bot, Random *random) {
    const PinballGame *game = match->game;
    const Level *level = game->referee.level;
    for (size_t i = 0; i < level->movers.count; i++) {
        const Mover *mover = &level->movers.items[i];
        if (mover->role == MOVER_PLAIN)
            continue;
        int side = mover->role == MOVER_RIGHT;
        Vec over = vec_lerp(mover->pivot, mover->outline.points.items[1], 0.75);
        if (!has_ball_near(game, over, bot == BOT_PLAYER ? 4 : 5) || random_below(random, 2))
            continue;
        int pinch = game->raised[side] ? PINBALL_RELEASE : PINBALL_HOLD;
        if (bot == BOT_PINCHER || !game->raised[side])
            match_act(match, (Action){bot == BOT_PINCHER ? pinch : PINBALL_TAP, .index = side});
    }
}

static void play_pinball(Match *match, Bot bot, Random *random) {
    const PinballGame *game = match->game;
    while (!game->over) {
        check(referee_time(match->game) < longest_game, "the game does not end");
        int side = (int)random_below(random, SIDES);
        match_act(match, (Action){PINBALL_LAUNCH, .value = random_between(random, 0, 1)});
        if (bot == BOT_MASHER && random_below(random, 3) == 0)
            match_act(match, (Action){(int)random_below(random, PINBALL_LAUNCH), .index = side});
        if (bot == BOT_PINCHER && random_below(random, 40) == 0)
            match_act(match, (Action){PINBALL_HOLD, .index = side});
        if (bot != BOT_MASHER)
            work_flippers(match, bot, random);
        if (bot != BOT_PLAYER && random_below(random, 150) == 0)
            match_act(match, (Action){.kind = PINBALL_NUDGE});
        match_run(match, random_between(random, 0.005, 0.04));
    }
}

static double pinball_result(const void *game) {
    return ((const PinballGame *)game)->score;
}

static void play_table(const Loaded *loaded) {
    const Level *level = &loaded->level;
    int games = match_bot_games(12), shakes = 0, rescues = 0;
    int *hit_in = memory_new(level->walls.count, sizeof *hit_in);
    double seconds = 0, score = 0;
    for (int seed = 0; seed < games; seed++) {
        Random random = {(uint64_t)seed + 1000};
        PinballGame *game = pinball_new(loaded->world, (uint64_t)seed);
        Match match = match_begin(&pinball_rules, game);
        play_pinball(&match, (Bot)(seed % BOTS), &random);
        if (seed < BOTS)
            match_check_replays(&match, pinball_result);
        for (size_t i = 0; i < level->walls.count; i++)
            hit_in[i] += game->walls[i].hit_at >= 0;
        seconds += referee_time(match.game), score += game->score;
        shakes += game->shakes, rescues += game->rescues;
        match_end(&match);
    }
    int rarest = games;
    for (size_t i = 0; i < level->walls.count; i++)
        if (level->walls.items[i].role != WALL_PLAIN && hit_in[i] < rarest)
            rarest = hit_in[i];
    free(hit_in);
    print_message("%s: %d games of %.0f s and %.0f points on average; the rarest target fell in "
                  "%d; %d shakes, %d rescues\n",
                  level->name, games, seconds / games, score / games, rarest, shakes, rescues);
    assert_true(rarest > 0);
    assert_int_equal(rescues, 0);
}

// The guide's first block of JSON is the file, and each later one goes at the top of its walls.
TEST(the_guide_builds_a_good_table_in_under_40_lines) {
    size_t size;
    char *path = text_format("%s/docs/levels.md", getenv("SOURCE_DIR"));
    char *guide = file_read(path, SIZE_MAX, &size), *table = NULL;
    check(guide, "cannot read %s", path);
    Loaded *loaded = NULL;
    for (char *at = strstr(guide, "## A pinball table"); at && (at = strstr(at, "```json\n"));) {
        at = strchr(at, '\n') + 1;
        const char *before = table ? table : "", *walls = strstr(before, "\"walls\": [\n");
        const char *rest = walls ? strchr(walls, '\n') + 1 : before;
        char *next = text_format("%.*s%.*s%s", (int)(rest - before), before,
                                 (int)(strstr(at, "```") - at), at, rest);
        free(table);
        table = next;
        load_free(loaded);
        loaded = load_text("table", table, strlen(table));
        load_add_warnings(loaded);
        check(!loaded->findings.list.count, "%s", load_headline(loaded));
    }
    check(loaded, "the guide has no table");
    int lines = 0;
    for (const char *at = table; *at; at++)
        lines += *at == '\n';
    assert_true(lines < 40 && loaded->level.walls.count == 16);
    play_table(loaded);
    load_free(loaded);
    free(table);
    free(guide);
    free(path);
}

TEST(pinball_games_end_with_every_target_hit_and_no_ball_lost_or_stuck) {
    for_each_level(LEVEL_PINBALL, play_table);
}

static void compare_bots(const Loaded *loaded) {
    int games = (int)lesser(match_bot_games(15), 200); // an aimer's games are long
    PinbotResult masher = pinbot_play(loaded->world, PINBOT_MASHER, games, 1);
    PinbotResult aimer = pinbot_play(loaded->world, PINBOT_AIMER, games, 1);
    check(masher.median > 0 && aimer.median >= 3 * masher.median,
          "on %s, aiming scores %.0f and mashing %.0f", loaded->level.name, aimer.median,
          masher.median);
    assert_true(aimer.missions >= games);
    assert_int_equal(masher.rescues + aimer.rescues + masher.unfinished + aimer.unfinished, 0);
}

TEST(aiming_scores_three_times_as_much_as_mashing) {
    for_each_level(LEVEL_PINBALL, compare_bots);
}

// ---- Pong ----

// The pincher keeps out of the ball's way until it is level, then drives it at the nearer wall.
static void work_paddle(Match *match, Bot bot, Side side, Random *random) {
    const PongGame *game = match->game;
    const Paddle *paddle = &game->paddles[side];
    Action action = {PONG_FOLLOW, (int)side, .point = sim_ball_position(game->referee.sim, 0)};
    double outward = copysign(1, action.point.y - game->referee.level->balls.items[0].position.y);
    if (bot == BOT_MASHER) {
        action.kind = random_below(random, 2) ? PONG_MOVE : PONG_TAP;
        action.value = random_below(random, 2) ? 1 : -1;
    } else if (bot == BOT_PINCHER && paddle_lead(paddle, action.point) < paddle->depth) {
        action.kind = PONG_MOVE;
        action.value = outward;
    } else {
        action.point.y -=
            paddle->reach * (bot == BOT_PINCHER ? 1.3 * outward : random_between(random, -1, 1));
    }
    match_act(match, action);
}

static double pong_result(const void *state) {
    const PongGame *game = state;
    return game->paddles[SIDE_LEFT].points * 100 + game->paddles[SIDE_RIGHT].points;
}

static void play_court(const Loaded *loaded) {
    int games = match_bot_games(12), lets = 0;
    double seconds = 0;
    for (int seed = 0; seed < games; seed++) {
        Random random = {(uint64_t)seed + 1000};
        PongGame *game = pong_new(loaded->world, (uint64_t)seed);
        Match match = match_begin(&pong_rules, game);
        match_act(&match, (Action){PONG_START, .vector = vec(PONG_HUMAN, seed % (PONG_HARD + 1))});
        while (game->phase != PONG_OVER) {
            check(referee_time(match.game) < longest_game, "the game does not end");
            work_paddle(&match, (Bot)(seed % BOTS), SIDE_LEFT, &random);
            work_paddle(&match, (Bot)(seed / 4 % BOTS), SIDE_RIGHT, &random);
            match_run(&match, random_between(&random, 0.005, 0.06));
        }
        if (seed < BOTS)
            match_check_replays(&match, pong_result);
        seconds += referee_time(match.game), lets += game->lets;
        match_end(&match);
    }
    print_message("%s: %d games of %.0f s on average; %d lets\n", loaded->level.name, games,
                  seconds / games, lets);
    assert_int_equal(lets, 0);
}

TEST(pong_games_end_with_no_ball_lost_or_stuck) {
    for_each_level(LEVEL_PONG, play_court);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guide_builds_a_good_table_in_under_40_lines),
        cmocka_unit_test(pinball_games_end_with_every_target_hit_and_no_ball_lost_or_stuck),
        cmocka_unit_test(aiming_scores_three_times_as_much_as_mashing),
        cmocka_unit_test(pong_games_end_with_no_ball_lost_or_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
