#include <stdio.h>

#include "check/load.h"
#include "cli/command.h"
#include "game/golf/search.h"
#include "game/puzzle/search.h"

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

static int solve_hole(const char *operand, const World *world, int format) {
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

static void print_walls(int format, const Level *level, const Solution *solution) {
    if (format == FORMAT_TABLE)
        puts("wall         x         y  angle");
    for (int wall = 0; wall < (int)level->puzzle.walls.count; wall++) {
        Placement place = puzzle_place(level, wall, solution->setup.poses[wall]);
        printf(format == FORMAT_TABLE
                   ? "%4d  %8g  %8g  %5g\n"
                   : "{\"wall\":%d,\"position\":[%.17g,%.17g],\"angle\":%.17g}\n",
               wall + 1, place.middle.x, place.middle.y, place.angle);
    }
    if (format == FORMAT_TABLE)
        puts("This solves it, and fails without any one of these walls.");
}

static int solve_puzzle(const char *operand, const Level *level, int format) {
    Solution solution;
    bool solved = puzzle_search(level, &solution);
    int spare = solved ? puzzle_spare_wall(level, &solution) : NO_INDEX;
    if (!solved)
        fprintf(stderr,
                "%s: error: found no solution; put a star on each stretch of the way, or "
                "make the stars and the goal larger\n",
                operand);
    else if (solution.count == 0)
        fprintf(stderr, "%s: error: it is solved with no wall touched; move the goal or a wall\n",
                operand);
    else if (spare != NO_INDEX)
        fprintf(stderr, "%s: error: it can be solved without wall %d; remove that, or add a star\n",
                operand, spare + 1);
    else
        print_walls(format, level, &solution);
    return solved && solution.count > 0 && spare == NO_INDEX ? STATUS_OK : STATUS_FAILED;
}

static int run(const Arguments *arguments) {
    int format = option_choice(arguments, "format"), status = STATUS_FAILED;
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return status;
    char *operand = text_safe(arguments->operands[0]);
    if (loaded->level.kind == LEVEL_GOLF)
        status = solve_hole(operand, loaded->world, format);
    else if (loaded->level.kind == LEVEL_PUZZLE)
        status = solve_puzzle(operand, &loaded->level, format);
    else
        fprintf(stderr,
                "%s: error: this is a %s level; only a golf hole or a puzzle can be solved\n",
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
    .summary = "Sink a golf hole within par, or solve a puzzle",
    .details = "Each stroke has an aim in degrees, a power, and the seconds to wait for moving\n"
               "obstacles once the ball is at rest. For a puzzle, each wall has a place and an\n"
               "angle. The exit status is 1 if nothing is found, or if a puzzle has a wall to\n"
               "spare.",
    .options = {{"format", 0, "table|jsonl", "for people, or one JSON object a line"}, OPTION_SET},
    .run = run,
};
