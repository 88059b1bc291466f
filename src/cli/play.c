#include <string.h>

#include "cli/graphics.h"
#include "ui/screens.h"

static int run(const Arguments *arguments) {
    Graphics graphics = option_graphics(arguments);
    if (arguments->operand_count == 0)
        return app_run(menu_screen(), graphics);
    if (strcmp(arguments->operands[0], "-") == 0)
        command_usage_error(arguments->command,
                            "standard input is needed for the keys; name a file, or use 'trace'");
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return STATUS_FAILED;
    return app_run(play_screen(loaded, option_given(arguments, "paused")), graphics);
}

const Command command_play = {
    .name = "play",
    .operands = "[LEVEL]",
    .max_operands = 1,
    .summary = "Open a sandbox, game or lesson; the word play may be left out",
    .details = "With no level, it opens the menu. Press ? on any screen for its keys.\n"
               "A level's file is loaded again whenever it is saved.",
    .options = {{"paused", 0, NULL, "start paused"}, GRAPHICS_OPTIONS, OPTION_SET},
    .run = run,
};
