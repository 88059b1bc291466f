// Recovery files: unsaved work, kept as a whole level for when an editor or a sandbox is ended from
// outside. Each writes its own, and holds a lock on it so that no other takes it for abandoned.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A zeroed one has no file.
typedef struct {
    char *path;
    int lock;
    uint64_t base; // the fingerprint of the level's file that the work started from; 0 if unknown
} Recovery;

// Of a file's text, or with NULL of there being no file.
uint64_t recovery_fingerprint(const char *text);

// `subject` is the absolute path of the level's file, or a bundled level's name.

// Writes or rewrites the file. On failure the cause is in errno, and any earlier file stays.
bool recovery_write(Recovery *recovery, const char *subject, uint64_t base, const char *text);
// Takes over the newest file that no running screen holds, if there is one.
Recovery recovery_find(const char *subject);
// Lets go of the file, and leaves it for next time.
void recovery_leave(Recovery *recovery);
void recovery_discard(Recovery *recovery);
