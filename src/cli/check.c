#include <limits.h>
#include <string.h>

#include "base/file.h"
#include "check/load.h"
#include "check/warnings.h"
#include "cli/command.h"
#include "cli/progress_line.h"
#include "level/writer.h"

static cJSON *describe_finding(const Finding *finding) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "severity", severity_name(finding->severity));
    if (finding->line) {
        cJSON_AddNumberToObject(entry, "line", finding->line);
        cJSON_AddNumberToObject(entry, "column", finding->column);
    }
    if (finding->path)
        cJSON_AddStringToObject(entry, "path", finding->path);
    if (finding->on_map)
        cJSON_AddItemToObject(entry, "position", json_from_point(finding->spot));
    cJSON_AddStringToObject(entry, "message", finding->message);
    return entry;
}

static void print_json(const Loaded *loaded) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "file", loaded->document.name);
    cJSON_AddBoolToObject(entry, "ok", loaded->world != NULL);
    if (loaded->world) {
        const Mesh *mesh = world_mesh(loaded->world);
        cJSON_AddNumberToObject(entry, "segments", mesh->segment_count);
        cJSON_AddNumberToObject(entry, "vertices", mesh->vertex_count);
        cJSON_AddNumberToObject(entry, "triangles", mesh->triangle_count);
        cJSON_AddNumberToObject(entry, "parse_seconds", round(loaded->parse_seconds * 1e9) / 1e9);
        cJSON_AddNumberToObject(entry, "triangulate_seconds",
                                round(loaded->mesh_seconds * 1e9) / 1e9);
    }
    cJSON *findings = cJSON_AddArrayToObject(entry, "findings");
    for (size_t i = 0; i < loaded->findings.list.count; i++)
        cJSON_AddItemToArray(findings, describe_finding(&loaded->findings.list.items[i]));
    char *line = writer_line(entry);
    puts(line);
    free(line);
    cJSON_Delete(entry);
}

static void print_count(size_t count, const char *noun, const char *after) {
    printf("%s %s%s%s", text_count(count).text, noun, count == 1 ? "" : "s", after);
}

static void print_summary(const Loaded *loaded) {
    if (!loaded->world)
        return;
    printf("%s: ", loaded->document.name);
    if (loaded->findings.warnings)
        print_count(loaded->findings.warnings, "warning", "");
    printf("%s (%s, ", loaded->findings.warnings ? "" : "ok", level_kind_name(loaded->level.kind));
    print_count(world_mesh(loaded->world)->segment_count, "segment", ", ");
    print_count(world_mesh(loaded->world)->triangle_count, "triangle", ")\n");
}

// A level that is no file, or that --set has changed, goes to standard output.
static bool tidy(Loaded *loaded) {
    Document *document = &loaded->document;
    if (!loaded->world || !document_parse(document, NULL))
        return false;
    char *text = writer_text(document->root);
    const char *path = loaded->settings.count ? NULL : loaded->path;
    bool done = (path && strcmp(text, document->text) == 0) || file_write_output(path, text);
    free(text);
    return done;
}

// The search for leaks takes about as long as meshing did, and its first step is most of that.
static void add_warnings(Loaded *loaded) {
    ProgressLine progress = progress_start("looking for leaks", true);
    if (loaded->mesh_seconds > 0.25)
        progress_hurry(&progress);
    load_add_warnings_reporting(loaded, progress_reporter(&progress));
    progress_end(&progress);
}

static int run(const Arguments *arguments) {
    bool as_json = option_choice(arguments, "format") == 1, good = true;
    for (int i = 0; i < arguments->operand_count; i++) {
        Loaded *loaded = load_changed(arguments->operands[i], option_settings(arguments));
        add_warnings(loaded);
        fflush(stdout); // keeps the two streams in order
        load_report(loaded, stderr);
        if (option_given(arguments, "tidy"))
            good &= tidy(loaded);
        else
            (as_json ? print_json : print_summary)(loaded);
        good &= loaded->world && !(loaded->findings.warnings && option_given(arguments, "strict"));
        load_free(loaded);
    }
    return good ? STATUS_OK : STATUS_FAILED;
}

const Command command_check = {
    .name = "check",
    .operands = "LEVEL...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Report the errors and warnings of levels",
    .details = "With --tidy, a bundled level, standard input or a level changed by --set is\n"
               "printed instead. So 'carom check --tidy NAME > mine.json' gives you a copy to\n"
               "work on.",
    .options = {{"format", 0, "text|json", "json prints one object a line, with sizes and times"},
                {"strict", 0, NULL, "fail on warnings too"},
                {"tidy", 0, NULL, "rewrite each good file in the editor's layout"},
                OPTION_SET},
    .run = run,
};
