// A class list, as a spreadsheet saves it or as someone types it.
#pragma once

#include "base/text.h"

enum { ROSTER_MAX_STUDENTS = 2000 };

typedef struct {
    ARRAY(char *) names; // safe to show
    bool western;        // it was not Unicode, and was read as Windows-1252
} Roster;

// Cells may be parted by commas, semicolons or tabs. With a heading row, the names are in the
// columns that it says; without one, they are each row's cells that have no digit or @.
// Returns NULL, or else, to free(), what is wrong. Free the roster in either case.
char *roster_parse(Roster *roster, const char *bytes, size_t size);
void roster_free(Roster *roster);
