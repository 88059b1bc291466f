// Checks that text is JSON within the limits, and says why not. cJSON builds the tree, but it
// gives no reasons, keeps no positions and has no limits.
#pragma once

#include "level/finding.h"

enum { DOCUMENT_MAX_VALUES = 7000000, DOCUMENT_MAX_DEPTH = 100 };

// Offsets into the text. A value without a key has its own offset for both.
typedef struct {
    uint32_t key, value;
    uint32_t values; // itself and all within it, whose places follow its own
} Place;

static inline const Place *place_after(const Place *place) {
    return place + place->values;
}

typedef ARRAY(Place) Places;

typedef enum {
    SYNTAX_GOOD,
    SYNTAX_MENDABLE, // cJSON can read the mended text, but not the original
    SYNTAX_BROKEN,
} Syntax;

// Each of these may be NULL.
typedef struct {
    Findings *findings;
    Text *mended;   // the same values in strict JSON, with "" for those that made no sense
    Places *places; // of every value and then of the end; in the mended text, if that is asked for
} SyntaxOutput;

// The text is NUL-terminated after `size` bytes.
Syntax syntax_check(const char *text, size_t size, SyntaxOutput output);

// The length of the byte order mark that the text starts with, or 0.
size_t syntax_mark_length(const char *text);
// Whether this byte ends a line, in any system's convention.
bool syntax_ends_line(const char *at);
