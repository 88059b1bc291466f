// Tiled's XML formats, translated into its JSON format, so that one reader serves both.
#pragma once

#include "import/xml.h"

// Of a map, tileset or template.
cJSON *tmx_to_json(const Element *root);
// Points findings about the nodes of such a tree at their elements.
void tmx_place(Findings *findings);
