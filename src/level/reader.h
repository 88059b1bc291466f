// Reads JSON objects into structs through their tables.
#pragma once

#include "level/document.h"
#include "level/field.h"
#include "level/level.h"

// Fills in `level` from a parsed document and adds its faults to `findings`, which are yet to be
// placed. With errors it returns false and the level holds only what could be read; free it in
// either case.
bool reader_read(const Document *document, Level *level, Findings *findings);

// ---- For a table's `finish`. A path starts at the object being read: "kick", "steps[2].text",
// or "" for the object itself. ----

// Whether the path leads to a value other than null.
bool reader_has(const Reader *reader, const char *path);
// The value or default of one of the object's own numbers.
double reader_number(const Reader *reader, const char *key);
// The level so far. Its keys are read in the order of level_table: the sections come last.
const Level *reader_level(const Reader *reader);
// Says what is wrong and how to mend it. A path that leads nowhere stands for its last good part.
void reader_error(Reader *reader, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_warning(Reader *reader, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);
// Counts segments against the level's limit, before they are made. False once past it.
bool reader_claim_segments(Reader *reader, double count);
