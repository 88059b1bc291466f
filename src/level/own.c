#include "level/own.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "base/ascii.h"
#include "base/file.h"
#include "level/document.h"

static int compare_names(const struct dirent **first, const struct dirent **second) {
    const char *a = (*first)->d_name, *b = (*second)->d_name;
    while (*a || *b) {
        char *a_end, *b_end;
        if (ascii_is_digit(*a) && ascii_is_digit(*b)) {
            unsigned long long one = strtoull(a, &a_end, 10), other = strtoull(b, &b_end, 10);
            if (one != other)
                return one < other ? -1 : 1;
            a = a_end;
            b = b_end;
        } else if (ascii_lower(*a) != ascii_lower(*b)) {
            return ascii_lower((unsigned char)*a) - ascii_lower((unsigned char)*b);
        } else {
            a++;
            b++;
        }
    }
    return strcmp((*first)->d_name, (*second)->d_name);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

// Under PREFIX=~/.local the schema is installed among the own levels.
static bool is_level_name(const char *name) {
    return ascii_same(file_ending(name), ".json") &&
           strcmp(name, PACKAGE "-level.schema.json") != 0;
}

// Adds a folder's levels, or else its subfolders. `prefix` starts their names.
static void add_entries(LevelFiles *files, const char *folder, const char *prefix,
                        bool subfolders) {
    struct dirent **entries = NULL;
    int count = scandir(*folder ? folder : ".", &entries, is_visible, compare_names);
    for (int i = 0; i < count; free(entries[i++])) {
        const char *name = entries[i]->d_name;
        char *path = text_format("%s%s%s", folder, name, subfolders ? "/" : "");
        struct stat file;
        if (stat(path, &file) != 0 ||
            !(subfolders ? S_ISDIR(file.st_mode) : S_ISREG(file.st_mode) && is_level_name(name))) {
            free(path);
            continue;
        }
        char *stem = subfolders ? text_format("%s/", name) : file_stem(name);
        array_push(files, (LevelFile){text_format("%s%s", prefix, stem), path});
        free(stem);
    }
    free(entries);
}

LevelFiles level_files_in(const char *folder) {
    LevelFiles files = {0};
    add_entries(&files, folder, "", false);
    return files;
}

void level_files_free(LevelFiles *files) {
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].path);
    }
    array_free(files);
}

bool level_file_summarize(const char *path, Summary *summary) {
    size_t size;
    char *text = file_read(path, DOCUMENT_MAX_BYTES, &size), *stem = file_stem(path);
    bool is_level = text && level_summarize(stem, text, size, summary);
    free(stem);
    free(text);
    return is_level;
}

LevelFiles own_levels(void) {
    LevelFiles files = {0}, courses = {0};
    char *folder = file_data_path("");
    if (folder) {
        add_entries(&files, folder, "", false);
        add_entries(&courses, folder, "", true);
    }
    for (size_t i = 0; i < courses.count; i++)
        add_entries(&files, courses.items[i].path, courses.items[i].name, false);
    level_files_free(&courses);
    free(folder);
    return files;
}

char *own_for_operand(const char *operand) {
    struct stat file;
    if (strcmp(operand, "-") == 0 || (stat(operand, &file) == 0 && !S_ISDIR(file.st_mode)))
        return NULL;
    LevelFiles files = own_levels();
    char *path = NULL;
    size_t length = strlen(operand);
    length -= length > 1 && operand[length - 1] == '/';
    for (size_t i = 0; i < files.count && !path; i++) {
        const char *name = files.items[i].name;
        if (strncmp(name, operand, length) == 0 && (!name[length] || name[length] == '/'))
            path = text_copy(files.items[i].path);
    }
    level_files_free(&files);
    return path;
}

char *own_next(const char *path, LevelKind kind) {
    LevelFiles files = own_levels();
    size_t at = 0;
    while (at < files.count && !file_same(files.items[at].path, path))
        at++;
    const char *name = at < files.count ? files.items[at].name : "";
    size_t course = strcspn(name, "/") + 1;
    char *next = NULL;
    while (!next && strchr(name, '/') && ++at < files.count &&
           strncmp(files.items[at].name, name, course) == 0) {
        // One that is broken is not passed over, so that its error is seen.
        Summary summary = {.kind = kind};
        level_file_summarize(files.items[at].path, &summary);
        next = summary.kind == kind ? text_copy(files.items[at].path) : NULL;
        free(summary.title);
    }
    level_files_free(&files);
    return next;
}
