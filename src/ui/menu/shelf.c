#include "ui/menu/shelf.h"

#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/text.h"
#include "game/golf/architect.h"
#include "game/golf/course.h"
#include "level/own.h"
#include "ui/screens.h"
#include "ui/teach/teach.h"

// Larger files, and all after this much has been read, are listed by name without being opened.
enum { LARGEST_READ = 256 << 10, MOST_READ = 4 << 20 };

static void add(Shelf *shelf, ShelfItem item) {
    item.note = menu_note(item.kind, item.name, item.path);
    array_push(shelf, item);
}

static char *first_hole(const char *seed) {
    return architect_hole(seed, 0);
}

static void add_rounds(Shelf *shelf) {
    const Bundled *first = bundled_find(COURSE_BUNDLED);
    DailySeed today = architect_today();
    array_push(shelf, (ShelfItem){text_copy(first->name), text_copy("Play the round"), NULL, first,
                                  LEVEL_GOLF,
                                  .about = "All nine holes, for one to four players. If you leave, "
                                           "the round is kept for next time.",
                                  .note = golf_round_note(first->name, false)});
    array_push(
        shelf,
        (ShelfItem){text_copy(today.text), text_copy("Today's course"), .kind = LEVEL_GOLF,
                    .about =
                        "Nine new holes every day, the same for everyone. Each can be done in par.",
                    .sample = first_hole, .open = golf_seeded_screen,
                    .note = golf_round_note(today.text, true)});
}

// The playground is empty, so its preview shows what could be built there.
static char *furnished_playground(const char *name) {
    (void)name;
    // clang-format off
    return text_copy(JSON({
        "name": "Playground", "gravity": [0, -14], "restitution": 0.6,
        "walls": [
            {"points": [[0, 0], [36, 0], [36, 18], [0, 18]], "closed": true, "color": "gray"},
            {"path": "M0 14 Q6 8.5 14 10", "color": "cyan"},
            {"path": "M36 12 Q31 7 24 8", "color": "cyan"},
            {"role": "bumper", "center": [19, 2.5], "radius": 1.3, "kick": 12}],
        "movers": [{"points": [[5, 2.8], [10, 2.8]], "padding": 0.2, "pivot": [7.5, 2.8],
                    "drive": "spin", "speed": 260, "repeat": [{"mirror": [[18, 0], [18, 1]]}]}],
        "balls": [{"scatter": {"count": 22, "from": [1, 14], "to": [35, 17.5]}, "radius": 0.45}]}));
    // clang-format on
}

static Screen *open_practice(const char *name) {
    (void)name;
    return practice_screen(TOPICS, DIFFICULTIES, seed_from_clock());
}

static void add_practice(Shelf *shelf) {
    const Bundled *shown = bundled_find("ramp");
    array_push(shelf,
               (ShelfItem){text_copy("practice"), text_copy("Practice"), NULL, shown, LEVEL_LESSON,
                           .about = "Fresh problems, marked as you go. For a class, the command "
                                    "'carom problems' prints worksheets and their keys.",
                           .open = open_practice});
}

void shelf_add_bundled(Shelf *shelf, LevelKind kind) {
    if (kind == LEVEL_GOLF)
        add_rounds(shelf);
    for (const Bundled *it = bundled_levels; it->name; it++) {
        Summary summary;
        if (!level_summarize(it->name, it->text, it->size, &summary))
            continue;
        if (summary.kind == kind)
            add(shelf,
                (ShelfItem){text_copy(it->name), summary.title, NULL, it, kind, .size = it->size});
        else
            free(summary.title);
    }
    if (kind == LEVEL_SANDBOX) {
        shelf->items[0].sample = furnished_playground;
        shelf->items[0].about =
            "Enter gives you an empty room: draw ramps and pour balls, as here. "
            "→ leads to the games, puzzles and lessons, and n makes a level.";
    }
    if (kind == LEVEL_LESSON)
        add_practice(shelf);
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

// `*read` counts the bytes read so far.
static void add_file(Shelf *shelf, const char *path, const char *prefix, const char *title,
                     size_t *read) {
    struct stat status;
    ShelfItem item = {file_stem(path), text_format("%s%s", prefix, title), text_copy(path),
                      .size = stat(path, &status) == 0 ? (size_t)status.st_size : 0};
    bool opens = item.size <= LARGEST_READ && *read < MOST_READ;
    *read += opens ? item.size : 0;
    if (!opens || examine(&item)) {
        add(shelf, item);
        return;
    }
    free(item.name);
    free(item.title);
    free(item.path);
}

void shelf_add_files(Shelf *shelf) {
    LevelFiles own = own_levels(), here = level_files_in("");
    char *folder = file_data_path("");
    size_t read = 0;
    for (size_t i = 0; i < own.count; i++)
        add_file(shelf, own.items[i].path, "", own.items[i].name, &read);
    for (size_t i = 0; i < here.count && !(folder && file_same(".", folder)); i++)
        add_file(shelf, here.items[i].path, "./", here.items[i].path, &read);
    free(folder);
    level_files_free(&own);
    level_files_free(&here);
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

Loaded *shelf_load_sample(const ShelfItem *item) {
    if (!item->sample)
        return shelf_load(item);
    char *text = item->sample(item->name);
    Loaded *loaded = load_text(item->name, text, strlen(text));
    free(text);
    return loaded;
}

Loaded *shelf_load(const ShelfItem *item) {
    return item->bundled ? load_bundled(item->bundled) : load_level(item->path);
}
