#include "ui/screens.h"

Screen *golf_screen(Loaded *loaded, bool paused) {
    return sandbox_screen(loaded, paused);
}

Screen *pinball_screen(Loaded *loaded, bool paused) {
    return sandbox_screen(loaded, paused);
}

Screen *pong_screen(Loaded *loaded, bool paused) {
    return sandbox_screen(loaded, paused);
}

char *game_menu_note(LevelKind kind, const char *name, const char *path) {
    (void)kind, (void)name, (void)path;
    return NULL;
}
