// Any walls give a sound mesh, and any balls among them run soundly.
#include <stdio.h>
#include <string.h>

#include "level/document.h"
#include "level/read.h"
#include "support/generate.h"
#include "support/invariants.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *fault_of(const Level *level) {
    World *world = world_from_level(level);
    Sim *sim = sim_new(world);
    const char *fault = mesh_fault(world);
    if (!fault && drop_misplaced_balls(sim))
        fault = run_fault(sim, 200, 1000);
    sim_free(sim);
    world_free(world);
    return fault;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *json = generate_level_from(data, size);
    Document document;
    Findings findings = {0};
    Level level = {0};
    document_from_text(&document, "fuzz", json, strlen(json));
    bool valid = document_parse(&document, &findings) && level_read(&level, &document, &findings);
    const char *fault = valid ? fault_of(&level) : NULL;
    if (fault) {
        fprintf(stderr, "%s\n%s\n", json, fault);
        abort();
    }
    level_free(&level);
    findings_free(&findings);
    document_free(&document);
    free(json);
    return 0;
}
