// Runs one test with one rule off. It is linked to each program in the place of cmocka's runner.
//
// With no $TEST it lists the tests. With no $RULE it ends by listing the rules that had a say.
#include "rules/switch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

enum { MAX_RULES = 4096 };

static int rule_off = -1;
static bool had_say[MAX_RULES];

bool rule_is_off(int rule) {
    had_say[rule] = true;
    return rule == rule_off;
}

int run_one_test(const char *group, const struct CMUnitTest *tests, size_t count,
                 CMFixtureFunction setup, CMFixtureFunction teardown);

int run_one_test(const char *group, const struct CMUnitTest *tests, size_t count,
                 CMFixtureFunction setup, CMFixtureFunction teardown) {
    const char *name = getenv("TEST"), *rule = getenv("RULE");
    rule_off = rule ? (int)strtol(rule, NULL, 10) : -1;
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        if (!name)
            puts(test->name);
        else if (!strcmp(test->name, name) &&
                 _cmocka_run_group_tests(group, test, 1, setup, teardown))
            return 1;
    }
    for (int i = 0; !rule && i < MAX_RULES; i++)
        if (had_say[i])
            printf("rule %d\n", i);
    return 0;
}
