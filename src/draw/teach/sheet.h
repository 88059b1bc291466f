// Diagrams on paper, where they are always to scale. Each function adds a page.
#pragma once

#include "draw/paper.h"
#include "draw/teach/diagram.h"

// The picture alone, as large as a page allows.
void sheet_picture(Paper *paper, const Diagram *diagram, const char *title);
// The picture with its caption beside it.
void sheet_diagram(Paper *paper, Diagram *diagram, const char *title);
// The same for each stage up to the present one, on pages of one size.
void sheet_stages(Paper *paper, Diagram *diagram, const char *title);
// A reflection diagram with what is given, and a blank for each result after its stage.
void sheet_worksheet(Paper *paper, Diagram *diagram, const char *title);
