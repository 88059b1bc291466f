#include "check/load.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/clock.h"
#include "check/inspect.h"
#include "level/foreign.h"
#include "level/own.h"
#include "level/read.h"
#include "level/settings.h"
#include "level/value.h"

// Findings about the world name their objects by path, since the tree has been dropped by then.
void load_place_findings(Loaded *loaded) {
    Document *document = &loaded->document;
    for (size_t i = 0; i < loaded->findings.list.count; i++) {
        Finding *finding = &loaded->findings.list.items[i];
        if (finding->path && !finding->line && (document->root || document_skim(document, NULL)))
            finding->node = json_find_nearest(document->root, finding->path);
    }
    document_place(document, &loaded->findings);
    document_drop_tree(document);
    settings_blame(&loaded->settings, &loaded->findings);
}

// A level with errors is still meshed, to show them all in one run, unless that would be a wait.
static bool is_worth_inspecting(const Level *level, const Findings *findings) {
    enum { QUICK_SEGMENTS = 100000 };
    return level->balls.count && level_segments(level) <= QUICK_SEGMENTS &&
           !findings_full(findings);
}

static bool parse(Loaded *loaded) {
    Document *document = &loaded->document;
    if (!document->text || !foreign_skim(document, &loaded->findings))
        return false;
    if (!loaded->settings.count || loaded->findings.errors)
        return true;
    loaded->original = text_copy(document->text);
    return settings_apply(&loaded->settings, document, &loaded->findings) &&
           document_skim(document, &loaded->findings);
}

static Loaded *build(Loaded *loaded) {
    Document *document = &loaded->document;
    double start = clock_seconds();
    if (parse(loaded))
        level_read(&loaded->level, document, &loaded->findings);
    load_place_findings(loaded);
    loaded->parse_seconds = clock_seconds() - start;
    if (loaded->findings.errors && !is_worth_inspecting(&loaded->level, &loaded->findings))
        return loaded;

    start = clock_seconds();
    loaded->world = inspect_mesh(&loaded->level, &loaded->findings);
    loaded->mesh_seconds = clock_seconds() - start;
    if (loaded->world)
        inspect_starts(loaded->world, &loaded->findings);
    if (loaded->findings.errors) {
        world_free(loaded->world);
        loaded->world = NULL;
    }
    load_place_findings(loaded);
    return loaded;
}

Loaded *load_text(const char *name, const char *text, size_t size) {
    Loaded *loaded = memory_new(1, sizeof *loaded);
    document_from_text(&loaded->document, name, text, size);
    return build(loaded);
}

Loaded *load_bundled(const Bundled *bundled) {
    Loaded *loaded = load_text(bundled->name, bundled->text, bundled->size);
    loaded->bundled = bundled;
    return loaded;
}

// The first bundled level of the kind that a word such as "pinball" or "lessons" names, or NULL.
static const char *first_of_kind(const char *word) {
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++) {
        Summary summary;
        if (!level_summarize(bundled->name, bundled->text, bundled->size, &summary))
            continue;
        free(summary.title);
        const char *kind = level_kind_name(summary.kind);
        if (ascii_same_start(word, kind, strlen(kind)) && strlen(word) <= strlen(kind) + 1)
            return bundled->name;
    }
    return NULL;
}

static void explain_missing(Loaded *loaded, const char *operand) {
    char *file = text_format("%s.json", operand);
    const char *meant = NULL;
    size_t best = SIZE_MAX;
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++)
        if (value_resembles(operand, bundled->name, &best))
            meant = bundled->name;
    LevelFiles own = own_levels();
    for (size_t i = 0; i < own.count; i++)
        if (value_resembles(operand, own.items[i].name, &best))
            meant = own.items[i].name;
    const char *example = first_of_kind(operand);
    meant = example ? example : meant;
    if (access(file, F_OK) == 0)
        meant = file;
    loaded->document.name = text_safe(operand);
    if (meant)
        findings_add(&loaded->findings, SEVERITY_ERROR,
                     "no such file or bundled level; did you mean '%s'?", meant);
    else
        findings_add(&loaded->findings, SEVERITY_ERROR,
                     "no such file or bundled level; 'carom list' names the bundled ones");
    level_files_free(&own);
    free(file);
}

Loaded *load_changed(const char *operand, Texts settings) {
    char *own = own_for_operand(operand);
    Loaded *loaded = memory_new(1, sizeof *loaded);
    const Bundled *bundled = loaded->bundled = own ? NULL : bundled_for_operand(operand);
    bool piped = strcmp(operand, "-") == 0;
    loaded->settings = settings;
    loaded->path = own ? own : piped || bundled ? NULL : text_copy(operand);
    if (bundled)
        document_from_text(&loaded->document, bundled->name, bundled->text, bundled->size);
    else if (!piped && access(loaded->path, F_OK) != 0 && errno == ENOENT)
        explain_missing(loaded, operand);
    else
        document_read(&loaded->document, piped ? operand : loaded->path, &loaded->findings);
    return build(loaded);
}

Loaded *load_level(const char *operand) {
    return load_changed(operand, (Texts){0});
}

Loaded *load_again(const Loaded *loaded) {
    return load_changed(loaded->path, loaded->settings);
}

Loaded *load_beside(const Loaded *from, const char *next) {
    const char *slash = from->path ? strrchr(from->path, '/') : NULL;
    const Bundled *bundled = bundled_find(next);
    char *path = next[0] == '/' ? text_copy(next)
                 : slash ? text_format("%.*s/%s", (int)(slash - from->path), from->path, next)
                         : text_format("./%s", next);
    struct stat file;
    bool exists = stat(path, &file) == 0;
    // A level may name anything, and reading a pipe or a terminal would wait for ever.
    Loaded *loaded = bundled && (from->bundled || !exists) ? load_bundled(bundled)
                     : !exists || S_ISREG(file.st_mode)    ? load_level(path)
                                                           : load_text(path, "", 0);
    free(path);
    return loaded;
}

Loaded *load_next_hole(const Loaded *hole) {
    return load_beside(hole, hole->level.golf.next);
}

void load_free(Loaded *loaded) {
    if (!loaded)
        return;
    world_free(loaded->world);
    level_free(&loaded->level);
    findings_free(&loaded->findings);
    document_free(&loaded->document);
    free(loaded->original);
    free(loaded->path);
    free(loaded);
}

Loaded *load_or_report(const char *operand) {
    return load_require(load_level(operand));
}

Loaded *load_require(Loaded *loaded) {
    if (loaded->world)
        return loaded;
    load_report(loaded, stderr);
    load_free(loaded);
    return NULL;
}

void load_report(const Loaded *loaded, FILE *stream) {
    document_report(&loaded->document, &loaded->findings, stream);
}

char *load_headline(const Loaded *loaded) {
    const Finding *worst = findings_worst(&loaded->findings);
    return worst ? finding_headline(worst, loaded->document.name) : NULL;
}
