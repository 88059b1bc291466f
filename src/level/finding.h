// The errors and warnings about one file.
#pragma once

#include <cJSON.h>

#include "base/text.h"
#include "geom/vec.h"

// Past this many, findings are only counted.
enum { MAX_FINDINGS = 100 };

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    char *message;     // what is wrong and how to mend it; safe to show
    const cJSON *node; // the value at fault, until document_place turns it into the place below
    bool at_key;       // the fault is in that value's key
    size_t within;     // if not 0, it is at this character of that value, which is a text
    bool in_text;      // it has an offset, and is not just about the file
    size_t offset;     // into the text
    int line, column;  // from 1; 0 when the finding is about the whole file
    char *path;        // such as walls[2].points[5]; NULL if none
    bool on_map;       // it shows at `spot` in the level
    Vec spot;
} Finding;

typedef struct {
    ARRAY(Finding) list;
    size_t errors, warnings;
    Finding overflow; // stands in for those that are only counted
} Findings;

// Returns the new finding, good until the next, for the caller to say where it is.
Finding *findings_add(Findings *findings, Severity severity, const char *format, ...)
    PRINTF_LIKE(3, 4);
Finding *findings_vadd(Findings *findings, Severity severity, const char *format, va_list values)
    PRINTF_LIKE(3, 0);
// Points a new finding at an item of one of the level's lists, and at a spot on the map.
void finding_mark(const Findings *findings, Finding *finding, const char *list, int index,
                  Vec spot);
// Whether there are so many errors that it is no use looking for more.
bool findings_full(const Findings *findings);
// The first error, or else the first warning, or else NULL.
const Finding *findings_worst(const Findings *findings);
void findings_free(Findings *findings);
void finding_free(Finding *finding);

const char *severity_name(Severity severity);

// "FILE:LINE:COLUMN: error: MESSAGE", to free().
char *finding_headline(const Finding *finding, const char *file);
