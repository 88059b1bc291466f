// What the commands that show pictures share.
#pragma once

#include "cli/command.h"
#include "draw/paper.h"
#include "term/graphics.h"

// For each command that opens a screen.
// clang-format off
#define GRAPHICS_OPTIONS \
    {"graphics", 0, GRAPHICS_CHOICES, "how to draw; auto asks the terminal"}, \
    {"ascii", 0, NULL, "the same as --graphics ascii"}

// For each command that writes a picture.
#define PAPER_OPTIONS \
    {"width", 0, "N", "make it N pixels wide; a PDF, N points"}, \
    {"theme", 0, "light|dark", "the background"}
// clang-format on

Graphics option_graphics(const Arguments *arguments);
// All but its format.
PaperStyle option_paper_style(const Arguments *arguments);
// Unless `package` is NULL, says that this build lacks it for `what`, and ends the program.
void require_package(const Command *command, const char *what, const char *package);
