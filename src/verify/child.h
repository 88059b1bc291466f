// Running someone's program on some input, within limits.
#pragma once

#include "base/text.h"

typedef enum {
    CHILD_EXITED,    // `code` is its status
    CHILD_KILLED,    // by the signal `code`
    CHILD_UNSTARTED, // `code` is an errno
    CHILD_TIMED_OUT,
    CHILD_FLOODED,
} ChildEnd;

typedef struct {
    ChildEnd end;
    int code;
    double seconds;
    Text output, errors; // of its standard error, only the end
} ChildRun;

// No shell is used. Whatever ends the run, carom's own interruption included, the program is not
// left running, nor any that it started in its process group.
ChildRun child_run(char *const argv[], const char *input, double seconds, size_t most_output);
void child_free(ChildRun *run);
