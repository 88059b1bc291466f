#include "importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *solid = "solid";
    if (size && *data == '<')
        fuzz_import(data, size, (ImportOptions){.solid = {&solid, size % 3 > 0, 1}});
    return 0;
}
