// Whole files. A function that fails leaves the cause in errno.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The file's bytes and a NUL after them, to free(); "-" is standard input. NULL on failure,
// with EFBIG if it holds more than `limit` bytes.
char *file_read(const char *path, size_t limit, size_t *size);

// Replaces or creates a file so that, whatever happens, it is either the old one or the new one,
// whole. It keeps the permissions, writes through a symlink, and refuses a read-only file.
bool file_replace(const char *path, const char *bytes, size_t size);

// Writes a command's result with file_replace, or to standard output if `path` is NULL or "-".
// It explains a failure on standard error.
bool file_write_output(const char *path, const char *text);
bool file_write_bytes(const char *path, const char *bytes, size_t size);

// The path, to free(), of `name` in carom's folder under XDG_STATE_HOME; NULL without a home.
char *file_state_path(const char *name);
// The same under XDG_DATA_HOME.
char *file_data_path(const char *name);
// Makes the missing folders that lead to a file.
bool file_make_folders(const char *path);
// The same, but only for a path in carom's data folder.
void file_make_data_folders(const char *path);
// The path with "~" for the home folder, and the reverse; to free().
char *file_with_tilde(const char *path);
char *file_without_tilde(const char *path);

// Whether both exist and are one file. The first may be "-", for standard input.
bool file_same(const char *a, const char *b);
// The path from the root, to free(); only the file's folder needs to exist.
char *file_absolute(const char *path);
// The last part of a path without its extension, to free().
char *file_stem(const char *path);
// That extension with its dot, within `path`; "" if there is none.
const char *file_ending(const char *path);
