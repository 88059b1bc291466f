// The files that a map refers to: tilesets and templates, in XML or JSON. Each is read once.
#pragma once

#include "import/import.h"
#include "import/sketch.h"

typedef struct {
    char *path;
    cJSON *root;             // in Tiled's JSON format; NULL if it could not be read
    char *fault;             // why not
    struct Tileset *tileset; // that it is, once parsed
} External;

typedef ARRAY(External *) Externals;

// `source` is as the file at `from` spells it. The path is to free().
char *external_path(const char *from, const char *source);
External *external_open(Externals *externals, const char *from, const char *source);
void externals_free(Externals *externals);
