#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/command.h"
#include "draw/canvas.h"
#include "level/writer.h"
#include "progress/journal.h"
#include "progress/report.h"

typedef enum { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON } Format;

// On a school's machines all may share one account, so an export goes by its file's name.
static char *own_name(const Arguments *arguments) {
    const char *name = option_text(arguments, "name"), *export = option_text(arguments, "export");
    const struct passwd *user = getpwuid(getuid());
    if (name || !export || strcmp(export, "-") == 0)
        return text_safe(name ? name : user ? user->pw_name : "");
    char *stem = file_stem(export), *safe = text_safe(stem);
    free(stem);
    return safe;
}

static bool read_own(Transcripts *class, const Arguments *arguments) {
    Transcript own = {.student = own_name(arguments)};
    char *problem = journal_read(&own);
    bool good = !problem;
    if (problem)
        fprintf(stderr, "carom progress: error: %s\n", problem);
    free(problem);
    array_push(class, own);
    return good;
}

// A file that cannot be read is reported and left out, so that the rest of the class is still
// shown.
static bool read_export(Transcripts *class, const char *path) {
    Document document = {0};
    Findings findings = {0};
    Transcript transcript = {0};
    if (document_read(&document, path, &findings) && document.size > 0)
        document_parse(&document, &findings);
    const char *problem = findings.errors ? NULL : transcript_from_json(&transcript, document.root);
    if (problem)
        findings_add(&findings, SEVERITY_ERROR, "%s", problem);
    bool good = findings.errors == 0;
    document_place(&document, &findings);
    document_report(&document, &findings, stderr);
    if (good)
        array_push(class, transcript);
    else
        transcript_free(&transcript);
    findings_free(&findings);
    document_free(&document);
    return good;
}

static bool is_own_record(const char *path) {
    bool own = false;
    for (int i = 0; i < 2; i++) {
        char *kept = file_state_path(i ? "scores.json" : "progress.jsonl");
        own |= kept && file_same(kept, path);
        free(kept);
    }
    return own;
}

static char *export_text(const Transcript *transcript) {
    cJSON *root = transcript_to_json(transcript);
    char *text = writer_text(root);
    cJSON_Delete(root);
    return text;
}

static int run(const Arguments *arguments) {
    const char *export = option_text(arguments, "export");
    Format format = (Format)option_choice(arguments, "format");
    bool own = arguments->operand_count == 0;
    if (!own && (export || option_given(arguments, "name")))
        command_usage_error(arguments->command,
                            "--export and --name are for your own record, so name no files");
    if (export && (option_given(arguments, "format") || is_own_record(export)))
        command_usage_error(arguments->command,
                            "--export takes a file of its own, and no --format");
    Transcripts class = {0};
    bool good = !own || read_own(&class, arguments);
    for (int i = 0; i < arguments->operand_count; i++)
        good &= read_export(&class, arguments->operands[i]);
    for (size_t i = 0; i < class.count; i++)
        report_order(&class.items[i]);
    if (own ? good : class.count > 0) {
        char *text = export                  ? export_text(class.items)
                     : format == FORMAT_JSON ? report_json(&class)
                     : format == FORMAT_CSV  ? report_csv(&class)
                     : own                   ? report_student(class.items, canvas_text_width)
                                             : report_class(&class, canvas_text_width);
        good &= file_write_output(export, text);
        free(text);
    }
    for (size_t i = 0; i < class.count; i++)
        transcript_free(&class.items[i]);
    array_free(&class);
    return good ? STATUS_OK : STATUS_FAILED;
}

const Command command_progress = {
    .name = "progress",
    .operands = "[FILE]...",
    .max_operands = INT_MAX,
    .summary = "Show what you have done, or a class from its exported files",
    .details = "The record is kept by the student, who can change it, so it proves nothing.",
    .options = {{"export", 0, "FILE", "write your record to FILE, to hand in"},
                {"name", 0, "NAME", "your name in it (default: the file's name)"},
                {"format", 0, "table|csv|json", "how to print it"}},
    .run = run,
};
