// A JSON file: its text, its tree, and where in the text each value of the tree stands.
#pragma once

#include <stdio.h>

#include "level/finding.h"
#include "level/json.h"
#include "level/syntax.h"

enum { DOCUMENT_MAX_BYTES = 64 << 20 };

typedef struct {
    char *name; // as messages call it
    char *text; // NUL-terminated; NULL if it could not be read
    size_t size;
    cJSON *root;   // NULL until parsed
    Places places; // of the tree's values in the text
    Text mended;   // what the tree was parsed from, if the text has slips
    Places mended_places;
} Document;

// These start a document. "-" is standard input.
bool document_read(Document *document, const char *path, Findings *findings);
void document_from_text(Document *document, const char *name, const char *text, size_t size);
void document_free(Document *document);

// Builds `root`, and returns whether there is one. It reads on past the usual slips of syntax,
// each of which is still an error, so that one run shows all of a file's faults. `findings` may be
// NULL.
bool document_parse(Document *document, Findings *findings);
// The same in little memory, for reading only: large values stay lazy (see level/lazy_json.h).
bool document_skim(Document *document, Findings *findings);
void document_drop_tree(Document *document);

// Gives each finding its line, column and path, and sorts them by place. A document that
// has a tree but no text gives only paths.
void document_place(const Document *document, Findings *findings);
// Prints placed findings as a compiler does, each with its line of the text and a caret.
void document_report(const Document *document, const Findings *findings, FILE *stream);
