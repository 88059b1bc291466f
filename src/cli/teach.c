#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "ui/teach/teach.h"

static int run(const Arguments *arguments) {
    bool ascii = option_given(arguments, "ascii");
    if (arguments->operand_count == 0)
        return app_run(course_screen(), ascii);
    if (strcmp(arguments->operands[0], "-") == 0)
        command_usage_error(arguments->command,
                            "standard input is needed for the keys; name a file, or use 'draw'");
    Loaded *loaded = load_or_report(arguments->operands[0]);
    if (!loaded)
        return STATUS_FAILED;
    Screen *screen =
        loaded->level.kind == LEVEL_LESSON ? lesson_screen(loaded, false) : bounces_screen(loaded);
    if (screen)
        return app_run(screen, ascii);
    fputs("carom teach: error: left alone, no ball in this level bounces; give one a velocity, or "
          "play the level and press d\n",
          stderr);
    return STATUS_FAILED;
}

const Command command_teach = {
    .name = "teach",
    .operands = "[LEVEL]",
    .max_operands = 1,
    .summary = "Take the course, or walk through a level's bounces",
    .details = "With no level, it lists the lessons. A lesson is run as one; for any other level\n"
               "it shows the diagram of each bounce, stage by stage.",
    .options = {{"ascii", 0, NULL, "draw with ASCII characters only"}},
    .run = run};
