#include "ui/screens.h"

Screen *editor_screen_for(const Loaded *loaded) {
    (void)loaded;
    return NULL;
}
