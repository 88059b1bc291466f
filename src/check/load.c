#include "check/load.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "check/inspect.h"
#include "check/tee.h"
#include "level/own.h"
#include "level/value.h"

// Findings about the world name their objects by path, since the tree has been dropped by then.
static void place_findings(Loaded *loaded) {
    Document *document = &loaded->document;
    for (size_t i = 0; i < loaded->findings.list.count; i++) {
        Finding *finding = &loaded->findings.list.items[i];
        if (finding->path && !finding->line && (document->root || document_skim(document, NULL)))
            finding->node = json_find_nearest(document->root, finding->path);
    }
    document_place(document, &loaded->findings);
    document_drop_tree(document);
}

// A level with errors is still meshed, to show them all in one run, unless that would be a wait.
static bool is_worth_inspecting(const Level *level, const Findings *findings) {
    enum { QUICK_SEGMENTS = 100000 };
    return level->balls.count && level_segments(level) <= QUICK_SEGMENTS &&
           !findings_full(findings);
}

static Loaded *build(Loaded *loaded) {
    Document *document = &loaded->document;
    double start = clock_seconds();
    if (document->text && document_skim(document, &loaded->findings))
        level_read(&loaded->level, document, &loaded->findings);
    place_findings(loaded);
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
    place_findings(loaded);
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

Loaded *load_level(const char *operand) {
    char *own = own_for_operand(operand);
    if (own) {
        Loaded *loaded = load_level(own);
        free(own);
        return loaded;
    }
    const Bundled *bundled = bundled_for_operand(operand);
    if (bundled)
        return load_bundled(bundled);
    Loaded *loaded = memory_new(1, sizeof *loaded);
    bool piped = strcmp(operand, "-") == 0;
    loaded->path = piped ? NULL : text_copy(operand);
    if (!piped && access(operand, F_OK) != 0 && errno == ENOENT)
        explain_missing(loaded, operand);
    else
        document_read(&loaded->document, operand, &loaded->findings);
    return build(loaded);
}

void load_free(Loaded *loaded) {
    if (!loaded)
        return;
    world_free(loaded->world);
    level_free(&loaded->level);
    findings_free(&loaded->findings);
    document_free(&loaded->document);
    free(loaded->path);
    free(loaded);
}

Loaded *load_or_report(const char *operand) {
    Loaded *loaded = load_level(operand);
    if (loaded->world)
        return loaded;
    load_report(loaded, stderr);
    load_free(loaded);
    return NULL;
}

void load_add_warnings(Loaded *loaded) {
    if (!loaded->world)
        return;
    inspect_strays(loaded->world, &loaded->findings);
    inspect_leaks(loaded->world, &loaded->findings);
    inspect_goals(loaded->world, &loaded->findings);
    inspect_tee(loaded->world, &loaded->findings);
    inspect_lesson(loaded->world, &loaded->findings);
    place_findings(loaded);
}

void load_report(const Loaded *loaded, FILE *stream) {
    document_report(&loaded->document, &loaded->findings, stream);
}

char *load_headline(const Loaded *loaded) {
    const Finding *worst = findings_worst(&loaded->findings);
    return worst ? finding_headline(worst, loaded->document.name) : NULL;
}
