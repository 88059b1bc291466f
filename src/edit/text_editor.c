#include "edit/text_editor.h"

#include <string.h>

#include "base/text.h"

// The setting is a command for the shell, as it is to git. The path goes through the environment,
// so that the shell never reads it as one.
bool text_editor_run(const char *path, int line) {
    const char *visual = getenv("VISUAL"), *editor = visual && *visual ? visual : getenv("EDITOR");
    char *command = text_format("%s +%d \"%s$CAROM_FILE\"", editor && *editor ? editor : "vi", line,
                                strchr("+-", *path) ? "./" : "");
    bool ran = setenv("CAROM_FILE", path, true) == 0 && system(command) == 0;
    free(command);
    return ran;
}
