#include "edit/recovery.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

enum { PLACES = 2 };

uint64_t recovery_fingerprint(const char *text) {
    uint64_t hash = 0xcbf29ce484222325U; // FNV-1a
    for (const char *byte = text; byte && *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * 0x100000001b3U;
    return hash;
}

// What the paths of a level's recovery files start with: in the state folder or, should that be
// full or read-only, beside the level. "-BASE-N.json" follows. To free(); may be NULL.
static char *path_start(const char *subject, int place) {
    if (place > 0)
        return text_format("%s%s.recovered", *subject == '/' ? "" : "./", subject);
    char *stem = file_stem(subject);
    char *name = text_format("recovery/%.100s-%016llx", stem,
                             (unsigned long long)recovery_fingerprint(subject));
    char *path = file_state_path(name);
    free(name);
    free(stem);
    return path;
}

// A descriptor that holds the file's lock, or -1 if another does.
static int take_lock(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(file);
        return -1;
    }
    return file;
}

static char *new_path(const char *subject, int place, uint64_t base) {
    char *start = path_start(subject, place), *path = NULL;
    for (long number = getpid(); start && (!path || access(path, F_OK) == 0); number++) {
        free(path);
        path = text_format("%s-%016llx-%ld.json", start, (unsigned long long)base, number);
    }
    free(start);
    return path;
}

// The new file is whole before the old one goes.
bool recovery_write(Recovery *recovery, const char *subject, uint64_t base, const char *text) {
    int error = 0;
    for (int place = 0; place < PLACES; place++) {
        char *path = new_path(subject, place, base);
        if (path && (place > 0 || file_make_folders(path)) &&
            file_replace(path, text, strlen(text))) {
            Recovery written = {path, take_lock(path), base};
            recovery_discard(recovery);
            *recovery = written;
            return true;
        }
        error = error ? error : errno;
        free(path);
    }
    errno = error;
    return false;
}

static void find_newer(const char *start, Recovery *found, time_t *written) {
    const char *name = strrchr(start, '/') + 1;
    char *folder = text_format("%.*s", (int)(name - start), start);
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        if (strncmp(entry->d_name, name, strlen(name)) != 0)
            continue;
        const char *rest = entry->d_name + strlen(name);
        char *path = text_format("%s%s", folder, entry->d_name);
        struct stat file;
        bool newer = stat(path, &file) == 0 && (!found->path || file.st_mtime > *written);
        int lock = newer ? take_lock(path) : -1;
        if (lock < 0) {
            free(path);
            continue;
        }
        recovery_leave(found);
        *found = (Recovery){path, lock, *rest == '-' ? strtoull(rest + 1, NULL, 16) : 0};
        *written = file.st_mtime;
    }
    if (listing)
        closedir(listing);
    free(folder);
}

Recovery recovery_find(const char *subject) {
    Recovery found = {0};
    time_t written = 0;
    for (int place = 0; place < PLACES; place++) {
        char *start = path_start(subject, place);
        if (start)
            find_newer(start, &found, &written);
        free(start);
    }
    return found;
}

void recovery_leave(Recovery *recovery) {
    if (recovery->path && recovery->lock >= 0)
        close(recovery->lock);
    free(recovery->path);
    *recovery = (Recovery){0};
}

void recovery_discard(Recovery *recovery) {
    if (recovery->path)
        unlink(recovery->path);
    recovery_leave(recovery);
}
