// Any text is refused with an error, or imported as a level that loads.
#include "import/import.h"

#include <assert.h>
#include <string.h>

#include "check/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Document source;
    Findings findings = {0};
    document_from_text(&source, "fuzz", (const char *)data, size);
    ImportOptions options = {size % 5 == 1 ? "solid" : NULL, size % 2};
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
    return 0;
}
