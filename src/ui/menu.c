#include "ui/screens.h"
Screen *menu_screen(void) {
    return sandbox_screen(load_level("ramp"), false);
}
