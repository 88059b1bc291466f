#include "import/import.h"

#include "base/file.h"
#include "cli/command.h"

static int run(const Arguments *arguments) {
    const char *input = arguments->operands[0], *output = option_text(arguments, "output");
    const OptionValues *solid = option_texts(arguments, "solid");
    ImportOptions options = {.layer = option_text(arguments, "layer"),
                             .border = option_given(arguments, "border"),
                             .solid = {solid->items, solid->count, solid->count},
                             .project = option_given(arguments, "project"),
                             .path = input,
                             .output = output};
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
    .summary = "Turn SVG, a Tiled map, GeoJSON or a typed maze into a level",
    .details = "Lines, shapes and solid tiles become walls, and a ball starts in the largest\n"
               "free space. What is left out is listed on standard error.",
    .options = {{"output", 'o', "FILE", "write the level there, not to standard output"},
                {"layer", 0, "NAME", "take only this layer or group"},
                {"solid", 0, "NAME", "the tiles of this layer or class block; repeatable"},
                {"project", 0, NULL, "turn longitude and latitude into metres on a map"},
                {"border", 0, NULL, "add a wall round the whole map or page"}},
    .run = run,
};
