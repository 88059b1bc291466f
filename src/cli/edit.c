#include <string.h>

#include "cli/command.h"
#include "ui/screens.h"

static int run(const Arguments *arguments) {
    if (strcmp(arguments->operands[0], "-") == 0)
        command_usage_error(arguments->command, "the editor needs a file, not standard input");
    Screen *editor = editor_screen(arguments->operands[0]);
    return editor ? app_run(editor, option_given(arguments, "ascii")) : STATUS_FAILED;
}

const Command command_edit = {
    .name = "edit",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Draw or change a level",
    .details =
        "A missing file starts as an empty room. A bundled level's name opens a copy of it.\n"
        "In the editor, ? lists the keys.",
    .options = {{"ascii", 0, NULL, "draw with ASCII characters only"}},
    .run = run,
};
