// Any text is refused with an error, or imported as a level that loads.
#pragma once

#include <assert.h>
#include <string.h>

#include "check/load.h"
#include "import/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzz_import(const uint8_t *data, size_t size, ImportOptions options) {
    Document source;
    Findings findings = {0};
    document_from_text(&source, "fuzz", (const char *)data, size);
    options.border = size % 2;
    char *level = import_level(&source, options, &findings);
    assert(!level == (findings.errors > 0));
    if (level) {
        Loaded *loaded = load_text("level", level, strlen(level));
        assert(loaded->world);
        load_free(loaded);
    }
    free(level);
    findings_free(&findings);
    document_free(&source);
}
