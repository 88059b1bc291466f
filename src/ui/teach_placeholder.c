#include "ui/screens.h"

Screen *lesson_screen(Loaded *loaded, bool paused) {
    return sandbox_screen(loaded, paused);
}

Screen *diagram_screen(const Sim *sim, int ball, const Event *bounce) {
    (void)sim, (void)ball, (void)bounce;
    return NULL;
}

char *lesson_menu_note(const char *name, const char *path) {
    (void)name, (void)path;
    return NULL;
}
