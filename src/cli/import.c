#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "cli/command.h"
#include "import/import.h"

static int run(const Arguments *arguments) {
    const char *input = arguments->operands[0], *output = option_text(arguments, "output");
    if (output && file_same(input, output))
        command_usage_error(arguments->command, "-o would overwrite the file being imported");
    ImportOptions options = {option_text(arguments, "layer"), option_given(arguments, "border")};
    Document source;
    Findings findings = {0};
    char *level =
        document_read(&source, input, &findings) ? import_level(&source, options, &findings) : NULL;
    document_report(&source, &findings, stderr);
    bool done = level && file_write_output(output, level);
    free(level);
    findings_free(&findings);
    document_free(&source);
    return done ? STATUS_OK : STATUS_FAILED;
}

const Command command_import = {
    .name = "import",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Turn a Tiled JSON map or GeoJSON into a level",
    .details = "Lines and shapes become walls, and a ball starts in the largest enclosed space.\n"
               "What is left out is listed on standard error.",
    .options = {{"output", 'o', "FILE", "write the level there, not to standard output"},
                {"layer", 0, "NAME", "take only this layer or group of a Tiled map"},
                {"border", 0, NULL, "add a wall round the whole map"}},
    .run = run,
};
