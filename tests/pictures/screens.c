// Writes the README's pictures of carom's screens, as a terminal with pixels shows them.
// Usage: screens FOLDER
#include <locale.h>
#include <stdio.h>

#include "base/file.h"
#include "draw/palette.h"
#include "draw/paper.h"
#include "game/golf/golf.h"
#include "game/pinball/pinball.h"
#include "ui/play/play.h"
#include "ui/screens.h"

static const double DOT = 4.5, FRAME_SECONDS = 0.05, TICK_SECONDS = 0.01;

typedef struct {
    const char *file, *level;
    int columns, rows;
    Action action;   // taken at the start, in a game
    double from, to; // seconds
} Shot;

static Vec corner_of(int column, int row) {
    return vec((column + 0.5) * CELL_WIDTH * DOT, (row + 0.5) * CELL_HEIGHT * DOT);
}

static void write_cell(Paper *paper, const Cell *cell, int column, int row) {
    Text text = {0};
    text_add_character(&text, canvas_glyph(cell));
    Font font = {CELL_WIDTH * DOT / MONOSPACED_WIDTH, palette_is_bold(cell->ink), true};
    paper_text(paper, vec_add(corner_of(column, row), vec(0, 0.78 * CELL_HEIGHT * DOT)), font,
               cell->ink, text.items);
    array_free(&text);
}

// The frames round fields are left out, and the labels in them come with their pictures.
static void add_page(Paper *paper, Screen *screen, Canvas *canvas, const Shot *shot) {
    canvas_reset(canvas, shot->columns, shot->rows);
    screen->ops->draw(screen, canvas, canvas_area(canvas));
    paper_page(paper, vec_add(corner_of(shot->columns, shot->rows), corner_of(0, 0)));
    for (size_t i = 0; i < canvas->drawn; i++) {
        const Picture *picture = canvas->pictures.items[i];
        Rect area = picture->view.area;
        Pen pen = paper_pen(paper, &picture->view, corner_of(area.column, area.row), DOT);
        picture_append(pen.picture, picture);
        pen_finish(&pen);
    }
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const Cell *cell = canvas_cell(canvas, column, row);
            if (cell->glyph && cell->paper == INK_NONE && !cell->graphic)
                write_cell(paper, cell, column, row);
        }
    }
}

static void run_until(Play *play, double time) {
    for (double left; (left = time - sim_time(play_sim(play))) > 1e-9;)
        if (play->screen.ops->tick(&play->screen, lesser(left, TICK_SECONDS)) != PACE_RUNNING)
            break;
    play->pace = 1;
}

static bool take(const Shot *shot, const char *folder) {
    PaperStyle style = {.dark = true, .page_seconds = FRAME_SECONDS};
    paper_format_of(shot->file, &style.format);
    if (paper_missing_package(style.format)) {
        fprintf(stderr, "screens: error: this needs %s\n", paper_missing_package(style.format));
        return false;
    }
    Screen *screen = play_screen(load_level(shot->level), false);
    Play *play = (Play *)screen;
    if (play->loaded->level.kind != LEVEL_SANDBOX) {
        ((Referee *)play_state(play))->random = (Random){1};
        play_act(play, shot->action);
    }
    Paper *paper = paper_open(style, shot->level);
    Canvas canvas = {.pixels = true};
    for (int frame = 0; shot->from + frame * FRAME_SECONDS <= shot->to; frame++) {
        run_until(play, shot->from + frame * FRAME_SECONDS);
        add_page(paper, screen, &canvas, shot);
    }
    Text bytes = paper_close(paper);
    char *path = text_format("%s/%s", folder, shot->file);
    bool written = file_write_bytes(path, bytes.items, bytes.count);
    free(path);
    array_free(&bytes);
    canvas_free(&canvas);
    screen->ops->free(screen);
    return written;
}

int main(int argc, char **argv) {
    const Shot shots[] = {
        {"sandbox.gif", "ellipse", 104, 28, .from = 0, .to = 4.2},
        {"golf.png", "golf-9", 100, 27, golf_action((Putt){.aim = 20, .power = 85}), 1.1, 1.1},
        {"pinball.png", "comet", 80, 27, {PINBALL_LAUNCH, .value = 0.5}, 2.6, 2.6},
    };
    if (argc != 2 || !setlocale(LC_CTYPE, "C.UTF-8"))
        return EXIT_FAILURE;
    for (size_t i = 0; i < COUNT_OF(shots); i++)
        if (!take(&shots[i], argv[1]))
            return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
