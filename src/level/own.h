// The user's own levels: the JSON files in carom's folder under XDG_DATA_HOME. Each subfolder is a
// course, whose levels follow one another in the order of their names.
#pragma once

#include "level/bundled.h"

typedef struct {
    char *name; // "maze", or in a course "links/2"
    char *path;
} LevelFile;

typedef ARRAY(LevelFile) LevelFiles;

// The files of one folder that end in .json, with 2 before 10. `folder` is "" or ends in a slash.
LevelFiles level_files_in(const char *folder);
void level_files_free(LevelFiles *files);
// As level_summarize, for a file.
bool level_file_summarize(const char *path, Summary *summary);

// The loose levels, and then those of each course.
LevelFiles own_levels(void);
// The path, to free(), of the own level that an operand names, or of the first of such a course.
// NULL if there is none, or if the operand is itself a file.
char *own_for_operand(const char *operand);
// The path, to free(), of the next level of a kind in the same course; or NULL.
char *own_next(const char *path, LevelKind kind);
