// JSON in tests, written with ' for " so that it needs no backslashes.
#pragma once

#include <string.h>

#include "base/text.h"

// The text with its quotes put right, to free(). ` stands for a real '.
static inline char *quoted(const char *json) {
    char *text = text_copy(json);
    for (char *at = text; (at = strpbrk(at, "'`")); at++)
        *at = *at == '`' ? '\'' : '"';
    return text;
}
