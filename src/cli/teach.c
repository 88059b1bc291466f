#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/graphics.h"
#include "ui/teach/teach.h"

// A folder with the name of a bundled level must be given as ramp/ or ./ramp.
static bool is_folder(const char *path) {
    struct stat status;
    return !bundled_find(path) && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int run(const Arguments *arguments) {
    Graphics graphics = option_graphics(arguments);
    long long given = option_integer(arguments, "seed", 0, UINT32_MAX, -1);
    uint64_t seed = given < 0 ? SEED_FRESH : (uint64_t)given;
    bool listed = arguments->operand_count == 0 || is_folder(arguments->operands[0]);
    if (listed && option_given(arguments, "set"))
        command_usage_error(arguments->command, "--set needs one level to change");
    if (arguments->operand_count == 0)
        return app_run(course_screen(syllabus_bundled(), seed), graphics);
    if (listed) {
        Syllabus course;
        if (syllabus_from_folder(&course, arguments->operands[0]))
            return app_run(course_screen(course, seed), graphics);
        syllabus_free(&course);
        return STATUS_FAILED;
    }
    if (strcmp(arguments->operands[0], "-") == 0)
        command_usage_error(arguments->command,
                            "standard input is needed for the keys; name a file, or use 'draw'");
    Loaded *loaded = command_level(arguments);
    if (!loaded)
        return STATUS_FAILED;
    Screen *screen = loaded->level.kind == LEVEL_LESSON ? course_lesson_screen(loaded, NULL, seed)
                                                        : bounces_screen(loaded);
    if (screen)
        return app_run(screen, graphics);
    fputs("carom teach: error: left alone, no ball in this level bounces; give one a velocity, or "
          "play the level and press d\n",
          stderr);
    return STATUS_FAILED;
}

const Command command_teach = {
    .name = "teach",
    .operands = "[LEVEL|FOLDER]",
    .max_operands = 1,
    .summary = "Take the course, or go through a level's bounces step by step",
    .details = "With no level, it lists the lessons. A folder of lessons is a course of your\n"
               "own. For a level that is no lesson, it shows the diagram of each bounce.",
    .options = {OPTION_SET,
                {"seed", 0, "N", "fix the numbers that a lesson picks at random"},
                GRAPHICS_OPTIONS},
    .run = run};
