#pragma once

#include "ui/screen.h"

// The help page for these keys. Their bindings must outlive it. It calls `close` to leave.
Screen *help_screen(const Keys *keys, void (*close)(Screen *screen));
