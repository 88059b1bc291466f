// How a long task tells what share of it is done. A zeroed one tells nobody.
#pragma once

typedef struct {
    void (*report)(void *context, double share);
    void *context;
} Reporter;

static inline void reporter_tell(Reporter reporter, double share) {
    if (reporter.report)
        reporter.report(reporter.context, share);
}
