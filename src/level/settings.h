// Changes to a level that are given on the command line, each as PATH=JSON.
#pragma once

#include "level/document.h"
#include "level/field.h"

// What is wrong with the form of one, to free(); NULL if nothing is.
char *setting_fault(const char *setting);

// Makes the changes in the document's text, in order, and leaves it with no tree. Every line keeps
// its number. False, with findings yet to be placed, if the text is no JSON or a path leads
// nowhere.
bool settings_apply(const Texts *settings, Document *document, Findings *findings);
// Adds to each placed finding about a value that was set, that it was.
void settings_blame(const Texts *settings, Findings *findings);
