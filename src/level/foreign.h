// Files that are no levels, but that `carom import` makes levels of.
#pragma once

#include "level/document.h"

// document_skim for a level. A drawing, map or maze gets one error, which says how to convert it.
bool foreign_skim(Document *document, Findings *findings);
// Adds that error if a parsed document is a map, and returns whether it is.
bool foreign_refuse_map(const Document *document, Findings *findings);
