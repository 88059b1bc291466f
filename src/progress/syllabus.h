// A course's lessons in order: the bundled ones, or those in a folder.
#pragma once

#include "check/load.h"

typedef struct {
    char *title;
    ARRAY(Loaded *) lessons;
} Syllabus;

Syllabus syllabus_bundled(void);
// The folder's lessons, in the order of their files' names, with 2 before 10. Other levels are
// passed over. False, with the reasons printed, if it has none or one has errors.
bool syllabus_from_folder(Syllabus *course, const char *folder);
void syllabus_free(Syllabus *course);

// Loads a lesson afresh, as it now reads. Look at its `world`.
Loaded *syllabus_open(const Loaded *lesson);
// Loads the lesson after this one; NULL if there is none. With no `course`, a bundled lesson leads
// on through the bundled ones, and one of the user's own courses through that.
Loaded *syllabus_next(const Syllabus *course, const Loaded *lesson);
