// From a LEVEL operand to a world that can run, or to the reasons why not.
#pragma once

#include "level/bundled.h"
#include "level/document.h"
#include "level/world.h"

typedef struct {
    char *path;             // of its file; NULL for a bundled level, standard input or plain text
    const Bundled *bundled; // or NULL
    Texts settings;         // borrowed; see level/settings.h
    char *original;         // its text before those, or NULL if there are none
    Document document;      // its tree is dropped before meshing, to save memory
    Level level;
    World *world;      // NULL exactly when there are errors
    Findings findings; // placed and sorted
    double parse_seconds, mesh_seconds;
} Loaded;

// The operand is a path, "-" for standard input, or the name of an own or a bundled level, and is
// tried in that order. These never return NULL: look at `world`.
Loaded *load_level(const char *operand);
// The same with changes, which must outlive it. Each must pass setting_fault.
Loaded *load_changed(const char *operand, Texts settings);
// From its file, as that is now, with the same changes.
Loaded *load_again(const Loaded *loaded);
// What a level's `next` names.
Loaded *load_beside(const Loaded *from, const char *next);
Loaded *load_next_hole(const Loaded *hole);
Loaded *load_bundled(const Bundled *bundled);
Loaded *load_text(const char *name, const char *text, size_t size);
void load_free(Loaded *loaded);

// What a command wants: load_level, but on failure it prints the errors and returns NULL.
Loaded *load_or_report(const char *operand);
// The second half of that.
Loaded *load_require(Loaded *loaded);

// Gives a line and column to findings that have been added since it was loaded.
void load_place_findings(Loaded *loaded);
// Prints all findings.
void load_report(const Loaded *loaded, FILE *stream);
// The worst finding on one line, for a status bar; to free(). NULL if there is none.
char *load_headline(const Loaded *loaded);
