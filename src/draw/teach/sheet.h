// Diagrams on paper. Each function returns an SVG document, to free().
#pragma once

#include "draw/teach/diagram.h"

// The picture alone, as large as a page allows.
char *sheet_picture(const Diagram *diagram, const char *title);
// The picture with its caption beside it.
char *sheet_diagram(const Diagram *diagram, const char *title);
// A reflection diagram with what is given, and a blank for each result after its stage.
char *sheet_worksheet(const Diagram *diagram, const char *title);
