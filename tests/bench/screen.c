// The screen as a user meets it: the real program, on a pseudo-terminal.
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/random.h"
#include "bench/bench.h"
#include "geom/vec.h"
#include "support/crowd.h"
#include "support/pty.h"

// A terminal that says nothing of its abilities gets 256 colours.
static Pty open_session(const char *level, unsigned short columns, unsigned short rows) {
    return pty_open((PtySetup){{rows, columns, 0, 0}, .arguments = (const char *[]){level, NULL}});
}

// Plays the terminal until it has shown `text`, or for so many seconds. Returns the time taken.
static double watch(Pty *session, const char *text, double seconds) {
    double start = clock_seconds();
    if (!pty_watch(session, text, seconds) && text) {
        fputs("bench: the screen never showed what it should\n", stderr);
        exit(1);
    }
    return clock_seconds() - start;
}

static void time_first_frame(const char *what, const char *level, const char *goal) {
    double best = INFINITY;
    for (int run = 0; run < 3; run++) {
        double start = clock_seconds();
        Pty session = open_session(level, 80, 24);
        watch(&session, "quit", 20);
        best = lesser(best, clock_seconds() - start);
        pty_close(&session);
    }
    bench_report(what, 1e3 * best, "ms", goal);
}

// The mean time from ? to the help page.
static double key_to_screen(Pty *session, int times) {
    double total = 0;
    for (int i = 0; i < times; i++) {
        watch(session, NULL, 0.1 + 0.003 * i);
        pty_type(session, "?");
        total += watch(session, "Keys", 60);
        pty_type(session, "q");
    }
    return total / times;
}

static void time_one_ball(void) {
    Pty session = open_session("star", 80, 24);
    watch(&session, NULL, 1);
    for (int paused = 0; paused < 2; paused++) {
        double cpu = pty_cpu_seconds(&session), bytes = (double)session.shown, seconds = 3;
        watch(&session, NULL, seconds);
        bench_report(paused ? "paused, processor" : "one ball at 80x24, processor",
                     100 * (pty_cpu_seconds(&session) - cpu) / seconds, "%", paused ? "0.2" : "2");
        bench_report(paused ? "paused, output" : "one ball at 80x24, output",
                     ((double)session.shown - bytes) / seconds / 1e3, "kB/s", paused ? "0" : "15");
        pty_type(&session, " ");
        watch(&session, NULL, 0.2);
    }
    bench_report("key to screen", 1e3 * key_to_screen(&session, 10), "ms", "20");
    session.rate = 4e3;
    watch(&session, NULL, 5);
    bench_report("key to screen after 5 s on a 4 kB/s line", 1e3 * key_to_screen(&session, 1), "ms",
                 "");
    pty_close(&session);
}

// Running, a sixtieth of a second's work; panning, paused, the work for one key.
static void time_frames(const char *what, const char *level, const char *keys) {
    enum { PANS = 40 };
    Pty session = open_session(level, 200, 60);
    watch(&session, "quit", 20);
    pty_type(&session, keys);
    watch(&session, NULL, 2);
    double cpu = pty_cpu_seconds(&session);
    watch(&session, NULL, 1);
    char *row = text_format("frame at 200x60, %s", what);
    bench_report(row, 1e3 * (pty_cpu_seconds(&session) - cpu) / 60, "ms", "8");
    free(row);
    pty_type(&session, " v+");
    watch(&session, NULL, 0.2);
    cpu = pty_cpu_seconds(&session);
    for (int i = 0; i < PANS; i++) {
        pty_type(&session, i % 2 ? "h" : "l");
        watch(&session, NULL, 0.03);
    }
    bench_report("  while panning", 1e3 * (pty_cpu_seconds(&session) - cpu) / PANS, "ms", "8");
    pty_close(&session);
}

// All the work from the key that ends a line to the frame that shows the wall.
static void time_drawing(const char *level) {
    enum { WALLS = 20 };
    Pty session = open_session(level, 200, 60);
    watch(&session, "quit", 20);
    pty_type(&session, " 3");
    double cpu = 0;
    for (int i = 0; i < WALLS; i++) {
        pty_type(&session, i % 2 ? "k\rhhhhhhhh" : "k\rllllllll");
        watch(&session, NULL, 0.1);
        cpu -= pty_cpu_seconds(&session);
        pty_type(&session, "\r");
        watch(&session, NULL, 0.1);
        cpu += pty_cpu_seconds(&session);
    }
    bench_report("a wall drawn into 10,000 segments, and its frame", 1e3 * cpu / WALLS, "ms", "16");
    pty_close(&session);
}

