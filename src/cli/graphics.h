// What the commands that show pictures share.
#pragma once

#include "cli/command.h"
#include "term/graphics.h"

// For each command that opens a screen.
// clang-format off
#define GRAPHICS_OPTIONS \
    {"graphics", 0, GRAPHICS_CHOICES, "how to draw; auto asks the terminal"}, \
    {"ascii", 0, NULL, "the same as --graphics ascii"}
// clang-format on

Graphics option_graphics(const Arguments *arguments);
// Unless `package` is NULL, says that this build lacks it for `what`, and ends the program.
void require_package(const Command *command, const char *what, const char *package);
