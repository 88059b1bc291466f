// The real program at the far end of a link whose timing the test controls.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "support/check.h"

typedef struct {
    int terminal, shell; // the two ends of a pseudo-terminal
    pid_t child;
    Text output;
    size_t answered; // how much of the output has been searched for questions
} Link;

static Link link_open(const char *escdelay) {
    Link link = {.terminal = posix_openpt(O_RDWR | O_NOCTTY)};
    const char *program = getenv("CAROM");
    check(program && link.terminal >= 0 && !grantpt(link.terminal) && !unlockpt(link.terminal),
          "no program, or no terminal");
    const char *name = ptsname(link.terminal);
    link.shell = open(name, O_RDWR | O_NOCTTY | O_NONBLOCK);
    ioctl(link.terminal, TIOCSWINSZ, &(struct winsize){24, 80, 0, 0});
    link.child = fork();
    if (link.child == 0) {
        setsid();
        int own = open(name, O_RDWR);
        ioctl(own, TIOCSCTTY, 0);
        dup2(own, STDIN_FILENO);
        dup2(own, STDOUT_FILENO);
        close(link.terminal);
        signal(SIGINT, SIG_DFL);
        setenv("TERM", "xterm", true);
        escdelay ? setenv("ESCDELAY", escdelay, true) : unsetenv("ESCDELAY");
        execl(program, program, "--paused", "ramp", (char *)NULL);
        _exit(1);
    }
    text_add_bytes(&link.output, "", 0);
    return link;
}

static void link_close(Link *link) {
    close(link->terminal);
    close(link->shell);
    waitpid(link->child, NULL, 0);
    array_free(&link->output);
}

static void type(const Link *link, const char *bytes) {
    assert_int_equal(write(link->terminal, bytes, strlen(bytes)), strlen(bytes));
}

static void receive(Link *link) {
    char bytes[4096];
    while (poll(&(struct pollfd){link->terminal, POLLIN, 0}, 1, 10) > 0) {
        ssize_t got = read(link->terminal, bytes, sizeof bytes);
        if (got <= 0)
            return;
        text_add_bytes(&link->output, bytes, (size_t)got);
    }
}

static void answer(Link *link) {
    for (const char *at; (at = strstr(link->output.items + link->answered, "\033[5n"));) {
        link->answered = (size_t)(at - link->output.items) + 1;
        type(link, "\033[0n");
    }
}

// Plays the terminal until the program has sent some text. The last questions are left unanswered.
static void await(Link *link, const char *text) {
    for (double end = clock_seconds() + 20; !strstr(link->output.items, text); receive(link)) {
        check(clock_seconds() < end, "never sent: %s", text + (*text == '\033'));
        answer(link);
    }
}

static void await_exit(Link *link) {
    for (double end = clock_seconds() + 20; !waitpid(link->child, NULL, WNOHANG); receive(link)) {
        check(clock_seconds() < end, "it does not end");
        answer(link);
    }
}

static void lag(int milliseconds) {
    poll(NULL, 0, milliseconds);
}

TEST(a_lone_escape_leaves) {
    Link link = link_open(NULL);
    await(&link, "paused");
    answer(&link);
    type(&link, "\033");
    await_exit(&link);
    link_close(&link);
}

TEST(alt_with_a_letter_does_nothing) {
    Link link = link_open(NULL);
    await(&link, "paused");
    type(&link, "\033q\033x\033[113;3u?");
    await(&link, "Keys");
    link_close(&link);
}

TEST(an_arrow_may_come_as_slowly_as_escdelay_allows) {
    Link link = link_open("20000");
    await(&link, "paused");
    type(&link, "\033");
    lag(300);
    type(&link, "[A?");
    await(&link, "Keys");
    link_close(&link);
}

TEST(reports_that_are_under_way_never_reach_the_shell) {
    Link link = link_open(NULL);
    await(&link, "paused");
    answer(&link);
    type(&link, "\033[?0u");
    await(&link, "\033[>31u");
    type(&link, "\033[113;1;113u");
    await(&link, "\033[<u");
    lag(200);
    type(&link, "\033[113;1:3u\033[<35;9;9M");
    await_exit(&link);
    char line[80];
    type(&link, "\n");
    poll(&(struct pollfd){link.shell, POLLIN, 0}, 1, 20000);
    assert_int_equal(read(link.shell, line, sizeof line), 1);
    link_close(&link);
}

// Leaving waits for the terminal's answers, so it would be slow if one were lost.
TEST(ctrl_c_throws_no_answer_away) {
    Link link = link_open(NULL);
    await(&link, "paused");
    kill(link.child, SIGSTOP);
    waitpid(link.child, NULL, WUNTRACED);
    type(&link, "\033[0n\003");
    lag(200);
    int waiting = 0;
    ioctl(link.shell, FIONREAD, &waiting);
    kill(link.child, SIGCONT);
    assert_true(waiting >= 4);
    await_exit(&link);
    link_close(&link);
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
