#include "ui/screens.h"

Screen *play_screen(Loaded *loaded, bool paused) {
    static Screen *(*const screens[LEVEL_KINDS])(Loaded *,
                                                 bool) = {[LEVEL_SANDBOX] = sandbox_screen,
                                                          [LEVEL_LESSON] = lesson_screen,
                                                          [LEVEL_GOLF] = golf_screen,
                                                          [LEVEL_PINBALL] = pinball_screen,
                                                          [LEVEL_PONG] = pong_screen};
    return screens[loaded->level.kind](loaded, paused);
}
