// Parses JSON as other programs write it, which a level's reader would refuse or be slow with:
//
// - Several objects, one a line or as RFC 8142 frames them, become one list.
// - An escape that C text cannot hold, such as \u0000, becomes U+FFFD.
// - A "data" list of whole numbers, which is a layer of tiles, becomes text with commas.
#pragma once

#include "level/document.h"

typedef struct {
    Document document;      // of the rewritten text
    ARRAY(size_t) inserted; // where in that text a byte was added
} JsonSource;

// Whether it has a tree. That is lazy (see level/lazy_json.h) until json_source_unfold.
bool json_source_read(JsonSource *source, const Document *original, Findings *findings);
void json_source_unfold(JsonSource *source);
// Gives the findings their paths, and their offsets in the original text.
void json_source_place(const JsonSource *source, Findings *findings);
void json_source_free(JsonSource *source);
