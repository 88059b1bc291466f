// The screen as a user meets it: the real program, on a pseudo-terminal.
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "geom/vec.h"

void bench_screen(void);

typedef struct {
    pid_t child;
    int line;
    Text sent;    // all that the program has written
    size_t shown; // how much of that the terminal has got through
    double rate;  // bytes a second; the rest waits, as it would in a network's buffers
    double shown_at;
} Session;

static _Noreturn void give_up(const char *why) {
    fprintf(stderr, "bench: %s\n", why);
    exit(1);
}

static Session open_session(const char *level, unsigned short columns, unsigned short rows) {
    Session session = {.line = posix_openpt(O_RDWR | O_NOCTTY), .rate = INFINITY};
    const char *program = getenv("CAROM");
    if (!program || session.line < 0 || grantpt(session.line) || unlockpt(session.line))
        give_up("no pseudo-terminal");
    session.child = fork();
    if (session.child == 0) {
        setsid();
        int side = open(ptsname(session.line), O_RDWR);
        ioctl(side, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns});
        dup2(side, STDIN_FILENO);
        dup2(side, STDOUT_FILENO);
        close(session.line);
        setenv("TERM", "xterm-256color", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        execl(program, program, level, (char *)NULL);
        _exit(1);
    }
    text_add_bytes(&session.sent, "", 0);
    return session;
}

static void close_session(Session *session) {
    close(session->line);
    kill(session->child, SIGHUP);
    waitpid(session->child, NULL, 0);
    array_free(&session->sent);
}

static void type(const Session *session, const char *keys) {
    if (write(session->line, keys, strlen(keys)) < 0)
        give_up("carom has gone");
}

// Plays the terminal until it has shown `text`, or for so many seconds. Returns the time taken.
static double watch(Session *session, const char *text, double seconds) {
    double start = session->shown_at = clock_seconds();
    while (clock_seconds() < start + seconds) {
        char bytes[1 << 16];
        ssize_t got = poll(&(struct pollfd){session->line, POLLIN, 0}, 1, 5) > 0
                          ? read(session->line, bytes, sizeof bytes)
                          : 0;
        text_add_bytes(&session->sent, bytes, got > 0 ? (size_t)got : 0);
        double allowed = session->rate * (clock_seconds() - session->shown_at);
        session->shown_at = clock_seconds();
        for (; allowed >= 0.5 && session->shown < session->sent.count; allowed--) {
            const char *at = session->sent.items + session->shown++;
            if (strncmp(at, "\033[5n", 4) == 0)
                type(session, "\033[0n");
            if (text && strncmp(at, text, strlen(text)) == 0)
                return clock_seconds() - start;
        }
    }
    if (text)
        give_up("the screen never showed what it should");
    return seconds;
}

static double cpu_seconds(const Session *session) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(session->child, &clock) != 0 || clock_gettime(clock, &used) != 0)
        give_up("cannot read carom's processor time");
    return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}

static void time_first_frame(const char *what, const char *level, const char *goal) {
    double best = INFINITY;
    for (int run = 0; run < 3; run++) {
        double start = clock_seconds();
        Session session = open_session(level, 80, 24);
        watch(&session, "quit", 20);
        best = lesser(best, clock_seconds() - start);
        close_session(&session);
    }
    bench_report(what, 1e3 * best, "ms", goal);
}

// The mean time from ? to the help page.
static double key_to_screen(Session *session, int times) {
    double total = 0;
    for (int i = 0; i < times; i++) {
        watch(session, NULL, 0.1 + 0.003 * i);
        type(session, "?");
        total += watch(session, "Keys", 60);
        type(session, "q");
    }
    return total / times;
}

static void time_one_ball(void) {
    Session session = open_session("star", 80, 24);
    watch(&session, NULL, 1);
    for (int paused = 0; paused < 2; paused++) {
        double cpu = cpu_seconds(&session), bytes = (double)session.shown, seconds = 3;
        watch(&session, NULL, seconds);
        bench_report(paused ? "paused, processor" : "one ball at 80x24, processor",
                     100 * (cpu_seconds(&session) - cpu) / seconds, "%", paused ? "0.2" : "2");
        bench_report(paused ? "paused, output" : "one ball at 80x24, output",
                     ((double)session.shown - bytes) / seconds / 1e3, "kB/s", paused ? "0" : "15");
        type(&session, " ");
        watch(&session, NULL, 0.2);
    }
    bench_report("key to screen", 1e3 * key_to_screen(&session, 10), "ms", "20");
    session.rate = 4e3;
    watch(&session, NULL, 5);
    bench_report("key to screen after 5 s on a 4 kB/s line", 1e3 * key_to_screen(&session, 1), "ms",
                 "");
    close_session(&session);
}

// Running, a sixtieth of a second's work; panning, paused, the work for one key.
static void time_frames(const char *what, const char *level, const char *keys) {
    enum { PANS = 40 };
    Session session = open_session(level, 200, 60);
    watch(&session, "quit", 20);
    type(&session, keys);
    watch(&session, NULL, 2);
    double cpu = cpu_seconds(&session);
    watch(&session, NULL, 1);
    char *row = text_format("frame at 200x60, %s", what);
    bench_report(row, 1e3 * (cpu_seconds(&session) - cpu) / 60, "ms", "8");
    free(row);
    type(&session, " v+");
    watch(&session, NULL, 0.2);
    cpu = cpu_seconds(&session);
    for (int i = 0; i < PANS; i++) {
        type(&session, i % 2 ? "h" : "l");
        watch(&session, NULL, 0.03);
    }
    bench_report("  while panning", 1e3 * (cpu_seconds(&session) - cpu) / PANS, "ms", "8");
    close_session(&session);
}

// Reads the time in the header, which is written afresh after the help page.
static double simulated_seconds(Session *session) {
    type(session, "?");
    watch(session, "Keys", 20);
    type(session, "q");
    watch(session, " s   bounce", 20);
    const char *number = session->sent.items + session->shown - 1;
    while (number[-1] != ' ')
        number--;
    return strtod(number, NULL);
}

// The work for a step back, after an hour of simulated time.
static void time_rewind(const char *what, const char *level) {
    enum { STEPS = 20 };
    Session session = open_session(level, 80, 24);
    watch(&session, "quit", 20);
    type(&session, "]]]]]]]]]]");
    while (simulated_seconds(&session) < 3600)
        watch(&session, NULL, 0.5);
    type(&session, " ");
    watch(&session, NULL, 0.1);
    double worst = 0;
    for (int i = 0; i < STEPS; i++) {
        double cpu = cpu_seconds(&session);
        type(&session, "p?");
        watch(&session, "Keys", 20);
        type(&session, "q");
        worst = greater(worst, cpu_seconds(&session) - cpu);
    }
    bench_report(what, 1e3 * worst, "ms", "");
    close_session(&session);
}

void bench_screen(void) {
    bench_heading("The screen");
    time_first_frame("start to first frame, bundled level", "ellipse", "30");
    time_first_frame("start to the menu", NULL, "30");
    time_one_ball();
    const char *forest = bench_file("forest", bench_level(BENCH_FOREST, 100000, "", ""));
    time_first_frame("start to first frame, 100,000 segments", forest, "500");
    time_frames("100,000 segments", forest, "");
    time_frames("the same with the mesh", forest, "m");
    char *copies = bench_level(BENCH_STADIUM, 128, ",\"copies\":10000,\"spread\":360", "");
    time_frames("10,000 copies", bench_file("copies", copies), "");
    time_rewind("slowest step back after an hour, one ball", "star");
    time_rewind("the same, a gas of 85 discs", "gas");
}
