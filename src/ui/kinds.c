#include "ui/screens.h"

#define AS_ROW(KIND, kind, ...) {kind##_screen, kind##_menu_note},

static const struct {
    Screen *(*screen)(Loaded *loaded, bool paused);
    char *(*note)(const char *name, const char *path);
} kinds[] = {{sandbox_screen, NULL}, LEVEL_KIND_ROWS(AS_ROW)};

Screen *play_screen(Loaded *loaded, bool paused) {
    return kinds[loaded->level.kind].screen(loaded, paused);
}

char *menu_note(LevelKind kind, const char *name, const char *path) {
    return kinds[kind].note ? kinds[kind].note(name, path) : NULL;
}
