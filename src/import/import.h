// Turns a drawing or a map into a level: SVG, a Tiled map, GeoJSON, or a maze typed as text.
#pragma once

#include "import/options.h"
#include "level/document.h"

// The level's text, to free(), or NULL. Errors, and warnings about what was left out, are added
// to `findings` and placed. A source that is compressed with gzip is expanded.
char *import_level(Document *source, ImportOptions options, Findings *findings);
