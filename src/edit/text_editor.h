// The author's own text editor: $VISUAL, $EDITOR or vi.
#pragma once

#include <stdbool.h>

#define TEXT_EDITOR_FAILED "The text editor failed; is $EDITOR set to one that is installed?"

// Opens a file at a line, and waits for the editor to end. Returns whether it ran well.
bool text_editor_run(const char *path, int line);
