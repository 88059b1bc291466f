#include "importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size && *data == '<')
        fuzz_import(data, size, (ImportOptions){.layer = size % 7 == 1 ? "table" : NULL});
    return 0;
}
