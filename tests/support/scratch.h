// For tests that touch files. Give scratch_enter and scratch_leave to cmocka as a test's set-up
// and teardown: it then runs in an empty folder, which is also its XDG_STATE_HOME.
#pragma once

#include "support/check.h"

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *text);
bool scratch_holds(const char *path, const char *text);
// The entries of the current folder, hidden ones included.
int scratch_count(void);
