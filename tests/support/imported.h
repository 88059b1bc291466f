// Imports a text and loads the level that it gives. Texts are written as support/quoted.h says.
#pragma once

#include "check/load.h"
#include "import/import.h"
#include "support/check.h"

// NULL if it is refused. Unless `says` is NULL, a finding's headline must hold it.
Loaded *imported(const char *text, ImportOptions options, const char *says);
// With --solid NAME.
ImportOptions solid_option(const char **name);

const Wall *imported_wall(const Loaded *loaded, size_t index);
const Outline *imported_outline(const Loaded *loaded, size_t index);
Vec imported_ball(const Loaded *loaded);
// Whether the level's text holds this, blanks aside.
bool imported_text_has(const Loaded *loaded, const char *text);

// That a wall is closed and has just these corners, in any order.
#define assert_corners(loaded, index, ...)                                                         \
    check_corners(loaded, index, (Vec[]){__VA_ARGS__}, COUNT_OF(((Vec[]){__VA_ARGS__})), __LINE__)
void check_corners(const Loaded *loaded, size_t index, const Vec *corners, size_t count, int line);
