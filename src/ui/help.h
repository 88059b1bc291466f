#pragma once

#include "ui/app.h"

// The help page for these keys. Their bindings must outlive it.
Screen *help_screen(const Keys *keys);
