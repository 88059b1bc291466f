#include "cli/command.h"

static int run(const Arguments *arguments) {
    command_usage_error(arguments->command, "not built yet");
}

const Command command_import = {
    .name = "import", .operands = "", .summary = "Not built yet", .run = run};
