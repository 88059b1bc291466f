// The real program at the far end of a link whose timing the test controls.
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/check.h"
#include "support/pty.h"

static Pty link_open(const char *setting) {
    return pty_open((PtySetup){{24, 80, 0, 0},
                               (const char *[]){"--paused", "ramp", NULL},
                               .environment = (const char *[]){"TERM=xterm", setting, NULL}});
}

static void receive(Pty *link) {
    for (size_t before = SIZE_MAX; before != link->sent.count; pty_receive(link))
        before = link->sent.count;
}

static void answer(Pty *link) {
    for (const char *at; (at = strstr(link->sent.items + link->shown, "\033[5n"));) {
        link->shown = (size_t)(at - link->sent.items) + strlen("\033[5n");
        pty_type(link, "\033[0n");
    }
}

// Plays the terminal until the program has sent some text. The last questions are left unanswered.
static void await(Pty *link, const char *text) {
    for (double end = clock_seconds() + 20; !strstr(link->sent.items, text); receive(link)) {
        check(clock_seconds() < end, "never sent: %s", text + (*text == '\033'));
        answer(link);
    }
}

static void await_exit(Pty *link) {
    check(pty_finish(link) != -1, "it does not end");
}

static void lag(int milliseconds) {
    poll(NULL, 0, milliseconds);
}

TEST(a_lone_escape_leaves) {
    Pty link = link_open(NULL);
    await(&link, "paused");
    answer(&link);
    pty_type(&link, "\033");
    await_exit(&link);
    pty_close(&link);
}

TEST(alt_with_a_letter_does_nothing) {
    Pty link = link_open(NULL);
    await(&link, "paused");
    pty_type(&link, "\033q\033x\033[113;3u?");
    await(&link, "Keys");
    pty_close(&link);
}

TEST(an_arrow_may_come_as_slowly_as_escdelay_allows) {
    Pty link = link_open("ESCDELAY=20000");
    await(&link, "paused");
    pty_type(&link, "\033");
    lag(300);
    pty_type(&link, "[A?");
    await(&link, "Keys");
    pty_close(&link);
}

TEST(reports_that_are_under_way_never_reach_the_shell) {
    Pty link = link_open(NULL);
    await(&link, "paused");
    answer(&link);
    pty_type(&link, "\033[?0u");
    await(&link, "\033[>31u");
    pty_type(&link, "\033[113;1;113u");
    await(&link, "\033[<u");
    lag(200);
    pty_type(&link, "\033[113;1:3u\033[<35;9;9M");
    await_exit(&link);
    char line[80];
    pty_type(&link, "\n");
    poll(&(struct pollfd){link.shell, POLLIN, 0}, 1, 20000);
    assert_int_equal(read(link.shell, line, sizeof line), 1);
    pty_close(&link);
}

// Leaving waits for the terminal's answers, so it would be slow if one were lost.
TEST(ctrl_c_throws_no_answer_away) {
    Pty link = link_open(NULL);
    await(&link, "paused");
    kill(link.child, SIGSTOP);
    waitpid(link.child, NULL, WUNTRACED);
    pty_type(&link, "\033[0n\003");
    poll(&(struct pollfd){link.shell, POLLIN, 0}, 1, 20000); // the kernel hands it over in its time
    int waiting = 0;
    ioctl(link.shell, FIONREAD, &waiting);
    kill(link.child, SIGCONT);
    assert_true(waiting >= 4);
    await_exit(&link);
    pty_close(&link);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_escape_leaves),
        cmocka_unit_test(alt_with_a_letter_does_nothing),
        cmocka_unit_test(an_arrow_may_come_as_slowly_as_escdelay_allows),
        cmocka_unit_test(reports_that_are_under_way_never_reach_the_shell),
        cmocka_unit_test(ctrl_c_throws_no_answer_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
