#include "cli/graphics.h"

#include <stdio.h>
#include <stdlib.h>

Graphics option_graphics(const Arguments *arguments) {
    Graphics graphics = (Graphics)option_choice(arguments, "graphics");
    if (!option_given(arguments, "ascii")) {
        require_package(arguments->command, option_text(arguments, "graphics"),
                        graphics_missing_package(graphics));
        return graphics;
    }
    if (option_given(arguments, "graphics") && graphics != GRAPHICS_ASCII)
        command_usage_error(arguments->command, "give --ascii or --graphics, not both");
    return GRAPHICS_ASCII;
}

PaperStyle option_paper_style(const Arguments *arguments) {
    enum { NARROWEST = 100, WIDEST = 4000 };
    return (PaperStyle){.dark = option_choice(arguments, "theme") == 1,
                        .width = (int)option_integer(arguments, "width", NARROWEST, WIDEST, 0)};
}

void require_package(const Command *command, const char *what, const char *package) {
    if (!package)
        return;
    fprintf(stderr, "carom %s: error: this build has no %s; install %s and build carom again\n",
            command->name, what, package);
    exit(STATUS_FAILED);
}
