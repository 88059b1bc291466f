#include "verify/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { KEPT_ERRORS = 2000, POLL_MILLISECONDS = 10, STREAMS = 3 };
static const int FATAL_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// In its own group the child does not get the terminal's Ctrl-C, so carom passes that on.
static volatile sig_atomic_t group;

static void end_with_child(int number) {
    if (group > 0)
        kill(-group, SIGKILL);
    signal(number, SIG_DFL);
    raise(number);
}

// Leaves carom's ends of the child's three streams in `ends`. Returns 0, or an errno.
static int spawn(char *const argv[], struct pollfd ends[STREAMS], pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int theirs[STREAMS], error = 0;
    for (int stream = 0; stream < STREAMS; stream++) {
        int pair[2] = {-1, -1};
        error = pipe(pair) == 0 ? error : errno;
        ends[stream] = (struct pollfd){pair[stream == 0], stream == 0 ? POLLOUT : POLLIN, 0};
        theirs[stream] = pair[stream != 0];
        fcntl(ends[stream].fd, F_SETFL, O_NONBLOCK);
        fcntl(ends[stream].fd, F_SETFD, FD_CLOEXEC);
        fcntl(theirs[stream], F_SETFD, FD_CLOEXEC);
        posix_spawn_file_actions_adddup2(&actions, theirs[stream], stream);
    }
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    error = error ? error : posix_spawnp(child, argv[0], &actions, &attributes, argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int stream = 0; stream < STREAMS; stream++)
        close(theirs[stream]);
    return error;
}

static void shut(struct pollfd *end) {
    if (end->fd >= 0)
        close(end->fd);
    end->fd = -1;
}

static void feed(struct pollfd *end, const char **input) {
    ssize_t written = end->fd >= 0 ? write(end->fd, *input, strlen(*input)) : 0;
    *input += written > 0 ? written : 0;
    if (!**input || (written < 0 && errno != EAGAIN))
        shut(end);
}

// Returns whether there was anything.
static bool drain(struct pollfd *end, Text *text) {
    char bytes[1 << 16];
    ssize_t count = end->fd >= 0 ? read(end->fd, bytes, sizeof bytes) : 0;
    if (count > 0)
        text_add_bytes(text, bytes, (size_t)count);
    else if (count == 0 || errno != EAGAIN)
        shut(end);
    return count > 0;
}

static void keep_end(Text *text) {
    if (text->count <= KEPT_ERRORS)
        return;
    memmove(text->items, text->items + text->count - KEPT_ERRORS, KEPT_ERRORS + 1);
    text->count = KEPT_ERRORS;
}

// The child is not reaped here, so that its group's number stays its own until that is killed.
static void converse(ChildRun *run, pid_t child, struct pollfd ends[STREAMS], const char *input,
                     double deadline, size_t most_output) {
    for (;;) {
        siginfo_t info = {0};
        bool ended =
            waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
        feed(&ends[0], &input);
        bool more = drain(&ends[1], &run->output);
        drain(&ends[2], &run->errors);
        keep_end(&run->errors);
        if (ended && !more) {
            run->end = info.si_code == CLD_EXITED ? CHILD_EXITED : CHILD_KILLED;
            run->code = info.si_status;
            return;
        }
        if (run->output.count > most_output || clock_seconds() > deadline) {
            run->end = run->output.count > most_output ? CHILD_FLOODED : CHILD_TIMED_OUT;
            return;
        }
        poll(ends, STREAMS, ended ? 0 : POLL_MILLISECONDS);
    }
}

ChildRun child_run(char *const argv[], const char *input, double seconds, size_t most_output) {
    ChildRun run = {.end = CHILD_UNSTARTED};
    text_add_bytes(&run.output, "", 0);
    text_add_bytes(&run.errors, "", 0);
    signal(SIGPIPE, SIG_IGN); // the child may stop reading
    signal(SIGCHLD, SIG_DFL); // if it were ignored, the child's status would be lost
    for (size_t i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        signal(FATAL_SIGNALS[i], end_with_child);
    struct pollfd ends[STREAMS];
    pid_t child = 0;
    double start = clock_seconds();
    run.code = spawn(argv, ends, &child);
    if (run.code == 0) {
        group = child;
        converse(&run, child, ends, input, start + seconds, most_output);
        kill(-child, SIGKILL);
        kill(child, SIGKILL); // it may have left its group
        group = 0;
        waitpid(child, NULL, 0);
    }
    for (int stream = 0; stream < STREAMS; stream++)
        shut(&ends[stream]);
    signal(SIGPIPE, SIG_DFL);
    run.seconds = clock_seconds() - start;
    return run;
}

void child_free(ChildRun *run) {
    array_free(&run->output);
    array_free(&run->errors);
}
