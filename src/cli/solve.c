#include <stdio.h>

#include "check/load.h"
#include "cli/command.h"
#include "game/golf/search.h"

enum { FORMAT_TABLE, FORMAT_JSONL };

static void print_putt(int format, const GolfGame *game) {
    double aim = golf_degrees(game->putt.aim);
    bool holed = game->phase == GOLF_HOLED;
    Vec end = holed ? game->sunk : sim_ball_position(game->referee.sim, 0);
    if (format == FORMAT_JSONL) {
        printf("{\"stroke\":%d,\"wait\":%g,\"aim\":%.1f,\"power\":%d,\"position\":[%.17g,%.17g],"
               "\"holed\":%s}\n",
               game->strokes, game->putt.wait, aim, game->putt.power, end.x, end.y,
               holed ? "true" : "false");
        return;
    }
    printf("%6d  %4.2f  %5.1f  %4d%%  ", game->strokes, game->putt.wait, aim, game->putt.power);
    if (holed)
        printf("in the cup (par %d)\n", game->referee.level->golf.par);
    else
        printf("at (%.4g, %.4g)\n", end.x, end.y);
}

static int solve(const char *operand, const World *world, int format) {
    GolfGame *game = golf_new(world);
    int par = world_level(world)->golf.par;
    Plan plan;
    bool solved = golf_search(game, par, &plan);
    if (!solved)
        fprintf(stderr, "%s: error: found no way into the cup within par %d; %s\n", operand, par,
                plan.count ? "raise \"par\" or make the hole easier"
                           : "walls or water cut the ball off from it");
    else if (format == FORMAT_TABLE)
        puts("stroke  wait    aim  power  ends");
    for (int i = 0; solved && i < plan.count; i++) {
        long work = 0;
        GolfGame *after = golf_try(game, plan.putts[i], &work);
        golf_rules.free(game);
        game = after;
        print_putt(format, game);
    }
    golf_rules.free(game);
    return solved ? STATUS_OK : STATUS_FAILED;
}

static int run(const Arguments *arguments) {
    int format = option_choice(arguments, "format"), status = STATUS_FAILED;
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return status;
    char *operand = text_safe(arguments->operands[0]);
    if (loaded->level.kind == LEVEL_GOLF)
        status = solve(operand, loaded->world, format);
    else
        fprintf(stderr,
                "%s: error: this is a %s level; only one with a \"golf\" section can be solved\n",
                operand, level_kind_name(loaded->level.kind));
    free(operand);
    load_free(loaded);
    return status;
}

const Command command_solve = {
    .name = "solve",
    .operands = "LEVEL",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find the strokes that sink a golf hole within par",
    .details = "Each stroke has an aim in degrees, a power, and the seconds to wait for moving\n"
               "obstacles once the ball is at rest. The exit status is 1 if none are found.",
    .options = {{"format", 0, "table|jsonl", "for people, or one JSON object a stroke"},
                OPTION_SET},
    .run = run,
};
