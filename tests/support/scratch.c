#include "support/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

int scratch_enter(void **state) {
    const char *temporary = getenv("TMPDIR");
    char *folder = text_format("%s/carom-XXXXXX", temporary ? temporary : "/tmp");
    *state = folder;
    return !mkdtemp(folder) || chdir(folder) || setenv("XDG_STATE_HOME", folder, true);
}

static int remove_entry(const char *path, const struct stat *file, int type, struct FTW *walk) {
    (void)file, (void)type, (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    int failed = chdir("/") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

void scratch_write(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    check(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

bool scratch_holds(const char *path, const char *text) {
    size_t size;
    char *held = file_read(path, SIZE_MAX, &size);
    bool same = held && size == strlen(text) && strcmp(held, text) == 0;
    free(held);
    return same;
}

int scratch_count(void) {
    DIR *folder = opendir(".");
    check(folder, "cannot list the folder");
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count - 2;
}
