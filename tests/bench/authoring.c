// Loading, and the editor.
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "support/quoted.h"
#include "ui/screens.h"

enum { COLUMNS = 200, ROWS = 60, FRAMES = 60 };

static void draw(Screen *editor, Canvas *canvas) {
    canvas_reset(canvas, COLUMNS, ROWS);
    editor->ops->draw(editor, canvas, canvas_area(canvas));
}

static void press(Screen *editor, int key) {
    Keys keys = {0};
    editor->ops->keys(editor, &keys);
    keys_dispatch(&keys, &(Input){.key = key});
}

// A frame is one move of the mouse, the new mesh with its findings, and the picture.
static void drag_point(int segments, const char *what, const char *goal) {
    Screen *editor =
        editor_screen(bench_file("editor", bench_level(BENCH_FOREST, segments, "", "")));
    Canvas canvas = {0};
    draw(editor, &canvas);
    for (const char *key = "mnn\r"; *key; key++)
        press(editor, *key);
    double start = bench_cpu_seconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        editor->ops->mouse(editor,
                           &(Input){INPUT_MOUSE_MOVE, .column = 30 + frame, .row = 50 - frame / 2});
        draw(editor, &canvas);
    }
    bench_report(what, FRAMES / (bench_cpu_seconds() - start), "frames/s", goal);
    canvas_free(&canvas);
    editor->ops->free(editor);
}

static void check_short_form(const char *what, char *json) {
    bench_file("short", json);
    bench_report(what, 1e3 * bench_run("$CAROM check $BENCH/short.json").cpu_seconds, "ms", "");
}

static void check_short_forms(void) {
    check_short_form(
        "check, 100,000 walls by repeat",
        quoted("{'walls': [{'points': [[0, 0], [1, 0.5]], 'repeat': ["
               "{'count': 400, 'offset': [2, 0]}, {'count': 250, 'offset': [0.1, 2]}]}]}"));
    check_short_form(
        "check, 10,000 Beziers",
        quoted("{'walls': [{'path': 'M 0 0 C 0 1 1 1.5 1.5 0', 'repeat': ["
               "{'count': 100, 'offset': [2, 0]}, {'count': 100, 'offset': [0, 2]}]}]}"));
    check_short_form("check, 100,000 discs by scatter",
                     text_format("{\"balls\": [{\"radius\": 0.5, \"scatter\": {\"count\": 100000, "
                                 "\"from\": [0, 0], \"to\": [500, 500], \"seed\": %d}}]}",
                                 (int)(bench_seed() % INT32_MAX)));
}

void bench_authoring(void) {
    bench_heading("Authoring");
    drag_point(10000, "drag a point with the mesh shown, 10,000 segments", "30 or more");
    drag_point(100000, "the same, 100,000 segments", "");
    check_short_forms();
    bench_file("forest", bench_level(BENCH_FOREST, 100000, "", ""));
    bench_report("check, 100,000 segments",
                 1e3 * bench_run("$CAROM check $BENCH/forest.json").cpu_seconds, "ms", "");
    bench_report(
        "load and save, 100,000 segments",
        1e3 * bench_run("$CAROM check --tidy - <$BENCH/forest.json >$BENCH/tidy.json").cpu_seconds,
        "ms", "");
}
