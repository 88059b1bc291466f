// Compressed data.
#pragma once

#include "base/text.h"

// Expands data that `method` has packed: "zlib", "gzip" or "zstd". It stops just past `limit`
// bytes. Returns NULL, or else what is wrong.
const char *unpack(const char *method, const char *bytes, size_t size, size_t limit, Text *into);
bool unpack_is_gzip(const char *bytes, size_t size);
