#include "edit/text_editor.h"

#include <string.h>

#include "base/text.h"

// The path goes through the environment, so that the shell never reads it as a command.
bool text_editor_run(const char *path, int line) {
    char *command = text_format("${VISUAL:-${EDITOR:-vi}} +%d \"%s$CAROM_FILE\"", line,
                                strchr("+-", *path) ? "./" : "");
    bool ran = setenv("CAROM_FILE", path, true) == 0 && system(command) == 0;
    free(command);
    return ran;
}
