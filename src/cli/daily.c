#include <stdio.h>

#include "cli/graphics.h"
#include "game/golf/architect.h"
#include "ui/screens.h"

static int run(const Arguments *arguments) {
    Graphics graphics = option_graphics(arguments);
    DailySeed today = architect_today();
    const char *seed = arguments->operand_count ? arguments->operands[0] : today.text;
    int hole = (int)option_integer(arguments, "print", 1, ARCHITECT_HOLES, 0);
    if (!hole)
        return app_run(golf_seeded_screen(seed), graphics);
    char *text = architect_hole(seed, hole - 1);
    fputs(text, stdout);
    free(text);
    return STATUS_OK;
}

const Command command_daily = {
    .name = "daily",
    .operands = "[SEED]",
    .max_operands = 1,
    .summary = "Play today's nine holes of golf, or those of any seed",
    .details = "A seed is any text, such as 2027-01-04, and always gives the same course.\n"
               "'carom solve' sinks each of its holes within par.",
    .options = {{"print", 0, "HOLE", "print this hole as a level instead, from 1 to 9"},
                GRAPHICS_OPTIONS},
    .run = run,
};
