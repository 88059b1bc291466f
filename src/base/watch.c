#include "base/watch.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

Watch watch_start(const char *path) {
    Watch watch = {.path = path};
    watch_changed(&watch);
    return watch;
}

bool watch_changed(Watch *watch) {
    struct stat now, seen = watch->seen;
    if (!watch->path || stat(watch->path, &now) != 0 || !S_ISREG(now.st_mode))
        return false;
    watch->seen = now;
    return now.st_ino != seen.st_ino || now.st_size != seen.st_size ||
           now.st_ctim.tv_sec != seen.st_ctim.tv_sec || now.st_ctim.tv_nsec != seen.st_ctim.tv_nsec;
}
