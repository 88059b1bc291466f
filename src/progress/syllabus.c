#include "progress/syllabus.h"

#include <string.h>

#include "level/own.h"

static const Bundled *lesson_from(const Bundled *level) {
    for (Summary summary; level->name; level++) {
        if (!level_summarize(level->name, level->text, level->size, &summary))
            continue;
        free(summary.title);
        if (summary.kind == LEVEL_LESSON)
            return level;
    }
    return NULL;
}

Syllabus syllabus_bundled(void) {
    Syllabus course = {.title = text_copy("How a ball bounces")};
    for (const Bundled *level = bundled_levels; (level = lesson_from(level)); level++)
        array_push(&course.lessons, load_bundled(level));
    return course;
}

// False if it is a lesson with errors. Another kind of JSON file, such as an export, does no harm.
static bool add_file(Syllabus *course, const char *path) {
    Loaded *loaded = load_level(path);
    if (loaded->world && loaded->level.kind == LEVEL_LESSON) {
        array_push(&course->lessons, loaded);
        return true;
    }
    const char *text = loaded->document.text;
    bool broken = !loaded->world && (!text || strstr(text, "\"steps\""));
    if (broken)
        load_report(loaded, stderr);
    load_free(loaded);
    return !broken;
}

bool syllabus_from_folder(Syllabus *course, const char *folder) {
    char *real = realpath(folder, NULL), *shown = text_safe(folder);
    *course = (Syllabus){.title = text_safe(real ? strrchr(real, '/') + 1 : folder)};
    char *slashed = text_format("%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/");
    LevelFiles files = level_files_in(slashed);
    bool good = true;
    for (size_t i = 0; i < files.count; i++)
        good &= add_file(course, files.items[i].path);
    if (good && course->lessons.count == 0)
        fprintf(stderr,
                "%s: error: this folder has no lesson: a .json level with a \"lesson\" section\n",
                shown);
    level_files_free(&files);
    free(slashed);
    free(shown);
    free(real);
    return good && course->lessons.count > 0;
}

void syllabus_free(Syllabus *course) {
    for (size_t i = 0; i < course->lessons.count; i++)
        load_free(course->lessons.items[i]);
    array_free(&course->lessons);
    free(course->title);
    course->title = NULL;
}

Loaded *syllabus_open(const Loaded *lesson) {
    return lesson->bundled ? load_bundled(lesson->bundled) : load_level(lesson->path);
}

Loaded *syllabus_next(const Syllabus *course, const Loaded *lesson) {
    if (lesson->bundled) {
        const Bundled *next = lesson_from(lesson->bundled + 1);
        return next ? load_bundled(next) : NULL;
    }
    for (size_t i = 0; course && i + 1 < course->lessons.count; i++)
        if (strcmp(course->lessons.items[i]->path, lesson->path) == 0)
            return syllabus_open(course->lessons.items[i + 1]);
    char *path = course || !lesson->path ? NULL : own_next(lesson->path, LEVEL_LESSON);
    Loaded *next = path ? load_level(path) : NULL;
    free(path);
    return next;
}