// Reads the time in the header, which is written afresh after the help page.
static double simulated_seconds(Pty *session) {
    pty_type(session, "?");
    watch(session, "Keys", 20);
    pty_type(session, "q");
    watch(session, " s   bounce", 20);
    const char *number = session->sent.items + session->shown - strlen(" s   bounce");
    while (number[-1] != ' ')
        number--;
    return strtod(number, NULL);
}

// The work for a step back, after an hour of simulated time.
static void time_rewind(const char *what, const char *level) {
    enum { STEPS = 20 };
    Pty session = open_session(level, 80, 24);
    watch(&session, "quit", 20);
    pty_type(&session, "]]]]]]]]]]");
    while (simulated_seconds(&session) < 3600)
        watch(&session, NULL, 0.5);
    pty_type(&session, " ");
    watch(&session, NULL, 0.1);
    double worst = 0;
    for (int i = 0; i < STEPS; i++) {
        double cpu = pty_cpu_seconds(&session);
        pty_type(&session, "p?");
        watch(&session, "Keys", 20);
        pty_type(&session, "q");
        worst = greater(worst, pty_cpu_seconds(&session) - cpu);
    }
    bench_report(what, 1e3 * worst, "ms", "");
    pty_close(&session);
}

// The work from the key that steps back to its frame.
static double step_back(Pty *session) {
    double cpu = pty_cpu_seconds(session), end = clock_seconds() + 60;
    size_t before = session->sent.count;
    pty_type(session, "p");
    while (session->sent.count == before && clock_seconds() < end)
        pty_receive(session);
    if (strstr(session->sent.items + before, "Going"))
        watch(session, "before.", 60);
    return pty_cpu_seconds(session) - cpu;
}

// Steps back twenty times, or to the start, with a rest before each. Reports the mean.
static void time_steps_back(Pty *session, const char *what, double rest, const char *goal) {
    double total = 0, worst = 0;
    int steps = 0;
    for (; steps < 20 && !pty_watch(session, "start.", rest); steps++) {
        double seconds = step_back(session);
        total += seconds;
        worst = greater(worst, seconds);
    }
    char *more = text_format("%s; the slowest of %d took %.0f", goal, steps, 1e3 * worst);
    bench_report(what, 1e3 * total / greater(steps, 1), "ms", more);
    free(more);
}

// `flight` is about the simulated time between two bounces of one ball.
static void time_crowd_rewind(const char *heading, const char *level, double flight) {
    bench_heading(heading);
    Pty session = open_session(level, 80, 24);
    watch(&session, "quit", 60);
    pty_type(&session, "]]]]]]]]]]");
    for (int late = 0; late < 2; late++) {
        while (simulated_seconds(&session) < (late ? 60 : 6) * flight)
            watch(&session, NULL, 0.5);
        // By the clock, since the next step is prepared as soon as this one is shown.
        pty_type(&session, "p");
        bench_report(late ? "while it runs, after 60 bounces each"
                          : "while it runs, after 6 bounces each",
                     1e3 * watch(&session, "paused", 60), "ms", "100");
        time_steps_back(&session, "  then one a second", 1, "100");
        if (late)
            time_steps_back(&session, "  then with hardly a rest", 0.05, "no goal");
        pty_type(&session, " ");
    }
    pty_close(&session);
}

void bench_rewind(void) {
    char *copies =
        text_copy("{\"walls\":[{\"center\":[0,0],\"radius\":10,\"sides\":7}],\"balls\":["
                  "{\"position\":[1,2],\"velocity\":[15,0],\"copies\":100000,\"spread\":360}]}");
    time_crowd_rewind("A step back with 100,000 copies", bench_file("copies", copies), 1);
    time_crowd_rewind("A step back in a gas of 100,000 discs",
                      bench_file("gas", crowd_level(100000, 1, 0)), 0.3);
}

// ---- Pixels ----

// 1280x720, in cells of 8 by 16.
static Pty open_window(const char *level, const char *abilities) {
    return pty_open((PtySetup){{45, 160, 1280, 720},
                               .arguments = (const char *[]){level, NULL},
                               .abilities = abilities,
                               .mute = !abilities});
}

