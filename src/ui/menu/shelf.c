#include "ui/menu/shelf.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/text.h"
#include "ui/screens.h"

// Larger files, and all after this much has been read, are listed by name without being opened.
enum { LARGEST_READ = 256 << 10, MOST_READ = 4 << 20 };

static void add(Shelf *shelf, ShelfItem item) {
    if (item.kind == LEVEL_LESSON)
        item.note = lesson_menu_note(item.name, item.path);
    else if (item.kind != LEVEL_SANDBOX)
        item.note = game_menu_note(item.kind, item.name, item.path);
    array_push(shelf, item);
}

void shelf_add_bundled(Shelf *shelf, LevelKind kind) {
    for (const Bundled *it = bundled_levels; it->name; it++) {
        Summary summary;
        if (!level_summarize(it->name, it->text, it->size, &summary))
            continue;
        if (summary.kind == kind)
            add(shelf,
                (ShelfItem){text_copy(it->name), summary.title, NULL, it, kind, it->size, NULL});
        else
            free(summary.title);
    }
}

// Finds the file's kind. Returns false if it is some other sort of JSON.
static bool examine(ShelfItem *item) {
    size_t size;
    char *text = file_read(item->path, LARGEST_READ, &size);
    Summary summary = {0};
    bool is_level = text && (level_summarize(item->path, text, size, &summary) ||
                             strstr(text, "\"walls\"") || strstr(text, "\"balls\""));
    item->kind = summary.kind;
    free(summary.title);
    free(text);
    return is_level;
}

static int is_json(const struct dirent *entry) {
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && extension && strcasecmp(extension, ".json") == 0;
}

void shelf_add_folder(Shelf *shelf) {
    struct dirent **entries = NULL;
    int count = scandir(".", &entries, is_json, alphasort);
    size_t read = 0;
    for (int i = 0; i < count; free(entries[i++])) {
        struct stat status;
        if (stat(entries[i]->d_name, &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        ShelfItem item = {.path = text_copy(entries[i]->d_name), .size = (size_t)status.st_size};
        bool opens = item.size <= LARGEST_READ && read < MOST_READ;
        read += opens ? item.size : 0;
        if (opens && !examine(&item)) {
            free(item.path);
            continue;
        }
        item.name = file_stem(item.path);
        item.title = text_copy(item.path);
        add(shelf, item);
    }
    free(entries);
}

void shelf_free(Shelf *shelf) {
    for (ShelfItem *item = shelf->items; shelf->count > 0; shelf->count--, item++) {
        free(item->name);
        free(item->title);
        free(item->path);
        free(item->note);
    }
    array_free(shelf);
}

Loaded *shelf_load(const ShelfItem *item) {
    return item->bundled ? load_bundled(item->bundled) : load_level(item->path);
}
