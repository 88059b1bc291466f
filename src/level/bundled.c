#include "level/bundled.h"

#include <string.h>
#include <sys/stat.h>

const Bundled *bundled_find(const char *name) {
    for (const Bundled *bundled = bundled_levels; bundled->name; bundled++)
        if (strcmp(bundled->name, name) == 0)
            return bundled;
    return NULL;
}

const Bundled *bundled_for_operand(const char *operand) {
    struct stat file;
    return stat(operand, &file) == 0 && !S_ISDIR(file.st_mode) ? NULL : bundled_find(operand);
}

bool level_summarize(const char *name, const char *text, size_t size, Summary *summary) {
    Document document;
    document_from_text(&document, name, text, size);
    bool is_level = document_skim(&document, NULL) &&
                    (json_get(document.root, "walls") || json_get(document.root, "balls"));
    if (is_level)
        *summary = (Summary){level_kind_of(document.root),
                             text_safe(json_text(document.root, "name", name))};
    document_free(&document);
    return is_level;
}