typedef struct {
    double frames, cpu, bytes; // each for a second
} Stream;

static Stream measure_stream(Pty *session, double seconds) {
    size_t first = session->shown;
    Stream stream = {.cpu = -pty_cpu_seconds(session) / seconds};
    watch(session, NULL, seconds);
    stream.cpu += pty_cpu_seconds(session) / seconds;
    stream.bytes = (double)(session->shown - first) / seconds;
    for (const char *at = session->sent.items + first; (at = strstr(at, "\033[?2026l")); at++)
        stream.frames += 1 / seconds;
    return stream;
}

// A gas that covers a fifth of its box.
static char *gas_level(void) {
    enum { ACROSS = 40, UP = 25 };
    Random random = {bench_seed()};
    Text json = {0};
    text_add(&json,
             "{\"walls\":[{\"points\":[[0,0],[%d,0],[%d,%d],[0,%d]],\"closed\":true}],\"balls\":[",
             ACROSS, ACROSS, UP, UP);
    for (int i = 0; i < ACROSS * UP; i++)
        text_add(&json, "%s{\"position\":[%d.5,%d.5],\"radius\":0.25,\"speed\":3,\"angle\":%.1f}",
                 i ? "," : "", i % ACROSS, i / ACROSS, random_between(&random, 0, 360));
    text_add(&json, "]}");
    return json.items;
}

static void time_window_start(const char *what, const char *abilities, const char *end) {
    double best = INFINITY;
    for (int run = 0; run < 5; run++) {
        double start = clock_seconds();
        Pty session = open_window("star", abilities);
        watch(&session, end, 20);
        best = lesser(best, clock_seconds() - start);
        pty_close(&session);
    }
    bench_report(what, 1e3 * best, "ms", "50");
}

static void time_pixels(const char *heading, const char *abilities) {
    bench_heading(heading);
    time_window_start("start to the end of the first frame", abilities, "\033[?2026l");
    Pty session = open_window("star", abilities);
    watch(&session, NULL, 1);
    Stream stream = measure_stream(&session, 5);
    bench_report("one ball: frames", stream.frames, "a second", "");
    bench_report("  a frame", 1e3 * stream.cpu / stream.frames, "ms", "4");
    bench_report("  output", stream.bytes / 1e3, "kB/s", "300");
    pty_type(&session, " ");
    watch(&session, NULL, 0.3);
    bench_report("  paused, output", measure_stream(&session, 1).bytes / 1e3, "kB/s", "0");
    pty_close(&session);

    session = open_window(bench_file("gas", gas_level()), abilities);
    watch(&session, NULL, 1);
    stream = measure_stream(&session, 3);
    bench_report("1,000 discs: frames", stream.frames, "a second", "30 or more");
    bench_report("  a frame", 1e3 * stream.cpu / stream.frames, "ms", "33");
    bench_report("  output", stream.bytes / 1e3, "kB/s", "");
    pty_close(&session);
}

static void bench_pixels(void) {
    if (HAVE_CAIRO && HAVE_ZLIB)
        time_pixels("Kitty graphics at 1280x720", REPLY_DARK REPLY_KITTY);
    if (HAVE_CAIRO)
        time_pixels("Sixel at 1280x720", REPLY_DARK REPLY_SIXEL);
    bench_heading("A terminal that gives no answer");
    time_window_start("start to first frame", NULL, "quit");
}

void bench_screen(void) {
    bench_heading("The screen");
    time_first_frame("start to first frame, bundled level", "ellipse", "30");
    time_first_frame("start to the menu", NULL, "30");
    time_one_ball();
    time_drawing(bench_file("drawn", bench_level(BENCH_FOREST, 10000, "", "")));
    const char *forest = bench_file("forest", bench_level(BENCH_FOREST, 100000, "", ""));
    time_first_frame("start to first frame, 100,000 segments", forest, "500");
    time_frames("100,000 segments", forest, "");
    time_frames("the same with the mesh", forest, "m");
    char *copies = bench_level(BENCH_STADIUM, 128, ",\"copies\":10000,\"spread\":360", "");
    time_frames("10,000 copies", bench_file("copies", copies), "");
    time_rewind("slowest step back after an hour, one ball", "star");
    time_rewind("the same, a gas of 85 discs", "gas");
    bench_pixels();
}
