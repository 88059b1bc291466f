// Plates on paper. Each function returns an SVG document, to free().
#pragma once

#include "draw/teach/plate.h"

// The picture alone, as large as a page allows.
char *sheet_picture(const Plate *plate, const char *title);
// The picture with its caption beside it.
char *sheet_diagram(const Plate *plate, const char *title);
// A reflection plate with what is given, and a blank for each result after its stage.
char *sheet_worksheet(const Plate *plate, const char *title);
