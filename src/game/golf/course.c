#include "game/golf/course.h"

#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "game/golf/architect.h"
#include "level/own.h"

// Takes a level if it is a hole; if not, frees it and notes why.
static Loaded *accept_hole(Course *course, Loaded *loaded) {
    if (!loaded || (loaded->world && loaded->level.kind == LEVEL_GOLF))
        return loaded;
    free(course->problem);
    course->problem = loaded->world ? text_format("'%s' is not a golf hole", loaded->level.name)
                                    : load_headline(loaded);
    load_free(loaded);
    return NULL;
}

// NULL after the last hole.
static Loaded *load_next(const Loaded *from) {
    if (!from->level.golf.next) {
        char *own = from->path ? own_next(from->path, LEVEL_GOLF) : NULL;
        Loaded *loaded = own ? load_level(own) : NULL;
        free(own);
        return loaded;
    }
    return load_next_hole(from);
}

static bool is_same(const Hole *hole, const Loaded *loaded) {
    if (!hole->path || !loaded->path)
        return hole->bundled && hole->bundled == loaded->bundled;
    struct stat one, other;
    return stat(hole->path, &one) == 0 && stat(loaded->path, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

// Returns whether the course may go on.
static bool add_hole(Course *course, const Loaded *loaded) {
    for (int i = 0; i < course->count; i++)
        if (is_same(&course->holes[i], loaded))
            return false;
    if (course->count == COURSE_MAX_HOLES) {
        course->problem = text_format("A course has at most %d holes", COURSE_MAX_HOLES);
        return false;
    }
    course->holes[course->count++] =
        (Hole){loaded->path ? text_copy(loaded->path) : NULL, loaded->bundled,
               .title = text_copy(loaded->level.name), .par = loaded->level.golf.par};
    // A hole that the editor is trying has no place to look for the next one in.
    return loaded->path || loaded->bundled;
}

void course_open(Course *course, const Loaded *first) {
    *course = (Course){.settings = first->settings};
    Loaded *loaded = add_hole(course, first) ? accept_hole(course, load_next(first)) : NULL;
    while (loaded) {
        Loaded *next = add_hole(course, loaded) ? accept_hole(course, load_next(loaded)) : NULL;
        load_free(loaded);
        loaded = next;
    }
}

// A level in memory, in one block with its name and text.
static Bundled *bundle(const char *name, const char *text) {
    size_t name_size = strlen(name) + 1, size = strlen(text);
    Bundled *bundled = memory_new(1, sizeof *bundled + name_size + size + 1);
    char *room = (char *)(bundled + 1);
    *bundled =
        (Bundled){memcpy(room, name, name_size), memcpy(room + name_size, text, size + 1), size};
    return bundled;
}

void course_make(Course *course, const char *seed) {
    *course = (Course){.seed = text_copy(seed)};
    for (int i = 0; i < ARCHITECT_HOLES; i++) {
        char *name = text_format("hole-%d", i + 1), *text = architect_hole(seed, i);
        Bundled *made = bundle(name, text);
        Loaded *loaded = load_bundled(made);
        add_hole(course, loaded);
        course->holes[i].made = made;
        load_free(loaded);
        free(name);
        free(text);
    }
}

void course_free(Course *course) {
    free(course->seed);
    for (int i = 0; i < course->count; i++) {
        free(course->holes[i].made);
        free(course->holes[i].path);
        free(course->holes[i].title);
    }
    free(course->problem);
}

Loaded *course_load(Course *course, int hole) {
    const Hole *it = &course->holes[hole];
    if (hole == 0 && course->settings.count)
        return accept_hole(
            course, load_changed(it->bundled ? it->bundled->name : it->path, course->settings));
    return accept_hole(course, it->bundled ? load_bundled(it->bundled) : load_level(it->path));
}

int course_par(const Course *course) {
    int par = 0;
    for (int i = 0; i < course->count; i++)
        par += course->holes[i].par;
    return par;
}
