// Tiled's JSON, GeoJSON and mazes.
#include "importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(data, size,
                (ImportOptions){.layer = size % 7 == 1 ? "solid" : NULL, .project = size % 7 == 2});
    return 0;
}
