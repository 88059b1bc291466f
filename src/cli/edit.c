#include <string.h>
#include <unistd.h>

#include "check/load.h"
#include "cli/graphics.h"
#include "edit/text_editor.h"
#include "level/own.h"
#include "ui/screens.h"

// 0 if the fault is not in the file's text.
static int first_error_line(const char *path) {
    Loaded *loaded = load_level(path);
    const Finding *worst = findings_worst(&loaded->findings);
    int line = worst ? worst->line : 0;
    load_free(loaded);
    return line;
}

// Offers the text editor for a file that cannot be drawn on. Returns whether it was used.
static bool mend_as_text(const char *path) {
    int line = isatty(STDIN_FILENO) && isatty(STDERR_FILENO) ? first_error_line(path) : 0;
    if (!line)
        return false;
    fprintf(stderr, "\nMend the text first. Open it in your text editor at line %d? [Y/n] ", line);
    char answer[80];
    if (!fgets(answer, sizeof answer, stdin) || !strchr("yY\n", answer[0]))
        return false;
    bool ran = text_editor_run(path, line);
    if (!ran)
        fprintf(stderr, "%s\n", TEXT_EDITOR_FAILED);
    return ran;
}

static int run(const Arguments *arguments) {
    Graphics graphics = option_graphics(arguments);
    const char *path = arguments->operands[0];
    if (strcmp(path, "-") == 0)
        command_usage_error(arguments->command, "the editor needs a file, not standard input");
    if (option_given(arguments, "set")) {
        Loaded *loaded = command_level(arguments);
        Screen *editor = loaded ? editor_screen_for(loaded) : NULL;
        load_free(loaded);
        return editor ? app_run(editor, graphics) : STATUS_FAILED;
    }
    char *own = own_for_operand(path);
    path = own ? own : path;
    Screen *editor = editor_screen(path);
    while (!editor && mend_as_text(path))
        editor = editor_screen(path);
    free(own);
    return editor ? app_run(editor, graphics) : STATUS_FAILED;
}

const Command command_edit = {
    .name = "edit",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Draw or change a level",
    .details = "A new name starts a room with one ball. A bundled level's name opens a copy,\n"
               "which is saved among your own levels. In the editor, w draws a wall, Space\n"
               "tries the level, s saves it and ? lists the keys.",
    .options = {GRAPHICS_OPTIONS, OPTION_SET},
    .run = run,
};
