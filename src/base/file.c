#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

#define DRAFT_PREFIX ".carom-saving-"

enum { CHUNK = 1 << 16, MAX_LINKS = 40, STALE_SECONDS = 10 };

// Returns 0 or an errno value.
static int read_all(int file, size_t limit, Text *text) {
    for (;;) {
        array_reserve(text, text->count + CHUNK + 1);
        ssize_t got = read(file, array_end(text), CHUNK);
        if (got == 0)
            return 0;
        if (got < 0 && errno != EINTR)
            return errno;
        text->count += got > 0 ? (size_t)got : 0;
        if (text->count > limit)
            return EFBIG;
    }
}

char *file_read(const char *path, size_t limit, size_t *size) {
    int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (file < 0)
        return NULL;
    Text text = {0};
    int error = read_all(file, limit, &text);
    close(file);
    if (error) {
        array_free(&text);
        errno = error;
        return NULL;
    }
    *size = text.count;
    return text_take(&text);
}

static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

// Unlike realpath, this also follows a link to a file that is not there yet.
static char *follow_links(const char *path) {
    char *current = text_copy(path), target[PATH_MAX];
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(current, target, sizeof target);
        if (length <= 0)
            break;
        int folder = target[0] == '/' ? 0 : folder_length(current);
        char *next = text_format("%.*s%.*s", folder, current, (int)length, target);
        free(current);
        current = next;
    }
    return current;
}

// Closes the file. Returns 0 or an errno value.
static int write_all(int file, const char *bytes, size_t size) {
    int error = 0;
    while (size > 0 && !error) {
        ssize_t written = write(file, bytes, size);
        if (written < 0) {
            error = errno == EINTR ? 0 : errno;
            continue;
        }
        bytes += written;
        size -= (size_t)written;
    }
    if (!error && fsync(file) != 0 && errno != EINVAL && errno != ENOTSUP)
        error = errno;
    return close(file) != 0 && !error ? errno : error;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// Removes what saves that were killed have left in a file's folder. If such a save is only slow, it
// then fails and says so.
static void sweep_drafts(const char *path) {
    char *name = text_format("%.*s.", folder_length(path), path);
    DIR *folder = opendir(name);
    free(name);
    if (!folder)
        return;
    struct stat file;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strncmp(entry->d_name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0 &&
            fstatat(dirfd(folder), entry->d_name, &file, AT_SYMLINK_NOFOLLOW) == 0 &&
            file.st_uid == geteuid() && time(NULL) - file.st_mtime > STALE_SECONDS)
            unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

// `old` is NULL for a new file. Returns 0 or an errno value.
static int write_and_rename(const char *path, const struct stat *old, const char *bytes,
                            size_t size) {
    char *draft = text_format("%.*s" DRAFT_PREFIX "XXXXXX", folder_length(path), path);
    int file = mkstemp(draft), error = file < 0 ? errno : 0;
    if (file >= 0) {
        // Only root may give a file away, and some file systems have no modes: neither is fatal.
        if (old && fchown(file, old->st_uid, old->st_gid) != 0)
            (void)!fchown(file, (uid_t)-1, old->st_gid);
        fchmod(file, old ? old->st_mode & 07777 : new_file_mode());
        error = write_all(file, bytes, size);
        if (!error && rename(draft, path) != 0)
            error = errno;
        if (error)
            unlink(draft);
    }
    free(draft);
    return error;
}

bool file_replace(const char *path, const char *bytes, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return false;
    if (exists && !(old.st_mode & 0222)) { // access() lets root through, but read-only is meant
        errno = EACCES;
        return false;
    }
    if (exists && !S_ISREG(old.st_mode)) { // a device or pipe is written to, never replaced
        int file = open(path, O_WRONLY);
        return file >= 0 && (errno = write_all(file, bytes, size)) == 0;
    }
    char *target = follow_links(path);
    sweep_drafts(target);
    sigset_t all, usual; // signals wait, so that only SIGKILL can leave a draft behind
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    int error = write_and_rename(target, exists ? &old : NULL, bytes, size);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    free(target);
    errno = error;
    return !error;
}

bool file_write_output(const char *path, const char *text) {
    return file_write_bytes(path, text, strlen(text));
}

bool file_write_bytes(const char *path, const char *bytes, size_t size) {
    if (!path || strcmp(path, "-") == 0)
        return fwrite(bytes, 1, size, stdout) == size;
    if (file_replace(path, bytes, size))
        return true;
    const char *cause = strerror(errno);
    char *name = text_safe(path);
    fprintf(stderr, "%s: error: cannot write it: %s\n", name, cause);
    free(name);
    return false;
}

static char *xdg_path(const char *variable, const char *usual, const char *name) {
    const char *folder = getenv(variable), *home = getenv("HOME");
    if (folder && folder[0] == '/')
        return text_format("%s/carom/%s", folder, name);
    if (home && home[0])
        return text_format("%s/.local/%s/carom/%s", home, usual, name);
    errno = ENOENT;
    return NULL;
}

char *file_state_path(const char *name) {
    return xdg_path("XDG_STATE_HOME", "state", name);
}

char *file_data_path(const char *name) {
    return xdg_path("XDG_DATA_HOME", "share", name);
}

bool file_make_folders(const char *path) {
    char *folder = text_copy(path);
    int error = 0;
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = 0;
        error = mkdir(folder, 0700) == 0 || errno == EEXIST ? 0 : errno;
        *slash = '/';
    }
    free(folder);
    errno = error;
    return !error;
}

bool file_same(const char *a, const char *b) {
    struct stat first, second;
    return (strcmp(a, "-") == 0 ? fstat(STDIN_FILENO, &first) : stat(a, &first)) == 0 &&
           stat(b, &second) == 0 && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

char *file_absolute(const char *path) {
    char *target = follow_links(path),
         *folder = text_format("%.*s.", folder_length(target), target);
    char *real = realpath(folder, NULL);
    char *whole = text_format("%s/%s", real ? real : folder, target + folder_length(target));
    free(real);
    free(folder);
    free(target);
    return whole;
}

const char *file_ending(const char *path) {
    const char *name = path + folder_length(path), *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

char *file_stem(const char *path) {
    const char *name = path + folder_length(path);
    return text_format("%.*s", (int)(file_ending(path) - name), name);
}

void file_make_data_folders(const char *path) {
    char *own = file_data_path("");
    if (own && strncmp(path, own, strlen(own)) == 0)
        file_make_folders(path);
    free(own);
}

char *file_with_tilde(const char *path) {
    const char *home = getenv("HOME");
    size_t length = home ? strlen(home) : 0;
    bool at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    return at_home ? text_format("~%s", path + length) : text_copy(path);
}

char *file_without_tilde(const char *path) {
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : NULL;
    return home ? text_format("%s%s", home, path + 1) : text_copy(path);
}
