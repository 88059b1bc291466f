// Notices when a file is saved, in place or by renaming another over it. A poll costs one stat().
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

typedef struct {
    const char *path; // borrowed; NULL watches nothing
    struct stat seen;
} Watch;

// Call it before reading the file, so that no save falls between the two.
Watch watch_start(const char *path);
// Whether the file differs from when this last said so. A file that is missing, as it is for a
// moment while some editors save, has not changed yet.
bool watch_changed(Watch *watch);
