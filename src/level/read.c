#include "level/read.h"

#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "level/expand/expand.h"
#include "level/foreign.h"
#include "level/value.h"

// One error says more about a file of another sort than one for each of its keys.
static bool is_level(const Document *document, Findings *findings) {
    const cJSON *root = document->root;
    if (!cJSON_IsObject(root))
        return value_mismatch(root, "a level", "an object such as {\"walls\": [...]}", findings);
    double format = json_number(root, "format", LEVEL_FORMAT);
    if (format > LEVEL_FORMAT) {
        findings_add(
            findings, SEVERITY_ERROR,
            "this level is in format %g, and carom %s reads only format %d; get a newer carom",
            format, PACKAGE_VERSION, LEVEL_FORMAT)
            ->node = json_get(root, "format");
        return false;
    }
    return !foreign_refuse_map(document, findings);
}

bool level_read(Level *level, const Document *document, Findings *findings) {
    *level = (Level){.kind = level_kind_of(document->root), .made_at = clock_seconds()};
    bool good =
        is_level(document, findings) && reader_fill(level, document->root, findings, level_expand);
    level_find_lines(level, document);
    if (!level->name)
        level->name = file_stem(document->name);
    return good;
}

bool level_parse(Level *level, const char *json) {
    Document document;
    Findings findings = {0};
    *level = (Level){0};
    document_from_text(&document, "level", json, strlen(json));
    bool good = document_skim(&document, &findings) && level_read(level, &document, &findings);
    if (!good) {
        document_place(&document, &findings);
        document_report(&document, &findings, stderr);
        level_free(level);
    }
    findings_free(&findings);
    document_free(&document);
    return good;
}
